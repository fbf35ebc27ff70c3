"""The results of a game's daily puzzles, stored a month to a record, and the streak they make."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from shape_arcade.rules.records import Record, as_list, as_record, as_whole, require
from shape_arcade.shell.records.days import Day, Month, is_day, ordinal
from shape_arcade.shell.storage.rows import Saves


class DayResult(NamedTuple):
    finished_at: int  # in seconds since 1970
    score: int
    moves: int
    feat: int
    is_on_time: bool  # played on its own day, so it counts toward the streak


Results = Mapping[Day, DayResult]


def merged(first: Results, second: Results) -> Results:
    """The earlier finish is the day's result, and any finish on time counts for the streak."""
    results = {**first, **second}
    for day in first.keys() & second.keys():
        is_on_time = first[day].is_on_time or second[day].is_on_time
        results[day] = min(first[day], second[day])._replace(is_on_time=is_on_time)
    return results


def streak(results: Results, today: Day) -> int:
    """It is not broken until today has passed unplayed."""
    played = {ordinal(day) for day, result in results.items() if result.is_on_time}
    last = ordinal(today) - (ordinal(today) not in played)
    length = 0
    while last - length in played:
        length += 1
    return length


def month_key(game: str, month: Month) -> str:
    return f"days/{game}/{month}"


def stored_months(saves: Saves, game: str) -> list[Month]:
    prefix = month_key(game, "")
    months = (key.removeprefix(prefix) for key in saves.names() if key.startswith(prefix))
    return sorted(month for month in months if is_day(f"{month}-01"))


def load_month(saves: Saves, game: str, month: Month) -> Results:
    return saves.load(month_key(game, month), partial(_decode, month)) or {}


def load_all(saves: Saves, game: str) -> Results:
    months = (load_month(saves, game, month) for month in stored_months(saves, game))
    return {day: result for month in months for day, result in month.items()}


def save_month(saves: Saves, game: str, month: Month, results: Results) -> None:
    """Tersely: ten years of three puzzles a day must fit in a megabyte."""
    days = {day[-2:]: list(map(int, result)) for day, result in sorted(results.items())}
    saves.save(month_key(game, month), {"days": days})


def _decode(month: Month, record: Record) -> Results:
    days = {f"{month}-{date}": each for date, each in as_record(record.get("days"), "days").items()}
    require(all(map(is_day, days)), "a day is not in its month")
    return {day: _result(as_list(fields, "a result")) for day, fields in days.items()}


def _result(fields: list[object]) -> DayResult:
    require(len(fields) == len(DayResult._fields), "a result does not have five parts")
    finished_at, score, moves, feat = (as_whole(each, "a result") for each in fields[:-1])
    return DayResult(finished_at, score, moves, feat, bool(as_whole(fields[-1], "on time", 1)))
