"""The run on screen: its puzzle reads input, and the moves that come back are applied here."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from shape_arcade.kit.cues import Focus, Still
from shape_arcade.kit.inputs import Cancel, Command, Found, Input, Settle, Tick
from shape_arcade.kit.language import _
from shape_arcade.kit.listing import GameMove, GameScene
from shape_arcade.kit.puzzle import Played, PlayOn, Search, Turn
from shape_arcade.kit.sounds import LOSS
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.widgets import celebration
from shape_arcade.rules.interface import IllegalMove
from shape_arcade.rules.run import DamagedLogError
from shape_arcade.shell.actions import dailies, progress, scoreboard
from shape_arcade.shell.model import Change, Model, Outcome, Stage, Work, World
from shape_arcade.shell.records.kept_run import GameRun
from shape_arcade.shell.storage.reader import damaged_log
from shape_arcade.shell.storage.requests import Pause, Task

_Turn = Turn[GameMove, GameScene]

FOCUS_ON_RESULT = Focus(".result .primary", scrolls=False)  # the summary opens at its title


def play(model: Model, event: Input, world: World) -> Change:
    if model.viewer:
        from shape_arcade.shell.actions import viewing

        return viewing.respond(model, model.viewer, event)
    turn = model.puzzle.respond(model.state, model.stage.scene, event)
    if not turn.redraws:
        stage = model.stage._replace(scene=turn.scene)
        return Change(model._replace(stage=stage), turn.cues, redraws=False)
    is_sure = model.kept.is_warned and not (isinstance(event, Command) and event.repeat)
    if turn.help == "asked" and model.kept.may_become_assisted and not is_sure:
        return _warn(model)
    if isinstance(event, Tick | Settle) and model.stage.is_busy:
        model = model._replace(stage=model.stage._replace(is_busy=False))
    if turn.help in ("given", "free"):
        model = dailies.with_effort(model, hints=1)
    change = _stage(model, turn, world)
    try:
        if turn.move is not None:
            change = change.then(partial(_make, move=turn.move, cause=event, world=world))
        elif turn.play_on:
            change = _play_on(change.model, turn.play_on, world)
        elif turn.help == "given":
            change = change.then(lambda m: progress.advance(m, m.kept.run, world, is_help=True))
    except DamagedLogError:
        return _forget_history(model, world)
    return change.then(_offer_result).then(scoreboard.catch_up)


def _make(model: Model, move: GameMove, cause: Input, world: World) -> Change:
    before, scene = model.kept.run, model.stage.scene
    try:
        run, events = before.play(move)
    except IllegalMove:
        return _stage(model, model.puzzle.refuse(before.state, scene, move), world)
    turn = model.puzzle.animate(Played(move, before.state, run.state, events, cause), scene)
    advance = partial(progress.advance, run=run, world=world, departs=before.departs(move))
    return _stage(model, turn, world).then(advance).then(partial(_seek_verdict, world=world))


def _play_on(model: Model, way: PlayOn[GameMove], world: World) -> Change:
    run = model.kept.run
    run = [run, *islice(run.earlier(), way.rewind)][-1]
    for move in way.moves:
        run = run.play(move).state
    return progress.advance(model, run, world, is_help=True).then(
        partial(_seek_verdict, world=world)
    )


def present(model: Model, world: World, sentence: str = "") -> Change:
    """Put the model's run on screen, in place of whatever was there.

    A `sentence` is said in place of the puzzle's own opening, and of any tip.
    """
    kept, now = model.kept, world.now()
    if model.room:  # after a fault
        return Change(model)
    if model.viewer:  # likewise
        from shape_arcade.shell.actions import viewing

        return viewing.begin(model, model.viewer.run, model.viewer.came_from)
    if model.notices.showing == "at-risk":  # it is said once, and then waits in the settings
        model = model._replace(notices=model.notices._replace(showing=""))
    turn = model.puzzle.present(model.state, kept.bookmark)
    model = scoreboard.reset(model._replace(stage=Stage(turn.scene, active_at=now)))
    change = _cut_to(model, turn, world)
    if sentence := sentence or (
        _undone(model) if kept.run.can_redo and kept.may_become_assisted else ""
    ):
        return change._replace(model=change.model.saying(StatusMessage(sentence)))
    change = change.then(lambda model: progress.record(model, model.state, now))
    if model.race and not kept.run.has_move:
        from shape_arcade.shell.actions import racing

        return change.then(partial(racing.introduce, race=model.race))
    return change


def undo(model: Model, world: World) -> Change:
    run = model.kept.run
    if model.is_paused or not (model.puzzle.has_undo and run.can_undo):
        return Change(model)
    return _revisit(model, run.undo, _undone(model), world)


def redo(model: Model, world: World) -> Change:
    run = model.kept.run
    if model.is_paused or not run.can_redo:
        return Change(model)
    return _revisit(model, run.redo, _("Move redone."), world)


def settle(model: Model, world: World) -> Change:
    """Cut the animation short, and show the state as it is."""
    if model.room:
        return Change(model)
    return Change(model, (Still(),)).then(lambda model: play(model, Settle(), world))


def interrupt(model: Model, world: World) -> Change:
    """Let go of any gesture, and settle."""
    return settle(play(model, Cancel(), world).model, world)


def _undone(model: Model) -> str:
    if model.kept.may_become_assisted:
        return _("Move undone. A different move now makes this an assisted run.")
    return _("Move undone.")


def _warn(model: Model) -> Change:
    if model.slot.day:
        warning = _("With a hint, this run cannot be the day’s result. Ask again to take it.")
    else:
        warning = _("A hint makes this an assisted run, with no more medals. Ask again to take it.")
    warned = model._replace(kept=model.kept._replace(is_warned=True))
    return Change(warned.saying(StatusMessage(warning, "tip")))


def _revisit(model: Model, step: Callable[[], GameRun], sentence: str, world: World) -> Change:
    try:
        run = step()
    except DamagedLogError:
        return _forget_history(model, world)
    turn = model.puzzle.revisit(run.state, model.stage.scene)
    model = progress.moved_to(model, run, world)
    best = model.best.to_beat(model.kept.assisted)
    model = model._replace(stage=model.stage._replace(best=best, owes_ending=False))
    return _cut_to(model, turn._replace(message=StatusMessage(sentence)), world)


def _forget_history(model: Model, world: World) -> Change:
    kept = model.kept._replace(run=model.kept.run.without_history())
    return present(model._replace(kept=kept).alerting(damaged_log()), world)


def _cut_to(model: Model, turn: _Turn, world: World) -> Change:
    change = _stage(model, turn._replace(cues=(Still(), *turn.cues)), world)
    return change.then(partial(_seek_verdict, world=world)).then(scoreboard.catch_up)


def _stage(model: Model, turn: _Turn, world: World) -> Change:
    stage = model.stage
    is_cut_short = any(isinstance(cue, Still) for cue in turn.cues)
    is_busy = turn.wait > 0 or (stage.is_busy and not is_cut_short)
    if turn.scene is not stage.scene or is_busy != stage.is_busy:
        model = model._replace(stage=stage._replace(scene=turn.scene, is_busy=is_busy))
    if (bookmark := model.puzzle.bookmark(turn.scene)) != model.kept.bookmark:
        model = model._replace(kept=model.kept._replace(bookmark=bookmark))
    work = (Work("search", _searching(turn.search, world)),) if turn.search else ()
    return Change(model.saying(turn.message), turn.cues, turn.wait, work)


def _seek_verdict(model: Model, world: World) -> Change:
    """The puzzle's on a finished run, and that of a race."""
    run = model.kept.run
    earlier = (each.state for each in run.earlier())
    search = model.puzzle.verdict(run.state, earlier) if run.standing.is_over else None
    work = (Work("search", _searching(search, world, waits=True)),) if search else ()
    if model.race:
        from shape_arcade.shell.actions import racing

        return Change(model, work=work).then(partial(racing.follow, race=model.race, world=world))
    return Change(model, work=work)


def _searching(search: Search, world: World, waits: bool = False) -> Task[Outcome]:
    """Unless it `waits`, a short search answers within the same frame."""
    if waits:
        yield Pause()
    while True:
        try:
            next(search)
        except StopIteration as end:
            return partial(play, event=Found(end.value), world=world)
        except DamagedLogError:
            return partial(_forget_history, world=world)
        yield Pause()


def _offer_result(model: Model) -> Change:
    """Focus waits for the last move to be seen, so that a stray Enter cannot skip the summary."""
    if model.delayed and not model.stage.is_busy:
        model = model.saying(model.delayed._replace(is_delayed=False))
    if model.stage.is_busy or not model.stage.owes_ending:
        return Change(model)
    ending = celebration() if model.kept.run.standing.status == "won" else (LOSS,)
    stage = model.stage._replace(owes_ending=False)
    return Change(model._replace(stage=stage), (FOCUS_ON_RESULT, *ending))
