"""The board and its gauges."""

from shape_arcade.kit import icons
from shape_arcade.kit.puzzle import Button, Screen
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import gauge
from shape_arcade.puzzles.pairs import art, summary, words
from shape_arcade.puzzles.pairs import messages as remarks
from shape_arcade.puzzles.pairs.controls import (
    SOURCE_KEYS,
    TARGET_KEYS,
    Scene,
    source_zone,
    target_zone,
    zone_at,
)
from shape_arcade.puzzles.pairs.figures import figures_of, laid_over
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.pairs.game import Game


def screen(game: Game, scene: Scene) -> Screen:
    board, gesture = game.board, scene.gesture
    held = None
    if gesture and gesture.held:
        piece = art.piece(figures_of(board.layout).pieces[gesture.held])
        held = el("div.in-hand", piece, style=f"--size:{gesture.size:.0f}px")
    if game.mode == "practice":
        return Screen(_board(game, scene), (), held=held)
    return Screen(
        board=_board(game, scene),
        buttons=_buttons(game),
        gauges=(*_ladder(game), _spare_mistake(len(board.mistakes))),
        result=summary.result(game) if board.is_over else None,
        held=held,
    )


def _buttons(game: Game) -> tuple[Button, ...]:
    is_over = game.board.is_over
    other = Button("shuffle", words.SHUFFLE, icons.SHUFFLE, enabled=not is_over)
    if game.mode == "challenge":
        other = Button("new", words.NEW_RUN, icons.NEW)
    # Restart moves into the summary when there is one.
    if is_over:
        return (other,) if game.mode == "classic" else ()
    return summary.RESTART, other


def _board(game: Game, scene: Scene) -> Node:
    board, is_practice = game.board, game.mode == "practice"
    held = scene.gesture and scene.gesture.held
    rows = range(len(board.sources))
    is_first_try = is_practice and not (game.pairs or held)
    return el(
        "div.pairs",
        art.DEFINITIONS,
        _grid(board.sources, board.targets) if rows else None,
        el("div.column.sources", *(_source(game, scene, row) for row in rows)),
        el("div.column.targets", *(_target(game, scene, row) for row in rows)),
        _demonstration(game) if is_first_try else None,
        summary.well_done(game) if is_practice and not rows else None,
        style=f"--rows:{len(board.layout.sources)}",
        data_mode=game.mode,
        data_surface=not board.is_over,
        data_underway=bool(board.matched),
        data_choosing=board.selected is not None,
        data_dragging=bool(held),
    )


def _grid(sources: tuple[str, ...], targets: tuple[str, ...]) -> Node:
    """The columns shrink apart from each other, so a row borrows its two cells from them."""
    rows = (
        el("div", role="row", aria_owns=f"{source_zone(source)} {target_zone(target)}")
        for source, target in zip(sources, targets, strict=True)
    )
    return el("div.unseen", *rows, role="grid", aria_label=words.GRID)


def _source(game: Game, scene: Scene, row: int) -> Node:
    form = game.board.sources[row]
    figure = figures_of(game.board.layout).pieces[form]
    content = (
        el("span.socket", art.piece(figure)),
        None if game.mode == "practice" else el("span.name", f" {figure.name}"),
    )
    return _cell(
        game,
        scene,
        (row, 0),
        content,
        data_source=form,
        data_held=bool(scene.gesture and scene.gesture.held == form),
        aria_pressed=form == game.board.selected,
    )


def _target(game: Game, scene: Scene, row: int) -> Node:
    board = game.board
    form = board.targets[row]
    figure = figures_of(board.layout).silhouettes[form]
    picture, was_tried = art.silhouette(figure), (board.selected, form) in board.mistakes
    if was_tried and board.selected and game.mode == "challenge":
        picture = art.overlay(figure, laid_over(board.layout, board.selected, form))
    content = (
        el("span.socket", picture),
        el("span.name", f" {figure.name}") if game.mode == "classic" else None,
        el("span.tried", icons.CLOSE) if was_tried else None,
    )
    return _cell(
        game,
        scene,
        (row, 1),
        content,
        data_target=form,
        data_hovered=bool(scene.gesture and scene.gesture.over == form),
        aria_pressed=form == game.waiting if game.mode == "practice" else None,
    )


def _cell(
    game: Game,
    scene: Scene,
    cell: Cell,
    content: tuple[Node | None, ...],
    **attributes: str | bool | None,
) -> Node:
    board, (row, column) = game.board, cell
    shortcut, zone = (SOURCE_KEYS, TARGET_KEYS)[column][row], zone_at(board, cell)
    button = el(
        "button.row",
        el("span.tile", el("kbd", shortcut), *content),
        type="button",
        # The rows that are left stay centred; a CSS transition glides them to each new place.
        style=f"--place:{row + len(board.matched) / 2:g}",
        disabled=board.is_over,
        tabindex=0 if cell == scene.cursor else -1,
        aria_label=words.ROW.format(key=shortcut, label=remarks.label_at(game, cell)),
        aria_keyshortcuts=shortcut,
        data_zone=zone,
        data_home=cell == scene.cursor,
        **attributes,
    )
    return el(
        "div", button, key=f"{board.layout.seed} {game.number} {zone}", id=zone, role="gridcell"
    )


def _demonstration(game: Game) -> Node:
    """A hand that carries the first piece to its silhouette."""
    board = game.board
    form = board.selected or game.waiting or board.sources[0]
    piece = art.piece(figures_of(board.layout).pieces[form])
    style = f"--from:{board.sources.index(form)};--to:{board.targets.index(form)}"
    return el("div.demonstration", piece, art.POINTING_HAND, key=form, style=style)


def _ladder(game: Game) -> tuple[Node, ...]:
    if game.mode == "classic":
        return ()
    reading = (
        words.BOARD_OF.format(number=game.number, last=game.last) if game.last else game.number
    )
    return (gauge("board", words.BOARD, el("dd", str(reading))),)


def _spare_mistake(made: int) -> Node:
    reading = el("span", words.SPARE_BY_MISTAKES[made])
    return gauge("spare", words.SPARE, el("dd", art.heart(made == 0), reading, data_mistakes=made))
