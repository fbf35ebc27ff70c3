"""A review of MatchMania: each swap of note, beside the better one, and why."""

from functools import partial

from shape_arcade.kit.cells import cell_selector
from shape_arcade.kit.language import N_, _, ngettext, number
from shape_arcade.kit.reading import place_name
from shape_arcade.kit.review import BETTER, PLAYED, Kind, Note, Reviewing, review_of
from shape_arcade.kit.screen import Mark
from shape_arcade.rules.match.events import Event
from shape_arcade.rules.match.moves import Move, Swap
from shape_arcade.rules.match.review import judge_run
from shape_arcade.rules.match.runs import legal_swaps
from shape_arcade.rules.match.state import State
from shape_arcade.rules.review import Judgement
from shape_arcade.rules.timeline import Timeline

_Timeline = Timeline[State, Move, Event]

_REASONS = {
    "special": N_("The better swap does more to build specials for later."),
    "blast": N_("The better swap sets off a special: {better} points in sight, against {played}."),
    "cascade": N_("The better swap starts a cascade: {better} points in sight, against {played}."),
    "gems": N_("The better swap clears more: {better} points in sight, against {played}."),
}
_PLACES = {
    PLAYED: N_("The swap that was played is {first} with {second}."),
    BETTER: N_("The better one is {first} with {second}."),
}


def review(timeline: _Timeline) -> Reviewing:
    judgements = yield from judge_run(timeline.steps())
    return review_of(judgements, partial(_explain, timeline))


def _explain(timeline: _Timeline, judgement: Judgement[Move], kind: Kind) -> Note:
    position = judgement.position
    shown = {PLAYED: timeline.moves[position], BETTER: judgement.better}
    swaps = {name: move for name, move in shown.items() if isinstance(move, Swap)}
    places = (
        _(_PLACES[name]).format(first=place_name(swap.first), second=place_name(swap.second))
        for name, swap in swaps.items()
    )
    marks = tuple(
        Mark(
            cell_selector(swap.first),
            name if judgement.better else BETTER,
            "across" if swap.first[0] == swap.second[0] else "down",
        )
        for name, swap in swaps.items()
    )
    sentence = _sentence(timeline.state_at(position), judgement)
    return Note(position, kind, sentence, " ".join(places), marks)


def _sentence(state: State, judgement: Judgement[Move]) -> str:
    better, played = map(number, judgement.figures)
    count = len(legal_swaps(state.board))
    if judgement.better and state.quest:
        return _("The better swap does more for the stage’s goals, by all that could be seen.")
    if judgement.better:
        return _(_REASONS[judgement.reason]).format(better=better, played=played)
    if state.quest:
        sentence = ngettext(
            "It was the only swap.", "Of {count} swaps, none did more for the goals.", count
        )
    else:
        sentence = ngettext(
            "It was the only swap, with {points} points in sight.",
            "None of {count} swaps was better, with {points} points in sight.",
            count,
        )
    return sentence.format(count=count, points=played)
