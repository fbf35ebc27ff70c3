"""What the player reads and sees move after each event."""

from game.core.cues import APPEAR, HELD, NUDGE, POP, SHAKE, Animate, Cue, Flourish, Keyframe, Motion
from game.core.remark import Remark
from game.core.tree import el
from game.core.widgets import sparks
from game.puzzles.pairs import art, words
from game.puzzles.pairs.layouts import Form
from game.puzzles.pairs.rules import (
    POINTS_PER_PAIR,
    Attempt,
    Event,
    Matched,
    Missed,
    MissedAgain,
    NothingSelected,
    Selected,
    State,
)

DEAL_IN = (Animate(".sources .tile", APPEAR, 30), Animate(".targets .tile", APPEAR, 30))

# These keep step with the animations in pairs.css.
MOVE_MS = 400
_LANDING_MS = 900
_HOMING_MS = 220

_AWAITING_PIECE = Motion((Keyframe(0, opacity=0.2), Keyframe(1, opacity=0.2)), _HOMING_MS - 20)


def opening_remark(state: State) -> Remark:
    if state.is_over:
        return _closing_remark(state)
    if state.matched or state.mistakes:
        return Remark(words.RESUME.format(count=len(state.matched)))
    if state.selected:
        return remark_on(Selected(state.selected), state)
    return Remark(words.BEGIN)


def remark_on(event: Event, state: State) -> Remark:
    if state.is_over:
        return _closing_remark(state)
    match event:
        case Selected(form):
            return Remark(words.SELECTED.format(name=words.NAMES[form]))
        case Matched(form):
            left = len(state.sources)
            return Remark(words.MATCHED.format(name=words.NAMES[form], left=left), "good")
        case Missed(attempt):
            return Remark(words.MISSED.format(**_names(attempt)), "bad")
        case MissedAgain(attempt):
            return Remark(words.MISSED_AGAIN.format(**_names(attempt)), "bad")
        case NothingSelected():
            return Remark(words.PIECE_FIRST)


def _closing_remark(state: State) -> Remark:
    if state.is_won:
        return Remark(words.WON, "good")
    return Remark(words.LOST.format(score=state.score, **_names(state.mistakes[-1])), "bad")


def _names(attempt: Attempt) -> dict[str, str]:
    return {"source": words.NAMES[attempt.source], "target": words.NAMES[attempt.target]}


def cues_for(event: Event, was_held: bool) -> tuple[Cue, ...]:
    match event:
        case Matched(form):
            return _landing(form, HELD if was_held else f"[data-source={form}] .socket")
        case Missed(attempt):
            return _shake(attempt), Animate(".gauge-spare .heart", POP)
        case MissedAgain(attempt):
            return (_shake(attempt),)
        case NothingSelected():
            return (Animate(".sources .piece", NUDGE, 30),)
        case Selected():
            return ()


def glide_home(form: Form) -> tuple[Cue, ...]:
    socket = f"[data-source={form}] .socket"
    flight = Flourish(el("div.homing", art.piece(form)), socket, _HOMING_MS, origin=HELD)
    return flight, Animate(socket, _AWAITING_PIECE)


def _shake(attempt: Attempt) -> Cue:
    return Animate(f"[data-target={attempt.target}] .tile", SHAKE)


def _landing(form: Form, origin: str) -> tuple[Cue, ...]:
    """Both rows are gone from the tree already; stand-ins show the piece dropping into place."""
    target = f"[data-target={form}]"
    landing = el(
        f"div.landing.tint-{form}",
        art.silhouette(form),
        sparks(12),
        art.piece(form),
        el("b.points", f"+{POINTS_PER_PAIR}"),
    )
    return (
        Flourish(el("div.leaving"), f"[data-source={form}] .tile", MOVE_MS),
        Flourish(el(f"div.leaving.filled.tint-{form}"), f"{target} .tile", MOVE_MS),
        Flourish(landing, f"{target} .socket", _LANDING_MS, origin),
    )
