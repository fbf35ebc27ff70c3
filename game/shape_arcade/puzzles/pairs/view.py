"""The board and its gauges."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from shape_arcade.kit import icons
from shape_arcade.kit.language import _
from shape_arcade.kit.screen import Button, Screen
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import gauge, restart_button
from shape_arcade.puzzles.pairs import art, messages, summary, words
from shape_arcade.puzzles.pairs.controls import (
    SOURCE_KEYS,
    TARGET_KEYS,
    can_lift,
    row_at,
)
from shape_arcade.puzzles.pairs.figures import figures_of, laid_over
from shape_arcade.puzzles.pairs.scene import Row, Scene
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.pairs.state import State


def screen(state: State, scene: Scene) -> Screen:
    held = held_of(scene, partial(picture_of, state))
    if state.mode == "practice":
        return Screen(_board(state, scene), (), held=held)
    return Screen(
        board=_board(state, scene),
        buttons=_buttons(state),
        gauges=(*_ladder(state), _spare_mistake(len(state.mistakes))),
        result=summary.result(state) if state.is_over else None,
        held=held,
    )


def picture_of(state: State, row: Row) -> Node:
    figures = figures_of(state.layout)
    if row.side == "source":
        return art.piece(figures.pieces[row.form])
    return art.silhouette(figures.silhouettes[row.form])


def _buttons(state: State) -> tuple[Button, ...]:
    is_over = state.is_over
    other = Button("shuffle", _(words.SHUFFLE), icons.SHUFFLE, enabled=not is_over)
    if state.mode == "challenge":
        other = Button("new", _(words.NEW_RUN), icons.NEW)
    # Restart moves into the summary when there is one.
    if is_over:
        return (other,) if state.mode == "classic" else ()
    return restart_button(), other


def _board(state: State, scene: Scene) -> Node:
    is_practice = state.mode == "practice"
    rows = [
        (_source(state, scene, row, source), _target(state, scene, row, target))
        for row, (source, target) in enumerate(zip(state.sources, state.targets, strict=True))
    ]
    is_first_try = is_practice and not (state.pairs or scene.held)
    form = scene.selected or scene.waiting or next(iter(state.sources), "")
    return board_of(
        state,
        scene,
        rows,
        demonstration(state, form, picture_of(state, Row("source", form)))
        if is_first_try
        else None,
        summary.well_done(state) if is_practice and not rows else None,
    )


def board_of(
    state: State, scene: Scene, rows: Sequence[tuple[Node, Node]], *more: Node | None
) -> Node:
    """Each row is a piece's cell and a silhouette's."""
    grid = (
        el("div", *row, key=form, role="row") for form, row in zip(state.sources, rows, strict=True)
    )
    return el(
        "div.pairs",
        art.DEFINITIONS,
        el("div", *grid, role="grid", aria_label=_(words.GRID)) if rows else None,
        *more,
        style=f"--rows:{len(state.layout.sources)}",
        data_mode=state.mode,
        data_surface=not state.is_over,
        data_choosing="target" if scene.selected else "source" if scene.waiting else None,
        data_dragging=bool(scene.held),
    )


def held_of(scene: Scene, picture: Callable[[Row], Node]) -> Node | None:
    if not (scene.held and scene.grip):
        return None
    return el("div.in-hand", picture(scene.held), style=f"--size:{scene.grip.size:.0f}px")


def _source(state: State, scene: Scene, row: int, form: str) -> Node:
    figure = figures_of(state.layout).pieces[form]
    name = "" if state.mode == "practice" else figure.name
    tile = tile_of(SOURCE_KEYS[row], art.piece(figure), name, was_tried=False)
    label = messages.label_at(state, scene.selected, (row, 0))
    return cell_of(state, scene, (row, 0), tile, label, form == scene.selected)


def _target(state: State, scene: Scene, row: int, form: str) -> Node:
    figure = figures_of(state.layout).silhouettes[form]
    picture, was_tried = art.silhouette(figure), (scene.selected, form) in state.mistakes
    if was_tried and scene.selected and state.mode == "challenge":
        picture = art.overlay(figure, laid_over(state.layout, scene.selected, form))
    name = figure.name if state.mode == "classic" else ""
    tile = tile_of(TARGET_KEYS[row], picture, name, was_tried)
    is_pressed = form == scene.waiting if state.mode == "practice" else None
    label = messages.label_at(state, scene.selected, (row, 1))
    return cell_of(state, scene, (row, 1), tile, label, is_pressed)


@lru_cache(maxsize=64)
def tile_of(shortcut: str, picture: Node, name: str, was_tried: bool) -> Node:
    return el(
        "span.tile",
        el("kbd", shortcut),
        el("span.socket", picture),
        el("span.name", f" {name}") if name else None,
        el("span.tried", icons.CLOSE) if was_tried else None,
    )


def cell_of(
    state: State,
    scene: Scene,
    cell: Cell,
    tile: Node,
    label: str,
    is_pressed: bool | None,
    is_set_aside: bool = False,
) -> Node:
    shown = row_at(state, cell)
    row, column = cell
    shortcut = (SOURCE_KEYS, TARGET_KEYS)[column][row]
    return _placed_button(
        shown,
        tile,
        f"{state.layout.seed} {state.number} {shown.form}",
        row + len(state.matched) / 2,  # the rows that are left stay centred
        disabled=state.is_over,
        tabindex=0 if cell == scene.cursor else -1,
        aria_label=f"{shortcut}, {label}",
        aria_keyshortcuts=shortcut,
        aria_pressed=is_pressed,
        aria_disabled=is_set_aside or None,
        data_gesture="drag" if can_lift(state, shown) and not is_set_aside else None,
        data_held=shown == scene.held,
        data_hovered=bool(scene.grip and shown == scene.grip.over),
        data_home=cell == scene.cursor,
    )


@lru_cache(maxsize=32)
def _placed_button(
    shown: Row, tile: Node, key: str, place: float, **attributes: str | int | bool | None
) -> Node:
    attributes[f"data_{shown.side}"] = shown.form
    return el(
        f"div.place.{shown.side}s",
        el("button.row", tile, type="button", data_zone=shown.zone, **attributes),
        key=key,
        id=shown.zone,
        role="gridcell",
        style=f"--place:{place:g}",
    )


def demonstration(state: State, form: str, piece: Node) -> Node:
    """A hand that carries a piece to its silhouette."""
    style = f"--from:{state.sources.index(form)};--to:{state.targets.index(form)}"
    return el("div.demonstration", piece, art.POINTING_HAND, key=form, style=style)


def _ladder(state: State) -> tuple[Node, ...]:
    if state.mode == "classic":
        return ()
    reading = (
        _(words.BOARD_OF).format(number=state.number, last=state.last)
        if state.last
        else state.number
    )
    return (gauge("board", _(words.BOARD), el("dd", str(reading))),)


def _spare_mistake(made: int) -> Node:
    reading = el("span", _(words.SPARE_BY_MISTAKES[made]))
    return gauge(
        "spare", _(words.SPARE), el("dd", art.heart(made == 0), reading, data_mistakes=made)
    )
