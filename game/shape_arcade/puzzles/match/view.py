"""The board. Each cell draws the gem that rests there; cues only show how it arrived."""

from typing import NamedTuple

from shape_arcade.kit import icons
from shape_arcade.kit.cells import cell_name
from shape_arcade.kit.language import _, cached_words
from shape_arcade.kit.screen import Button
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import new_button, restart_button
from shape_arcade.puzzles.match import art, words
from shape_arcade.puzzles.match.scene import Scene
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import COLORS, FIXED, HOLE, SHAPES, Gem
from shape_arcade.rules.match.state import State


class Floor(NamedTuple):
    """What a mode adds to the board itself."""

    tiles: tuple[Cell, ...] = ()
    exits: tuple[Cell, ...] = ()
    definitions: Node | None = None


def buttons(state: State, scene: Scene) -> tuple[Button, ...]:
    is_live = not (scene.is_paused or state.is_over)
    hint = Button("hint", _(words.HINT), icons.HINT, enabled=is_live)
    pause = Button("pause", _(words.PAUSE), icons.PAUSE, is_live)
    if scene.is_paused:
        pause = Button("pause", _(words.PLAY), icons.PLAY)
    redeals = (
        each._replace(enabled=not scene.is_paused) for each in (restart_button(), new_button())
    )
    return hint, pause, *redeals


def board(state: State, scene: Scene, floor: Floor) -> Node:
    cursor, selected, _grip, offer = scene.hand
    chosen = (offer.first, offer.second) if offer else (selected,)

    def columns_in(row: int, *cells: Cell | None) -> tuple[int, ...]:
        return tuple([cell[1] for cell in cells if cell and cell[0] == row])

    rows = (
        _row(
            row,
            gems,
            columns_in(row, cursor),
            columns_in(row, *chosen),
            columns_in(row, *scene.hint),
            columns_in(row, *floor.tiles),
            columns_in(row, *floor.exits),
        )
        for row, gems in enumerate(scene.playback.shown)
    )
    return el(
        "div.match",
        art.DEFINITIONS,
        floor.definitions,
        el(
            "div.gems",
            *rows,
            role="grid",
            aria_multiselectable=True,
            aria_label=_(words.BOARD),
            data_surface=not (scene.is_paused or state.is_over),
        ),
        _pause_cover() if scene.is_paused else None,
    )


def _pause_cover() -> Node:
    captions = el("h2", _(words.PAUSED_TITLE)), el("p", _(words.PAUSED_HELP))
    return el("div.paused", icons.PLAY, *captions, data_dismisses="pause")


# Most rows are as they were, and an identical node costs the diff nothing.
@cached_words(16)
def _row(
    row: int,
    gems: tuple[Gem, ...],
    cursor: tuple[int, ...],
    selected: tuple[int, ...],
    hinted: tuple[int, ...],
    tiles: tuple[int, ...],
    exits: tuple[int, ...],
) -> Node:
    cells = (
        _cell(
            (row, column),
            gem,
            column in cursor,
            column in selected,
            column in hinted,
            tiles.count(column),
            column in exits,
        )
        for column, gem in enumerate(gems)
    )
    return el("div", *cells, role="row")


@cached_words(128)
def _cell(
    cell: Cell,
    gem: Gem,
    has_cursor: bool,
    is_selected: bool,
    is_hinted: bool,
    tiles: int,
    is_exit: bool,
) -> Node:
    return el(
        "div",
        None if gem == HOLE else el("span.gem", art.picture(gem), aria_hidden=True),
        role="gridcell",
        tabindex=0 if has_cursor else -1,
        aria_label=words.cell_name(cell, gem, tiles, is_hinted),
        aria_selected=is_selected,
        data_cell=cell_name(cell),
        data_zone=cell_name(cell),
        data_gesture="swipe",
        data_kind=None if gem == HOLE else gem.power,
        data_shape=None if gem.kind is None else SHAPES[gem.kind],
        data_color=None if gem.kind is None else COLORS[gem.kind],
        data_hole=gem == HOLE,
        data_fixed=gem in FIXED,
        data_tiles=tiles or None,
        data_exit=is_exit,
        data_hint=is_hinted,
        data_home=has_cursor,
    )
