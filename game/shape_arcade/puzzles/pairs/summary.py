"""The end of a run, and of a board in Practice."""

from shape_arcade.kit import icons
from shape_arcade.kit.puzzle import Button, Result
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.puzzles.pairs import art, words
from shape_arcade.puzzles.pairs.figures import figures_of, laid_over
from shape_arcade.rules.pairs.board import Attempt
from shape_arcade.rules.pairs.game import Game

RESTART = Button("restart", words.RESTART, icons.RESTART)


def result(game: Game) -> Result:
    is_classic = game.mode == "classic"
    new = Button("new", words.NEW_LAYOUT if is_classic else words.NEW_RUN, icons.ONWARD)
    if game.is_won:
        title = words.PERFECT_TITLE if is_classic and not game.board.mistakes else words.WON_TITLE
        return Result(title, _parade(game), (new, RESTART))
    legend = None if is_classic else el("p.legend", words.DIFFERENCE)
    misfits = el("div.misfits", *(_misfit(game, each) for each in game.board.mistakes), legend)
    return Result(words.LOST_TITLE, misfits, (RESTART, new) if is_classic else (new, RESTART))


def well_done(game: Game) -> Node:
    onward = button(Button("onward", words.ONWARD, icons.ONWARD), "tool.onward", data_home=True)
    return el("div.well-done", _parade(game), onward)


def _parade(game: Game) -> Node:
    figures = figures_of(game.board.layout).pieces.values()
    parade = (el("span", art.piece(each), style=f"--order:{n}") for n, each in enumerate(figures))
    return el("div.parade", *parade)


def _misfit(game: Game, attempt: Attempt) -> Node:
    layout = game.board.layout
    figures = figures_of(layout)
    piece, hole = figures.pieces[attempt.source], figures.silhouettes[attempt.target]
    if game.mode == "challenge":
        return el("div.misfit.compared", art.overlay(hole, laid_over(layout, *attempt)))
    caption = el("figcaption", words.MISFIT.format(source=piece.name, target=hole.name))
    return el("figure.misfit", art.piece(piece), icons.CLOSE, art.silhouette(hole), caption)
