"""What play does to a day's record: its tries and hints, its result, and that result's story."""

from contextlib import suppress
from functools import partial

from shape_arcade.rules.run import DamagedLogError
from shape_arcade.shell.model import Change, Model, Outcome, Work, World
from shape_arcade.shell.records.daily_results import DayResult, Details, Effort, MonthOfResults
from shape_arcade.shell.records.daily_summary import summary_of
from shape_arcade.shell.records.days import days_between
from shape_arcade.shell.records.kept_run import KeptRun
from shape_arcade.shell.storage.requests import Pause, Task

_STATES_PER_SLICE = 50


def with_effort(model: Model, *, tries: int = 0, hints: int = 0) -> Model:
    day, month = model.slot.day, model.records.month
    if not day or day in month.results:
        return model
    before = month.effort_on(day)
    effort = Effort(before.tries + tries, before.hints + hints)
    return with_month(model, MonthOfResults(efforts={day: effort}))


def finish(model: Model, world: World) -> Change:
    """A run that passes midnight is on time. So is tomorrow's, from a friend further east."""
    kept, day, month = model.kept, model.slot.day, model.records.month
    if not day or kept.assisted:
        return Change(model)
    days_late = days_between(day, model.today)
    is_on_time = days_late in (-1, 0) or (days_late == 1 and kept.started_on == day)
    if first := month.results.get(day):  # whatever the clock says of the two
        again = first._replace(is_on_time=is_on_time)
        return Change(with_month(model, MonthOfResults({day: again})))
    score, _status, moves, feat = kept.run.standing
    tries, hints = month.effort_on(day)
    details = Details(kept.mistakes, max(tries - 1, 0), hints)
    result = DayResult(world.now() // 1000, score, moves, feat, is_on_time, details)
    work = () if kept.run.origins else (Work("story", _telling(kept, result, details)),)
    return Change(with_month(model, MonthOfResults({day: result})), work=work)


def with_month(model: Model, news: MonthOfResults) -> Model:
    game, dailies = model.slot.listing.name, model.player.dailies
    summary = dailies[game].merged(summary_of(news))
    return model._replace(
        records=model.records._replace(month=model.records.month.merged(news)),
        player=model.player._replace(dailies={**dailies, game: summary}),
    )


def _telling(kept: KeptRun, result: DayResult, details: Details) -> Task[Outcome]:
    """In slices, as a long run takes a while to replay."""
    states = [kept.run.state]
    with suppress(DamagedLogError):
        for earlier in kept.run.earlier():
            if len(states) % _STATES_PER_SLICE == 1:
                yield Pause()
            states.append(earlier.state)
        details = details._replace(story=kept.slot.listing.puzzle.story(states[::-1]))
    return partial(_told, kept=kept, result=result._replace(details=details))


def _told(model: Model, kept: KeptRun, result: DayResult) -> Change:
    is_there = model.slot == kept.slot and kept.slot.day in model.records.month.results
    return Change(with_month(model, MonthOfResults({kept.slot.day: result})) if is_there else model)
