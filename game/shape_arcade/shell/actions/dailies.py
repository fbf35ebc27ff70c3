"""Daily puzzles: which are still to play, a day's result, and clearing old runs away."""

from shape_arcade.shell.model import Model, World
from shape_arcade.shell.records.daily_results import DayResult, load_month, merged
from shape_arcade.shell.records.days import month_of, ordinal
from shape_arcade.shell.records.slot import Slot
from shape_arcade.shell.storage.autosave import load_slot, stored_days
from shape_arcade.shell.storage.rows import Saves

_RUNS_KEPT = 14


def up_to_date(model: Model, world: World) -> Model:
    today, slot = world.today(), model.slot

    def is_played(game: str) -> bool:
        is_open = game == slot.listing.name and month_of(slot.day) == month_of(today)
        month = slot.month if is_open else load_month(world.saves, game, month_of(today))
        return today in month and month[today].is_on_time

    to_play = frozenset(
        each.name for each in world.listings if each.has_daily and not is_played(each.name)
    )
    if (today, to_play) == (model.today, model.to_play):
        return model
    return model._replace(today=today, to_play=to_play)


def with_result(slot: Slot, now: int, today: str) -> Slot:
    """A run that passes midnight is on time. So is tomorrow's, from a friend further east."""
    standing = slot.standing
    if not (slot.day and standing.is_over) or slot.run.assisted:
        return slot
    days_late = ordinal(today) - ordinal(slot.day)
    is_on_time = days_late in (-1, 0) or (days_late == 1 and slot.run.started_on == slot.day)
    result = DayResult(now // 1000, standing.score, standing.moves, standing.feat, is_on_time)
    if first := slot.month.get(slot.day):  # whatever the clock says of the two
        result = first._replace(is_on_time=is_on_time)
    return slot._replace(month=merged(slot.month, {slot.day: result}))


def clear_old_runs(saves: Saves, opened: Slot) -> None:
    """A board for every day would fill the storage. Results stay, and so do unfinished days."""
    for day in stored_days(saves, opened.listing)[:-_RUNS_KEPT]:
        if day == opened.day:
            continue
        slot = load_slot(saves, opened.on_day(day))
        if not slot.is_under_way:
            saves.save(f"run/{slot.name}", None)
            if day in slot.month:
                saves.save(f"displaced/{slot.name}", None)
            if slot.best == slot.implied_best:
                saves.save(f"best/{slot.name}", None)
