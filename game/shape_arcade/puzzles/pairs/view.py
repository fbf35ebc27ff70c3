"""The board and its gauges."""

from shape_arcade.kit import icons
from shape_arcade.kit.screen import Button, Screen
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import gauge, restart_button
from shape_arcade.puzzles.pairs import art, messages, summary, words
from shape_arcade.puzzles.pairs.controls import (
    SOURCE_KEYS,
    TARGET_KEYS,
    source_zone,
    target_zone,
    zone_at,
)
from shape_arcade.puzzles.pairs.figures import figures_of, laid_over
from shape_arcade.puzzles.pairs.scene import Scene
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.pairs.state import State


def screen(state: State, scene: Scene) -> Screen:
    gesture = scene.gesture
    held = None
    if gesture and gesture.held:
        piece = art.piece(figures_of(state.layout).pieces[gesture.held])
        held = el("div.in-hand", piece, style=f"--size:{gesture.size:.0f}px")
    if state.mode == "practice":
        return Screen(_board(state, scene), (), held=held)
    return Screen(
        board=_board(state, scene),
        buttons=_buttons(state),
        gauges=(*_ladder(state), _spare_mistake(len(state.mistakes))),
        result=summary.result(state) if state.is_over else None,
        held=held,
    )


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
    held = scene.gesture and scene.gesture.held
    rows = range(len(state.sources))
    is_first_try = is_practice and not (state.pairs or held)
    return el(
        "div.pairs",
        art.DEFINITIONS,
        _grid(state.sources, state.targets) if rows else None,
        el("div.column.sources", *(_source(state, scene, row) for row in rows)),
        el("div.column.targets", *(_target(state, scene, row) for row in rows)),
        _demonstration(state, scene) if is_first_try else None,
        summary.well_done(state) if is_practice and not rows else None,
        style=f"--rows:{len(state.layout.sources)}",
        data_mode=state.mode,
        data_surface=not state.is_over,
        data_underway=bool(state.matched),
        data_choosing=scene.selected is not None,
        data_dragging=bool(held),
    )


def _grid(sources: tuple[str, ...], targets: tuple[str, ...]) -> Node:
    """The columns shrink apart from each other, so a row borrows its two cells from them."""
    rows = (
        el("div", role="row", aria_owns=f"{source_zone(source)} {target_zone(target)}")
        for source, target in zip(sources, targets, strict=True)
    )
    return el("div.unseen", *rows, role="grid", aria_label=words.GRID)


def _source(state: State, scene: Scene, row: int) -> Node:
    form = state.sources[row]
    figure = figures_of(state.layout).pieces[form]
    content = (
        el("span.socket", art.piece(figure)),
        None if state.mode == "practice" else el("span.name", f" {figure.name}"),
    )
    return _cell(
        state,
        scene,
        (row, 0),
        content,
        data_source=form,
        data_held=bool(scene.gesture and scene.gesture.held == form),
        aria_pressed=form == scene.selected,
    )


def _target(state: State, scene: Scene, row: int) -> Node:
    form = state.targets[row]
    figure = figures_of(state.layout).silhouettes[form]
    picture, was_tried = art.silhouette(figure), (scene.selected, form) in state.mistakes
    if was_tried and scene.selected and state.mode == "challenge":
        picture = art.overlay(figure, laid_over(state.layout, scene.selected, form))
    content = (
        el("span.socket", picture),
        el("span.name", f" {figure.name}") if state.mode == "classic" else None,
        el("span.tried", icons.CLOSE) if was_tried else None,
    )
    return _cell(
        state,
        scene,
        (row, 1),
        content,
        data_target=form,
        data_hovered=bool(scene.gesture and scene.gesture.over == form),
        aria_pressed=form == scene.waiting if state.mode == "practice" else None,
    )


def _cell(
    state: State,
    scene: Scene,
    cell: Cell,
    content: tuple[Node | None, ...],
    **attributes: str | bool | None,
) -> Node:
    row, column = cell
    shortcut, zone = (SOURCE_KEYS, TARGET_KEYS)[column][row], zone_at(state, cell)
    button = el(
        "button.row",
        el("span.tile", el("kbd", shortcut), *content),
        type="button",
        # The rows that are left stay centred; a CSS transition glides them to each new place.
        style=f"--place:{row + len(state.matched) / 2:g}",
        disabled=state.is_over,
        tabindex=0 if cell == scene.cursor else -1,
        aria_label=words.ROW.format(
            key=shortcut, label=messages.label_at(state, scene.selected, cell)
        ),
        aria_keyshortcuts=shortcut,
        data_zone=zone,
        data_home=cell == scene.cursor,
        **attributes,
    )
    return el(
        "div", button, key=f"{state.layout.seed} {state.number} {zone}", id=zone, role="gridcell"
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
