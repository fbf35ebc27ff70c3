"""What a change to the run does to its undo history and clock, and the game's records."""

from typing import Any

from shape_arcade.kit.puzzle import Turn
from shape_arcade.kit.status import Remark
from shape_arcade.rules.records import as_text
from shape_arcade.shell import words
from shape_arcade.shell.actions.dailies import with_result
from shape_arcade.shell.mixer import pace_after
from shape_arcade.shell.model import Change, Model, World
from shape_arcade.shell.records.kept_run import Run, after_aside, after_move
from shape_arcade.shell.records.slot import Slot
from shape_arcade.shell.records.statistics import Score

# A longer gap between two moves is a break, not time played.
_LONGEST_THOUGHT_MS = 60_000


def advance(model: Model, turn: Turn[Any, Any], world: World) -> Change:
    before, now = model.slot, world.now()
    run = (
        after_move(before.run, turn.move, turn.state, before.puzzle)
        if turn.move
        else after_aside(before.run, turn.state, before.puzzle)
    )
    is_assisted = run.assisted or turn.help == "given"
    run = run._replace(
        assisted=is_assisted and before.puzzle.modes.may_be_assisted(before.options),
        played_ms=run.played_ms + max(0, min(now - model.active_at, _LONGEST_THOUGHT_MS)),
    )
    slot = _counted(before.continuing(run), now, world)
    model = model._replace(
        slot=slot,
        active_at=now,
        pace=pace_after(model.pace, now - model.active_at),
        owes_ending=slot.standing.is_over,
    )
    change = Change(model) if turn.state is before.state else record(model, before.state, now)
    if run.assisted == before.run.assisted:
        return change
    # Help has something to say, and the player knew its price.
    return change.then(lambda model: _now_assisted(model, is_news=not turn.help))


def with_score_noted(slot: Slot, run: Run) -> Slot:
    """A run joins the recent scores when it ends, or when another takes its place."""
    if not (run.started_at and slot.puzzle.modes.keeps_score(slot.options)):
        return slot
    score = Score(run.started_at, slot.name, slot.puzzle.standing(run.state).score)
    return slot._replace(history=slot.history.noting(score))


def _counted(slot: Slot, now: int, world: World) -> Slot:
    standing = slot.standing
    if not slot.run.started_at and (standing.moves or standing.is_over):
        history = slot.history.counting_run(_device(world))
        run = slot.run._replace(started_at=now, started_on=world.today())
        slot = slot._replace(run=run, history=history)
    if standing.feat > slot.history.feat and not slot.run.assisted:
        slot = slot._replace(history=slot.history._replace(feat=standing.feat))
    if not standing.is_over:
        return slot
    return with_result(with_score_noted(slot, slot.run), now, world.today())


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
    return Change(model._replace(slot=slot._replace(profile=profile)).adding(remark), cues)


def _now_assisted(model: Model, is_news: bool) -> Change:
    model = model._replace(shown_best=model.slot.stored.best.assisted, leading=False)
    if not is_news or model.slot.standing.status != "playing":
        return Change(model)
    return Change(model.adding(Remark(words.NOW_ASSISTED, "tip")))
