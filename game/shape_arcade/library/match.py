"""MatchMania, for the library."""

from collections import Counter

from shape_arcade.library.game import Block, Game, Move, ruled
from shape_arcade.puzzles.match.listing import MATCH
from shape_arcade.rules.cells import Cell, cell_text
from shape_arcade.rules.match import moves
from shape_arcade.rules.match.board import COLORS, HOLE, SHAPES, Gem, cells_of, gem_at
from shape_arcade.rules.match.game import RULES
from shape_arcade.rules.match.hints import rank_swaps
from shape_arcade.rules.match.state import SIZE, State
from shape_arcade.rules.searching import answer_of

_SIGNS = {"bomb": "*", "cross": "+", "hypercube": "<>", "pearl": "@", "rock": "#", "boulder": "##"}


class MatchGame(Game):
    _state: State
    _listing, _rules, _move_type = MATCH, RULES, moves.Move

    @property
    def board(self) -> dict[Cell, Block]:
        gems = {cell: gem_at(self._state.board, cell) for cell in cells_of(self._state.board)}
        return {cell: _block(gem) for cell, gem in gems.items() if gem != HOLE}

    @property
    def goals(self) -> dict[str, int]:
        return dict(self._state.quest.needs) if self._state.quest else {}

    @property
    def tiles(self) -> dict[Cell, int]:
        return dict(Counter(self._state.quest.tiles)) if self._state.quest else {}

    @property
    def moves_left(self) -> int | None:
        return self._state.moves_left if self._state.move_limit else None

    def hint(self) -> Move | None:
        return None if self.is_over else moves.Swap(*answer_of(rank_swaps(self._state))[0].pair)

    def _lines(self) -> list[str]:
        board, tiles = self.board, self.tiles
        signs = {
            cell: (each.color or "")[:1] + _SIGNS.get(each.kind, "") for cell, each in board.items()
        }
        colors, kinds = (
            {getattr(each, name) for each in board.values()} for name in ("color", "kind")
        )
        key = [f"{color[0]} {color}" for color in COLORS if color in colors]
        key += [f"{sign} {kind}" for kind, sign in _SIGNS.items() if kind in kinds]
        facts = {
            "key": ", ".join(key),
            "tiles": " ".join(
                cell_text(cell) + "x2" * (count > 1) for cell, count in tiles.items()
            ),
            "goals": ", ".join(f"{goal} {left}" for goal, left in self.goals.items()),
            "moves left": "" if self.moves_left is None else str(self.moves_left),
        }
        return [*ruled(signs, SIZE), *(f"{name}: {text}" for name, text in facts.items() if text)]

    def _repr_svg_(self) -> str:
        from shape_arcade.library.pictures import match_picture

        return match_picture(self._state, self._heading())


def _block(gem: Gem) -> Block:
    if gem.kind is None:
        return Block(gem.power)
    return Block(gem.power, SHAPES[gem.kind], COLORS[gem.kind])
