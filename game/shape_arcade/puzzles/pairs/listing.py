"""The switcher's entry. It imports little, as it loads at every start."""

from shape_arcade.kit.icons import icon
from shape_arcade.kit.puzzle import AnyPuzzle, Listing


def _load() -> AnyPuzzle:
    from shape_arcade.puzzles.pairs.puzzle import Pairs

    return Pairs()


PAIRS = Listing(
    "pairs",
    "Shape Matching",
    icon("M3 20v-8a9 9 0 0 1 18 0v8h-6v-7.5a3 3 0 0 0-6 0V20z"),
    _load,
    has_daily=True,
)
