"""What the status line says, and what each row is called."""

from functools import partial

from shape_arcade.kit.language import _, number
from shape_arcade.kit.reading import read_line
from shape_arcade.kit.status import StatusMessage
from shape_arcade.puzzles.pairs import words
from shape_arcade.puzzles.pairs.figures import figures_of
from shape_arcade.puzzles.pairs.scene import Scene
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.pairs.game import Event
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.pairs.state import State


def opening(state: State, scene: Scene) -> StatusMessage:
    if state.is_over:
        return _closing(state)
    if state.matched or state.mistakes:
        total = len(state.layout.sources)
        return StatusMessage(_(words.RESUME).format(count=len(state.matched), all=total))
    return chosen(state, scene) or _new_board(state)


def chosen(state: State, scene: Scene) -> StatusMessage | None:
    form, sentence = (
        scene.selected or scene.waiting,
        _(words.SELECTED) if scene.selected else _(words.WAITING),
    )
    return StatusMessage(sentence.format(name=_name(state, form))) if form else None


def on_event(event: Event, state: State, pair: Pair) -> StatusMessage:
    if state.is_over:
        return _closing(state)
    match event:
        case "matched":
            name, left = _name(state, pair.source), len(state.sources)
            return StatusMessage(_(words.MATCHED).format(name=name, left=left), "good")
        case "missed":
            return about_mistake(
                _(words.MISSED) if state.mode == "classic" else _(words.MISSED_ON_BOARD),
                state,
                pair,
            )
        case "wobbled":
            return about_mistake(_(words.WOBBLED), state, pair)
        case "climbed":
            return _new_board(state)


def _piece_label(state: State, form: str) -> str:
    figure = figures_of(state.layout).pieces[form]
    label = _(words.DESCRIBED_PIECE) if state.mode == "challenge" else _(words.PIECE)
    return label.format(name=figure.name, description=figure.description)


def _silhouette_label(state: State, selected: str | None, form: str) -> str:
    figure = figures_of(state.layout).silhouettes[form]
    label = _(words.DESCRIBED_SILHOUETTE) if state.mode == "challenge" else _(words.SILHOUETTE)
    label = label.format(name=figure.name, description=figure.description)
    was_tried = (selected, form) in state.mistakes
    return _(words.TRIED).format(silhouette=label) if was_tried else label


def label_at(state: State, selected: str | None, cell: Cell) -> str:
    row, column = cell
    if column:
        return _silhouette_label(state, selected, state.targets[row])
    return _piece_label(state, state.sources[row])


def line(key: str, state: State, scene: Scene) -> StatusMessage:
    return read_line(
        key, scene.cursor, (len(state.sources), 2), partial(label_at, state, scene.selected)
    )


def _name(state: State, form: str) -> str:
    return figures_of(state.layout).pieces[form].name


def _new_board(state: State) -> StatusMessage:
    if state.mode != "challenge":
        return StatusMessage(_(words.BEGIN))
    news = _(words.NEW_ON_BOARD.get(state.number, words.NOTHING_NEW))
    is_tip = state.number in words.NEW_ON_BOARD and state.number > 1
    return StatusMessage(news.format(number=state.number), "tip" if is_tip else "plain")


def _closing(state: State) -> StatusMessage:
    if state.mode == "practice":
        return StatusMessage(_(words.WELL_DONE), "good")
    if state.is_won:
        won = _(words.WON) if state.mode == "classic" else _(words.LADDER_WON)
        return StatusMessage(won.format(score=number(state.score)), "good")
    return about_mistake(
        _(words.LOST_ON_BOARD) if state.mode == "challenge" else _(words.LOST),
        state,
        state.mistakes[-1],
    )


def about_mistake(sentence: str, state: State, pair: Pair) -> StatusMessage:
    text = sentence.format(
        source=_name(state, pair.source),
        target=_name(state, pair.target),
        score=number(state.score),
    )
    return StatusMessage(text, "plain" if state.mode == "practice" else "bad")
