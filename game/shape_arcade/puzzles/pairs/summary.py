"""The end of a run, and of a board in Practice."""

from shape_arcade.kit import icons
from shape_arcade.kit.language import _
from shape_arcade.kit.screen import Button, Result
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button, restart_button
from shape_arcade.puzzles.pairs import art, words
from shape_arcade.puzzles.pairs.figures import figures_of, laid_over
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.pairs.state import State


def result(state: State) -> Result:
    is_classic, restart = state.mode == "classic", restart_button()
    new = Button("new", _(words.NEW_LAYOUT) if is_classic else _(words.NEW_RUN), icons.ONWARD)
    if state.is_won:
        title = _(words.PERFECT_TITLE) if is_classic and not state.mistakes else _(words.WON_TITLE)
        onward = Button("open", _(words.TRY_CHALLENGE), icons.ONWARD, value="mode=challenge")
        buttons = new._replace(icon=icons.NEW), restart
        return Result(title, _parade(state), buttons, onward=onward if is_classic else None)
    legend = None if is_classic else el("p.legend", _(words.DIFFERENCE))
    misfits = el("div.misfits", *(_misfit(state, each) for each in state.mistakes), legend)
    return Result(_(words.LOST_TITLE), misfits, (restart, new) if is_classic else (new, restart))


def well_done(state: State) -> Node:
    onward = button(Button("onward", _(words.ONWARD), icons.ONWARD), "tool.onward", data_home=True)
    return el("div.well-done", _parade(state), onward)


def _parade(state: State) -> Node:
    figures = figures_of(state.layout).pieces.values()
    parade = (el("span", art.piece(each), style=f"--order:{n}") for n, each in enumerate(figures))
    return el("div.parade", *parade)


def _misfit(state: State, pair: Pair) -> Node:
    layout = state.layout
    figures = figures_of(layout)
    piece, hole = figures.pieces[pair.source], figures.silhouettes[pair.target]
    if state.mode == "challenge":
        return el("div.misfit.compared", art.overlay(hole, laid_over(layout, *pair)))
    caption = el("figcaption", _(words.MISFIT).format(source=piece.name, target=hole.name))
    return el("figure.misfit", art.piece(piece), icons.CLOSE, art.silhouette(hole), caption)
