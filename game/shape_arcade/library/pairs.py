"""Shape Matching, for the library."""

from shape_arcade.library.game import Game
from shape_arcade.puzzles.pairs.listing import PAIRS
from shape_arcade.rules.pairs.game import RULES
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.pairs.state import State


class PairsGame(Game):
    _state: State
    _listing, _rules, _move_type = PAIRS, RULES, Pair

    @property
    def sources(self) -> tuple[str, ...]:
        return tuple(map(str, self._state.sources))

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple(map(str, self._state.targets))

    def _lines(self) -> list[str]:
        rows = [("pieces", "silhouettes"), *zip(self.sources, self.targets, strict=True)]
        width = max(len(source) for source, _ in rows)
        mistakes = " ".join(map(str, self._state.mistakes)) or "none"
        return [
            *(f"{source.ljust(width)}   {target}" for source, target in rows),
            f"board {self._state.number}, mistakes: {mistakes}",
        ]

    def _repr_svg_(self) -> str:
        from shape_arcade.library.pictures import pairs_picture

        return pairs_picture(self._state, self._heading())
