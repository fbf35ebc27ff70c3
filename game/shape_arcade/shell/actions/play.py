"""The run on screen: handing input to its puzzle, and keeping what comes back."""

from typing import Any

from shape_arcade.kit.cues import Focus, Still
from shape_arcade.kit.inputs import Cancel, Found, Input, Settle, Tick
from shape_arcade.kit.puzzle import Turn
from shape_arcade.kit.sounds import LOSS
from shape_arcade.kit.status import Remark
from shape_arcade.kit.widgets import celebration, number
from shape_arcade.shell import words
from shape_arcade.shell.actions.progress import advance, record, with_score_noted
from shape_arcade.shell.actions.scoreboard import catch_up, reset
from shape_arcade.shell.model import Change, Model, World
from shape_arcade.shell.records.kept_run import Run, redone, undone
from shape_arcade.shell.records.slot import Slot

_AnyTurn = Turn[Any, Any]


def present(model: Model, world: World, sentence: str = "") -> Change:
    """Put the slot's run on screen, in place of whatever was there.

    A `sentence` is said in place of the puzzle's own opening, and of any tip.
    """
    slot, now = model.slot, world.now()
    if slot.run is not slot.stored.run:
        slot = with_score_noted(slot, slot.stored.run)
    model = reset(model._replace(slot=slot, active_at=now))
    change = _cut_to(model, slot.puzzle.present(slot.state))
    if sentence := sentence or _caution(slot):
        return change._replace(model=change.model.saying(Remark(sentence)))
    return change.then(lambda model: record(model, slot.state, now))


def _caution(slot: Slot) -> str:
    if slot.displaced and slot.displaced is not slot.stored.displaced and not slot.standing.moves:
        return words.DISPLACED.format(
            score=number(slot.puzzle.standing(slot.displaced.state).score)
        )
    return words.UNDONE if slot.run.undone and slot.may_become_assisted else ""


def redeal(model: Model, action: str, world: World) -> Change:
    slot = model.slot
    state = slot.puzzle.redeal(slot.options, slot.state, action, world.fresh_seed())
    if state is None:
        return Change(model)
    return present(model._replace(slot=slot.beginning(state)), world)


def undo(model: Model) -> Change:
    slot = model.slot
    if not slot.can_undo:
        return Change(model)
    sentence = words.UNDONE if slot.may_become_assisted else words.UNDONE_FREELY
    return _revisit(model, undone(slot.run, slot.puzzle), sentence)


def redo(model: Model) -> Change:
    if not model.slot.can_redo:
        return Change(model)
    return _revisit(model, redone(model.slot.run), words.REDONE)


def play(model: Model, event: Input, world: World) -> Change:
    turn = model.slot.puzzle.respond(model.slot.state, model.scene, event)
    if not turn.redraws:
        return Change(model._replace(scene=turn.scene), turn.cues, redraws=False)
    if turn.help == "asked" and model.slot.may_become_assisted and not model.slot.run.is_warned:
        return _warn(model)
    is_cut_short = any(isinstance(cue, Still) for cue in turn.cues)
    ends_wait = model.busy and (is_cut_short or isinstance(event, Tick | Settle))
    has_moved_on = turn.state is not model.slot.state
    if ends_wait or has_moved_on:
        search = None if has_moved_on else model.search
        model = model._replace(busy=model.busy and not ends_wait, search=search)
    change = _stage(model, turn)
    if has_moved_on or turn.help == "given":
        change = change.then(lambda model: advance(model, turn, world))
    if turn.search and not has_moved_on:  # a short search then answers within the same frame
        change = change.then(lambda model: think(model, world))
    if has_moved_on or ends_wait:
        change = change.then(_offer_result)
    return change.then(catch_up)


def think(model: Model, world: World) -> Change:
    if model.search is not None:
        try:
            next(model.search)
        except StopIteration as end:
            return play(model._replace(search=None), Found(end.value), world)
    return Change(model)


def _warn(model: Model) -> Change:
    slot = model.slot.continuing(model.slot.run._replace(is_warned=True))
    warning = words.DAILY_HELP_WARNING if slot.day else words.HELP_WARNING
    return Change(model._replace(slot=slot).saying(Remark(warning, "tip")))


def settle(model: Model, world: World) -> Change:
    """Cut the animation short, and show the state as it is."""
    return Change(model, (Still(),)).then(lambda model: play(model, Settle(), world))


def interrupt(model: Model, world: World) -> Change:
    """Let go of any gesture, and settle."""
    return settle(play(model, Cancel(), world).model, world)


def _revisit(model: Model, run: Run, sentence: str) -> Change:
    turn = model.slot.puzzle.revisit(run.state, model.scene)._replace(remark=Remark(sentence))
    slot = model.slot.continuing(run)
    return _cut_to(model._replace(slot=slot, shown_best=slot.best_to_beat), turn)


def _cut_to(model: Model, turn: _AnyTurn) -> Change:
    still = Change(model._replace(busy=False, owes_ending=False, search=None), (Still(),))
    return still.then(lambda model: _stage(model, turn)).then(catch_up)


def _stage(model: Model, turn: _AnyTurn) -> Change:
    if turn.wait or turn.scene is not model.scene:
        model = model._replace(scene=turn.scene, busy=model.busy or turn.wait > 0)
    if turn.search:
        model = model._replace(search=turn.search)
    return Change(model.saying(turn.remark), turn.cues, turn.wait)


def _offer_result(model: Model) -> Change:
    """Focus waits for the last move to be seen, so that a stray Enter cannot skip the summary."""
    if model.busy or not model.owes_ending:
        return Change(model)
    ending = celebration() if model.slot.standing.status == "won" else (LOSS,)
    return Change(model._replace(owes_ending=False), (Focus(".result .primary"), *ending))
