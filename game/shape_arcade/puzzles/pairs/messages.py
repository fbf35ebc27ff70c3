"""What the status line says, and what each row is called."""

from functools import partial

from shape_arcade.kit.reading import read_line
from shape_arcade.kit.status import Remark
from shape_arcade.kit.widgets import number
from shape_arcade.puzzles.pairs import words
from shape_arcade.puzzles.pairs.figures import figures_of
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.pairs.board import (
    Attempt,
    Matched,
    Missed,
    MissedAgain,
    NothingSelected,
    Selected,
)
from shape_arcade.rules.pairs.game import Climbed, Event, Game, Waiting, Wobbled


def opening(game: Game) -> Remark:
    board = game.board
    if board.is_over:
        return _closing(game)
    if board.matched or board.mistakes:
        return Remark(words.RESUME.format(count=len(board.matched), all=len(board.layout.sources)))
    if board.selected:
        return on_event(Selected(board.selected), game)
    return _new_board(game)


def on_event(event: Event, game: Game) -> Remark:
    if game.board.is_over:
        return _closing(game)
    match event:
        case Selected(form):
            return Remark(words.SELECTED.format(name=_name(game, form)))
        case Waiting(form):
            return Remark(words.WAITING.format(name=_name(game, form)))
        case Matched(form):
            left = len(game.board.sources)
            return Remark(words.MATCHED.format(name=_name(game, form), left=left), "good")
        case Missed(attempt) | MissedAgain(attempt) | Wobbled(attempt):
            sentence = {
                Missed: words.MISSED,
                MissedAgain: words.MISSED_AGAIN,
                Wobbled: words.WOBBLED,
            }
            return _about_mistake(sentence[type(event)], game, attempt)
        case NothingSelected():
            return Remark(words.PIECE_FIRST)
        case Climbed():
            return _new_board(game)


def _piece_label(game: Game, form: str) -> str:
    figure = figures_of(game.board.layout).pieces[form]
    label = words.DESCRIBED_PIECE if game.mode == "challenge" else words.PIECE
    return label.format(name=figure.name, description=figure.description)


def _silhouette_label(game: Game, form: str) -> str:
    figure = figures_of(game.board.layout).silhouettes[form]
    label = words.DESCRIBED_SILHOUETTE if game.mode == "challenge" else words.SILHOUETTE
    label = label.format(name=figure.name, description=figure.description)
    was_tried = (game.board.selected, form) in game.board.mistakes
    return words.TRIED.format(silhouette=label) if was_tried else label


def label_at(game: Game, cell: Cell) -> str:
    row, column = cell
    if column:
        return _silhouette_label(game, game.board.targets[row])
    return _piece_label(game, game.board.sources[row])


def line(key: str, game: Game, cursor: Cell) -> Remark:
    return read_line(key, cursor, (len(game.board.sources), 2), partial(label_at, game))


def _name(game: Game, form: str) -> str:
    return figures_of(game.board.layout).pieces[form].name


def _new_board(game: Game) -> Remark:
    if game.mode != "challenge":
        return Remark(words.BEGIN)
    news = words.NEW_ON_BOARD.get(game.number, words.NOTHING_NEW)
    is_tip = game.number in words.NEW_ON_BOARD and game.number > 1
    return Remark(
        words.BOARD_BEGINS.format(number=game.number, news=news), "tip" if is_tip else "plain"
    )


def _closing(game: Game) -> Remark:
    if game.mode == "practice":
        return Remark(words.WELL_DONE, "good")
    if game.is_won:
        won = words.WON if game.mode == "classic" else words.LADDER_WON
        return Remark(won.format(score=number(game.score)), "good")
    return _about_mistake(words.LOST, game, game.board.mistakes[-1])


def _about_mistake(sentence: str, game: Game, attempt: Attempt) -> Remark:
    target = words.THAT_SILHOUETTE if game.mode == "challenge" else _name(game, attempt.target)
    text = sentence.format(
        source=_name(game, attempt.source), target=target, score=number(game.score)
    )
    return Remark(text, "plain" if game.mode == "practice" else "bad")
