"""What a change to the run does to its history, its clock and the game's profile."""

from game.core.remark import Remark
from game.shell import words
from game.shell.model import Change, Model, World
from game.shell.run import after_move
from game.shell.scoreboard import WIN_CELEBRATION

# A longer gap between two moves is a break, not time played.
_LONGEST_THOUGHT_MS = 60_000


def advance(model: Model, state: object, move: str, world: World) -> Change:
    before, now = model.slot, world.now()
    run = (
        after_move(before.run, move, state, before.puzzle)
        if move
        else before.run._replace(state=state)
    )
    run = run._replace(
        assisted=run.assisted and before.puzzle.modes.may_be_assisted(before.options),
        played_ms=run.played_ms + max(0, min(now - model.active_at, _LONGEST_THOUGHT_MS)),
    )
    model = model._replace(slot=before.continuing(run), active_at=now)
    celebration = (WIN_CELEBRATION,) if model.slot.standing.status == "won" else ()
    change = Change(model, celebration).then(lambda model: record(model, before.state, now))
    return change.then(_announce_assistance) if run.assisted != before.run.assisted else change


def record(model: Model, before: object, now: int) -> Change:
    slot = model.slot
    if slot.puzzle.keeper is None:
        return Change(model)
    profile, remark, cues = slot.puzzle.keeper.record(before, slot.state, slot.context, now)
    return Change(model._replace(slot=slot._replace(profile=profile)).saying(remark), cues)


def _announce_assistance(model: Model) -> Change:
    model = model._replace(shown_best=model.slot.stored.best.assisted, leading=False)
    if model.slot.standing.status != "playing":
        return Change(model)
    return Change(model.saying(Remark(words.NOW_ASSISTED, "tip")))
