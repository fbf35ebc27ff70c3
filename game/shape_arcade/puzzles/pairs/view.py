"""The board and its gauges."""

from functools import lru_cache

from shape_arcade.kit import icons
from shape_arcade.kit.screen import Button, Screen
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import gauge, restart_button
from shape_arcade.puzzles.pairs import art, messages, summary, words
from shape_arcade.puzzles.pairs.controls import (
    SOURCE_KEYS,
    TARGET_KEYS,
    can_lift,
)
from shape_arcade.puzzles.pairs.figures import figures_of, laid_over
from shape_arcade.puzzles.pairs.scene import Row, Scene
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.pairs.state import State


def screen(state: State, scene: Scene) -> Screen:
    held = None
    if scene.held and scene.grip:
        size = f"--size:{scene.grip.size:.0f}px"
        held = el("div.in-hand", picture_of(state, scene.held), style=size)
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
    other = Button("shuffle", words.SHUFFLE, icons.SHUFFLE, enabled=not is_over)
    if state.mode == "challenge":
        other = Button("new", words.NEW_RUN, icons.NEW)
    # Restart moves into the summary when there is one.
    if is_over:
        return (other,) if state.mode == "classic" else ()
    return restart_button(), other


def _board(state: State, scene: Scene) -> Node:
    is_practice = state.mode == "practice"
    rows = [
        el(
            "div",
            _source(state, scene, row, source),
            _target(state, scene, row, target),
            key=source,
            role="row",
        )
        for row, (source, target) in enumerate(zip(state.sources, state.targets, strict=True))
    ]
    is_first_try = is_practice and not (state.pairs or scene.held)
    return el(
        "div.pairs",
        art.DEFINITIONS,
        el("div", *rows, role="grid", aria_label=words.GRID) if rows else None,
        _demonstration(state, scene) if is_first_try else None,
        summary.well_done(state) if is_practice and not rows else None,
        style=f"--rows:{len(state.layout.sources)}",
        data_mode=state.mode,
        data_surface=not state.is_over,
        data_choosing="target" if scene.selected else "source" if scene.waiting else None,
        data_dragging=bool(scene.held),
    )


def _source(state: State, scene: Scene, row: int, form: str) -> Node:
    figure = figures_of(state.layout).pieces[form]
    name = "" if state.mode == "practice" else figure.name
    tile = _tile(SOURCE_KEYS[row], art.piece(figure), name, was_tried=False)
    return _cell(state, scene, (row, 0), Row("source", form), tile, form == scene.selected)


def _target(state: State, scene: Scene, row: int, form: str) -> Node:
    figure = figures_of(state.layout).silhouettes[form]
    picture, was_tried = art.silhouette(figure), (scene.selected, form) in state.mistakes
    if was_tried and scene.selected and state.mode == "challenge":
        picture = art.overlay(figure, laid_over(state.layout, scene.selected, form))
    name = figure.name if state.mode == "classic" else ""
    tile = _tile(TARGET_KEYS[row], picture, name, was_tried)
    is_pressed = form == scene.waiting if state.mode == "practice" else None
    return _cell(state, scene, (row, 1), Row("target", form), tile, is_pressed)


@lru_cache(maxsize=64)
def _tile(shortcut: str, picture: Node, name: str, was_tried: bool) -> Node:
    return el(
        "span.tile",
        el("kbd", shortcut),
        el("span.socket", picture),
        el("span.name", f" {name}") if name else None,
        el("span.tried", icons.CLOSE) if was_tried else None,
    )


def _cell(
    state: State, scene: Scene, cell: Cell, shown: Row, tile: Node, is_pressed: bool | None
) -> Node:
    row, column = cell
    shortcut = (SOURCE_KEYS, TARGET_KEYS)[column][row]
    return _placed_button(
        shown,
        tile,
        f"{state.layout.seed} {state.number} {shown.form}",
        row + len(state.matched) / 2,  # the rows that are left stay centred
        disabled=state.is_over,
        tabindex=0 if cell == scene.cursor else -1,
        aria_label=words.ROW.format(
            key=shortcut, label=messages.label_at(state, scene.selected, cell)
        ),
        aria_keyshortcuts=shortcut,
        aria_pressed=is_pressed,
        data_gesture="drag" if can_lift(state, shown) else None,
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


def _demonstration(state: State, scene: Scene) -> Node:
    """A hand that carries the first piece to its silhouette."""
    form = scene.selected or scene.waiting or state.sources[0]
    piece = art.piece(figures_of(state.layout).pieces[form])
    style = f"--from:{state.sources.index(form)};--to:{state.targets.index(form)}"
    return el("div.demonstration", piece, art.POINTING_HAND, key=form, style=style)


def _ladder(state: State) -> tuple[Node, ...]:
    if state.mode == "classic":
        return ()
    reading = (
        words.BOARD_OF.format(number=state.number, last=state.last) if state.last else state.number
    )
    return (gauge("board", words.BOARD, el("dd", str(reading))),)


def _spare_mistake(made: int) -> Node:
    reading = el("span", words.SPARE_BY_MISTAKES[made])
    return gauge("spare", words.SPARE, el("dd", art.heart(made == 0), reading, data_mistakes=made))
