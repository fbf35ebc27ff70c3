"""The switcher's entry. It imports little, as it loads at every start."""

from shape_arcade.kit.icons import icon
from shape_arcade.kit.puzzle import AnyPuzzle, Listing


def _load() -> AnyPuzzle:
    from shape_arcade.puzzles.grid.puzzle import Grid

    return Grid()


GRID = Listing(
    "grid",
    "Shape Grid",
    icon("M4 4h6.5v6.5H4zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z"),
    _load,
    has_daily=True,
    has_music=True,
    prizes=(("blueprint", "Stage 2"), ("sunset", "Stage 6"), ("aurora", "Stage 9")),
)
