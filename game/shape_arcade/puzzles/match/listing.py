"""The switcher's entry. It imports little, as it loads at every start."""

from shape_arcade.kit.icons import icon
from shape_arcade.kit.puzzle import AnyPuzzle, Listing


def _load() -> AnyPuzzle:
    from shape_arcade.puzzles.match.puzzle import Match

    return Match()


MATCH = Listing(
    "match",
    "MatchMania",
    icon("M7 4.5h10l4.5 5.5L12 20.5L2.5 10zM2.5 10h19M8.5 10L12 20l3.5-10L12 4.5z"),
    _load,
    has_daily=True,
)
