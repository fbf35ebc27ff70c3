"""MatchMania's entry in the arcade. It imports little, as it loads at every start."""

from functools import cache, partial

from shape_arcade.kit.icons import icon
from shape_arcade.kit.language import N_
from shape_arcade.kit.listing import AnyProfileStore, AnyPuzzle, Daily, Listing
from shape_arcade.kit.stars import rated_by_score
from shape_arcade.kit.tree import Node
from shape_arcade.puzzles.match.modes import MatchModes


@cache
def _load() -> AnyPuzzle:
    from shape_arcade.puzzles.match.puzzle import Match

    return Match()


@cache
def _load_profile_store() -> AnyProfileStore:
    from shape_arcade.puzzles.match.profile import MatchProfileStore

    return MatchProfileStore()


def _load_picture() -> Node:
    from shape_arcade.puzzles.match.picture import PICTURE

    return PICTURE


MATCH = Listing(
    "match",
    N_("MatchMania"),
    icon("M7 4.5h10l4.5 5.5L12 20.5L2.5 10zM2.5 10h19M8.5 10L12 20l3.5-10L12 4.5z"),
    MatchModes(),
    _load,
    daily=Daily(
        {"mode": "classic"},
        N_("One classic board for everyone, and 30 moves to make the most of it."),
        N_("{moves} moves, longest cascade ×{feat}"),
        partial(rated_by_score, (8_000, 13_000, 22_000)),
    ),
    load_picture=_load_picture,
    feat_label=N_("Longest cascade"),
    load_profile_store=_load_profile_store,
)
