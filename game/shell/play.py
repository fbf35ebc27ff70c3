"""The run on screen: handing input to its puzzle, and keeping what comes back."""

from typing import Any

from game.core.cues import POP, Animate, Cue, Flourish, Focus, Still
from game.core.inputs import Cancel, Input, Settle, Tick
from game.core.puzzle import Remark, Turn
from game.core.tree import el
from game.core.widgets import confetti, sparks
from game.shell.model import Change, Model, World

REDEALS = ("restart", "shuffle", "new")

_BEST_CELEBRATION = (
    Animate("[data-best]", POP),
    Flourish(el("div.best-burst", sparks(14)), "[data-best]", 900),
)
_WIN_CELEBRATION = Flourish(confetti(48), ".stage", 3200)


def present(model: Model) -> Change:
    """Put the slot's run on screen, in place of whatever was there."""
    score = model.slot.standing.score
    model = model._replace(busy=False, leading=0 < score >= model.slot.best)
    turn = model.slot.puzzle.present(model.slot.state)
    return Change(model, (Still(),)).then(lambda model: _take(model, turn))


def redeal(model: Model, action: str, world: World) -> Change:
    state = model.slot.puzzle.redeal(model.slot.state, action, world.fresh_seed())
    if state is None:
        return Change(model)
    return present(model._replace(slot=model.slot._replace(state=state)))


def play(model: Model, event: Input) -> Change:
    turn = model.slot.puzzle.respond(model.slot.state, model.scene, event)
    if isinstance(event, Tick | Settle) and model.busy:
        return _take(model._replace(busy=False), turn).then(_offer_result)
    return _take(model, turn)


def settle(model: Model) -> Change:
    """Cut the animation short, and show the state as it is."""
    return Change(model, (Still(),)).then(lambda model: play(model, Settle()))


def interrupt(model: Model) -> Change:
    """Let go of any gesture, and settle."""
    return settle(play(model, Cancel()).model)


def say(model: Model, remark: Remark) -> Model:
    return model._replace(remark=remark, remark_count=model.remark_count + 1)


def _take(model: Model, turn: Turn[Any, Any]) -> Change:
    if turn.scene is not model.scene or (turn.wait and not model.busy):
        model = model._replace(scene=turn.scene, busy=model.busy or turn.wait > 0)
    if turn.remark:
        model = say(model, turn.remark)
    change = Change(model, turn.cues, turn.wait)
    if turn.state is model.slot.state:
        return change
    return change.then(lambda model: _advance(model, turn.state)).then(_offer_result)


def _offer_result(model: Model) -> Change:
    """Focus waits for the last move to be seen, so that a stray Enter cannot skip the summary."""
    is_shown = not model.busy and model.slot.standing.status in ("won", "lost")
    return Change(model, (Focus(".result .primary"),) if is_shown else ())


def _advance(model: Model, state: object) -> Change:
    before = model.slot
    after = before.puzzle.standing(state)
    passes_best = after.score > before.best
    cues: list[Cue] = []
    if after.score > before.standing.score:
        cues.append(Animate("[data-score]", POP))
    if passes_best and before.best and not model.leading:
        cues += _BEST_CELEBRATION
    if after.status == "won":
        cues.append(_WIN_CELEBRATION)
    slot = before._replace(state=state, best=max(before.best, after.score))
    return Change(model._replace(slot=slot, leading=model.leading or passes_best), tuple(cues))
