"""A race: reading its rival, telling of its start and its finish, and tracing the player's run."""

from contextlib import suppress

from shape_arcade.kit.cues import Focus
from shape_arcade.kit.language import _
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.widgets import celebration
from shape_arcade.rules.run_code import CodeError
from shape_arcade.shell.actions.run_links import NoReplayError, played_through, read_run
from shape_arcade.shell.model import Change, Model, Outcome, Work, World
from shape_arcade.shell.records.kept_run import KeptRun
from shape_arcade.shell.records.race import Race
from shape_arcade.shell.storage.reader import Reader
from shape_arcade.shell.storage.requests import Task
from shape_arcade.shell.views import race as race_view


def load(kept: KeptRun, code: str, reader: Reader, world: World) -> Task[Race | None]:
    try:
        return Race((yield from read_run(kept.slot, kept.run.seed, code, world)))
    except CodeError:
        reader.tell(_("This race’s rival is damaged, so the run plays on without one."))
        return None


def introduce(model: Model, race: Race) -> Change:
    """The puzzle's own opening stays, as whoever follows a link may be new to it."""
    sentences = race_view.target(race), model.puzzle.race_caveat() or model.status.text
    spoken = model.status.text if model.puzzle.race_caveat() else model.status.unseen
    return Change(model.saying(StatusMessage(" ".join(sentences), "tip", spoken)))


def follow(model: Model, race: Race, world: World) -> Change:
    """After any change to the run."""
    run = model.kept.run
    if run.standing.is_over:
        return trace_own(model, world)
    if not (race.is_at_line(run) and run.cursor):
        return Change(model)
    lead = run.standing.score - race.rival.score
    news = StatusMessage(race_view.verdict(lead), "good" if lead > 0 else "tip")
    return Change(model.adding(news), celebration() if lead > 0 else ())


def trace_own(model: Model, world: World) -> Change:
    is_known = model.race is None or model.race.traced is model.kept.run
    return Change(model, work=() if is_known else (Work("race", _tracing(model.kept, world)),))


def _tracing(kept: KeptRun, world: World) -> Task[Outcome]:
    own = None
    with suppress(NoReplayError):
        own = (yield from played_through(kept, world)).timeline

    def traced(model: Model) -> Change:
        if model.race is None or model.kept.run is not kept.run:
            return Change(model)
        is_shown = not (model.stage.is_busy or model.panel)
        cues = (Focus(".result .primary", scrolls=False),) if is_shown else ()
        return Change(model._replace(race=model.race._replace(traced=kept.run, own=own)), cues)

    return traced
