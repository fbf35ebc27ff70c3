"""A review of Shape Matching: each mistake, with the piece laid over the silhouette."""

from shape_arcade.kit.language import _, ngettext
from shape_arcade.kit.review import BETTER, PLAYED, Note, Review, Reviewing
from shape_arcade.kit.screen import Mark
from shape_arcade.kit.tree import el
from shape_arcade.puzzles.pairs import art
from shape_arcade.puzzles.pairs.figures import figures_of, laid_over
from shape_arcade.rules.pairs.game import Event
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.pairs.state import State
from shape_arcade.rules.timeline import Timeline


def review(timeline: Timeline[State, Pair, Event]) -> Reviewing:
    notes = []
    for position, (state, pair) in enumerate(timeline.steps()):
        yield position
        if pair.source != pair.target:
            notes.append(_mistake(position, state, pair))
    count = len(notes)
    summary = ngettext("{count} mistake", "{count} mistakes", count).format(count=count)
    return Review(None, tuple(notes), summary if notes else _("No mistakes"))


def _mistake(position: int, state: State, pair: Pair) -> Note:
    figures = figures_of(state.layout)
    hole, name = figures.silhouettes[pair.target], figures.pieces[pair.source].name
    sentence = _("The piece “{piece}” did not fit there: the stripes show where.")
    places = _("It was tried on the silhouette in row {wrong}. Its own is in row {right}.").format(
        wrong=state.targets.index(pair.target) + 1, right=state.targets.index(pair.source) + 1
    )
    marks = (
        Mark(f"[data-source={pair.source}]", PLAYED),
        Mark(f"[data-target={pair.target}]", PLAYED),
        Mark(f"[data-target={pair.source}]", BETTER),
    )
    picture = el("div.laid-over", art.overlay(hole, laid_over(state.layout, *pair)))
    return Note(position, "mistake", sentence.format(piece=name), places, marks, picture)
