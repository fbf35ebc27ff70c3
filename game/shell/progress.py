"""What a change to the run does to its undo history and clock, and the game's records."""

from game.core.records import as_text
from game.core.remark import Remark
from game.shell import words
from game.shell.history import Score
from game.shell.model import Change, Model, World
from game.shell.run import Run, after_move
from game.shell.scoreboard import WIN_CELEBRATION
from game.shell.slot import Slot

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
    model = model._replace(slot=_counted(before.continuing(run), now, world), active_at=now)
    celebration = (WIN_CELEBRATION,) if model.slot.standing.status == "won" else ()
    change = Change(model, celebration).then(lambda model: record(model, before.state, now))
    return change.then(_announce_assistance) if run.assisted != before.run.assisted else change


def with_score_noted(slot: Slot, run: Run) -> Slot:
    """A run joins the recent scores when it ends, or when another takes its place."""
    if not run.started_at:
        return slot
    score = Score(run.started_at, slot.name, slot.puzzle.standing(run.state).score)
    return slot._replace(history=slot.history.noting(score))


def _counted(slot: Slot, now: int, world: World) -> Slot:
    standing = slot.standing
    if not slot.run.started_at and (standing.moves or standing.is_over):
        history = slot.history.counting_run(_device(world))
        slot = slot._replace(run=slot.run._replace(started_at=now), history=history)
    if standing.feat > slot.history.feat and not slot.run.assisted:
        slot = slot._replace(history=slot.history._replace(feat=standing.feat))
    return with_score_noted(slot, slot.run) if standing.is_over else slot


def _device(world: World) -> str:
    """A random name that keeps this browser's count of runs apart in a merged backup."""
    name = world.saves.load("device", lambda record: as_text(record.get("name"), "name"))
    if name is None:
        name = f"{world.now():x}-{world.fresh_seed():x}"
        world.saves.save("device", {"name": name})
    return name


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
