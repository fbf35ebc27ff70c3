"""The run on screen: handing input to its puzzle, and keeping what comes back."""

from typing import Any

from game.core.cues import Focus, Still
from game.core.inputs import Cancel, Input, Settle, Tick
from game.core.puzzle import Remark, Turn
from game.core.widgets import number
from game.shell import words
from game.shell.model import Change, Model, World
from game.shell.run import Run, after_move, redone, undone
from game.shell.scoreboard import WIN_CELEBRATION, catch_up, reset

_AnyTurn = Turn[Any, Any]


def present(model: Model) -> Change:
    """Put the slot's run on screen, in place of whatever was there."""
    slot = model.slot
    turn = slot.puzzle.present(slot.state)
    if slot.displaced and slot.displaced is not slot.stored.displaced and not slot.standing.moves:
        score = number(slot.puzzle.standing(slot.displaced.state).score)
        turn = turn._replace(remark=Remark(words.DISPLACED.format(score=score)))
    return _cut_to(reset(model), turn)


def redeal(model: Model, action: str, world: World) -> Change:
    slot = model.slot
    state = slot.puzzle.redeal(slot.options, slot.state, action, world.fresh_seed())
    return Change(model) if state is None else present(model._replace(slot=slot.beginning(state)))


def undo(model: Model) -> Change:
    run = model.slot.run
    if not model.slot.can_undo:
        return Change(model)
    return _revisit(model, undone(run), words.UNDONE_FREELY if run.assisted else words.UNDONE)


def redo(model: Model) -> Change:
    if not model.slot.can_redo:
        return Change(model)
    return _revisit(model, redone(model.slot.run), words.REDONE)


def play(model: Model, event: Input) -> Change:
    turn = model.slot.puzzle.respond(model.slot.state, model.scene, event)
    is_cut_short = any(isinstance(cue, Still) for cue in turn.cues)
    if model.busy and (is_cut_short or isinstance(event, Tick | Settle)):
        return _take(model._replace(busy=False), turn).then(_offer_result)
    return _take(model, turn)


def settle(model: Model) -> Change:
    """Cut the animation short, and show the state as it is."""
    return Change(model, (Still(),)).then(lambda model: play(model, Settle()))


def interrupt(model: Model) -> Change:
    """Let go of any gesture, and settle."""
    return settle(play(model, Cancel()).model)


def _revisit(model: Model, run: Run, sentence: str) -> Change:
    turn = model.slot.puzzle.revisit(run.state, model.scene)._replace(remark=Remark(sentence))
    slot = model.slot.continuing(run)
    return _cut_to(model._replace(slot=slot, shown_best=slot.best_to_beat), turn)


def _cut_to(model: Model, turn: _AnyTurn) -> Change:
    return Change(model._replace(busy=False), (Still(),)).then(lambda model: _take(model, turn))


def _take(model: Model, turn: _AnyTurn) -> Change:
    has_moved_on = turn.state is not model.slot.state
    if not (has_moved_on or turn.remark or turn.wait or turn.scene is not model.scene):
        return Change(model, turn.cues).then(catch_up)
    model = model._replace(scene=turn.scene, busy=model.busy or turn.wait > 0)
    if turn.remark:
        model = _saying(model, turn.remark)
    change = Change(model, turn.cues, turn.wait)
    if has_moved_on:
        change = change.then(lambda model: _advance(model, turn)).then(_offer_result)
    return change.then(catch_up)


def _advance(model: Model, turn: _AnyTurn) -> Change:
    before = model.slot
    if turn.move:
        run = after_move(before.run, turn.move, turn.state, before.puzzle)
    else:
        run = before.run._replace(state=turn.state)
    model = model._replace(slot=before.continuing(run))
    if run.assisted and not before.run.assisted:
        model = model._replace(shown_best=before.best.assisted, leading=False)
        model = _saying(model, Remark(words.NOW_ASSISTED))
    return Change(model, (WIN_CELEBRATION,) if model.slot.standing.status == "won" else ())


def _offer_result(model: Model) -> Change:
    """Focus waits for the last move to be seen, so that a stray Enter cannot skip the summary."""
    is_shown = not model.busy and model.slot.standing.is_over
    return Change(model, (Focus(".result .primary"),) if is_shown else ())


def _saying(model: Model, remark: Remark) -> Model:
    return model._replace(remark=remark, remark_count=model.remark_count + 1)
