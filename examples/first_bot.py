import shape_arcade


def choose(game: shape_arcade.Game) -> shape_arcade.Move:
    def worth(move: shape_arcade.Move) -> tuple[bool, int]:
        """Placing a piece comes first. Then a high score, and an empty board."""
        after = game.play(move)
        return "@" in str(move), after.score - 30 * len(after.board)

    return max(game.legal_moves(), key=worth)
