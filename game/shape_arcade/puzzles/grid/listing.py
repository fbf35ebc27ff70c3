"""Shape Grid's entry in the arcade. It imports little, as it loads at every start."""

from functools import cache, partial

from shape_arcade.kit.icons import icon
from shape_arcade.kit.language import N_
from shape_arcade.kit.listing import AnyProfileStore, AnyPuzzle, Daily, Listing
from shape_arcade.kit.stars import rated_by_score
from shape_arcade.kit.themes import Theme
from shape_arcade.kit.tree import Node
from shape_arcade.puzzles.grid.modes import GridModes

_MODES = GridModes()


@cache
def _load() -> AnyPuzzle:
    from shape_arcade.puzzles.grid.puzzle import Grid

    return Grid()


@cache
def _load_profile_store() -> AnyProfileStore:
    from shape_arcade.puzzles.grid.profile_store import GridProfileStore

    return GridProfileStore()


def _load_picture() -> Node:
    from shape_arcade.puzzles.grid.picture import PICTURE

    return PICTURE


GRID = Listing(
    "grid",
    N_("Shape Grid"),
    icon("M4 4h6.5v6.5H4zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z"),
    _MODES,
    _load,
    daily=Daily(
        _MODES.slot({}),
        N_("One run of Standard on the 9×9 board, from the same start for everyone."),
        N_("{moves} moves, longest combo {feat}"),
        partial(rated_by_score, (6_000, 18_000, 60_000)),
    ),
    load_picture=_load_picture,
    feat_label=N_("Longest combo"),
    load_profile_store=_load_profile_store,
    has_music=True,
    prizes=(
        Theme("blueprint", N_("Blueprint"), N_("Stage 2")),
        Theme("sunset", N_("Sunset"), N_("Stage 6")),
        Theme("aurora", N_("Aurora"), N_("Stage 9")),
    ),
)
