import shape_arcade


def choose(game: shape_arcade.Game) -> object:
    """Try every move, and take the one that scores most and leaves the emptiest board."""

    def worth(after: shape_arcade.Game) -> int:
        return after.score - 30 * len(after.board)

    return max(game.legal_moves(), key=lambda move: worth(game.play(move)))
