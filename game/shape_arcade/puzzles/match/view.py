"""The board. Each cell draws the gem that rests there; cues only show how it arrived."""

from functools import lru_cache

from shape_arcade.kit import icons
from shape_arcade.kit.cells import cell_name
from shape_arcade.kit.screen import Button, Result, Screen
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import gauge, new_button, number, restart_button
from shape_arcade.puzzles.match import art, words
from shape_arcade.puzzles.match.scene import Scene
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import COLORS, SHAPES, Gem
from shape_arcade.rules.match.state import State

_PAUSE = Button("pause", words.PAUSE, icons.PAUSE)
_PLAY = Button("pause", words.PLAY, icons.PLAY)
_PAUSE_COVER = el(
    "div.paused",
    icons.PLAY,
    el("h2", words.PAUSED_TITLE),
    el("p", words.PAUSED_HELP),
    data_dismisses="pause",
)


def screen(state: State, scene: Scene) -> Screen:
    is_live = not (scene.is_paused or state.is_won)
    hint = Button("hint", words.HINT, icons.HINT, enabled=is_live)
    pause = _PLAY if scene.is_paused else _PAUSE._replace(enabled=is_live)
    redeals = (
        each._replace(enabled=not scene.is_paused) for each in (restart_button(), new_button())
    )
    longest = f"×{state.longest_cascade}" if state.longest_cascade > 1 else "–"
    moves = f"{state.moves}/{state.move_limit}" if state.move_limit else number(state.moves)
    is_shown = state.is_won and not (scene.playback.playing or scene.playback.waiting)
    return Screen(
        board=_board(state, scene),
        buttons=(hint, pause, *redeals),
        gauges=(
            gauge("moves", words.MOVES, el("dd", moves)),
            gauge("cascade.roomy", words.CASCADE, el("dd", longest)),
        ),
        result=_result(state) if is_shown else None,
    )


def _result(state: State) -> Result:
    gems = el(
        "div.gem-row", *(art.picture(Gem(kind)) for kind in range(state.kinds)), aria_hidden=True
    )
    return Result(words.WON_TITLE, gems, (restart_button(),))


def _board(state: State, scene: Scene) -> Node:
    cursor, selected, _, offer = scene.hand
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
        )
        for row, gems in enumerate(scene.playback.shown)
    )
    return el(
        "div.match",
        art.DEFINITIONS,
        el(
            "div.gems",
            *rows,
            role="grid",
            aria_multiselectable=True,
            aria_label=words.BOARD,
            data_surface=not (scene.is_paused or state.is_won),
        ),
        _PAUSE_COVER if scene.is_paused else None,
    )


# Most rows are as they were, and an identical node costs the diff nothing.
@lru_cache(maxsize=16)
def _row(
    row: int,
    gems: tuple[Gem, ...],
    cursor: tuple[int, ...],
    selected: tuple[int, ...],
    hinted: tuple[int, ...],
) -> Node:
    cells = (
        _cell((row, column), gem, column in cursor, column in selected, column in hinted)
        for column, gem in enumerate(gems)
    )
    return el("div", *cells, role="row")


@lru_cache(maxsize=128)
def _cell(cell: Cell, gem: Gem, has_cursor: bool, is_selected: bool, is_hinted: bool) -> Node:
    return el(
        "div",
        el("span.gem", art.picture(gem), aria_hidden=True),
        role="gridcell",
        tabindex=0 if has_cursor else -1,
        aria_label=words.cell_name(cell, gem, is_hinted),
        aria_selected=is_selected,
        data_cell=cell_name(cell),
        data_zone=cell_name(cell),
        data_gesture="swipe",
        data_kind=gem.power,
        data_shape=None if gem.kind is None else SHAPES[gem.kind],
        data_color=None if gem.kind is None else COLORS[gem.kind],
        data_hint=is_hinted,
        data_home=has_cursor,
    )
