"""A month of one game's daily puzzles: each day's result, and its best."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from shape_arcade.rules.records import Record, as_list, as_record, as_whole, require
from shape_arcade.shell.records.best import Best
from shape_arcade.shell.records.days import Day, Month, is_day


class DayResult(NamedTuple):
    finished_at: int  # in seconds since 1970
    score: int
    moves: int
    feat: int
    is_on_time: bool  # played on its own day, so it counts toward the streak


class MonthOfResults(NamedTuple):
    results: Mapping[Day, DayResult] = MappingProxyType({})
    bests: Mapping[Day, Best] = MappingProxyType({})

    def best_on(self, day: Day) -> Best:
        return self.bests.get(day, Best())

    def merged(self, other: "MonthOfResults") -> "MonthOfResults":
        """The earlier finish is the day's result, and any finish on time counts for the streak."""
        results = {**self.results, **other.results}
        for day in self.results.keys() & other.results.keys():
            first, second = sorted((self.results[day], other.results[day]))
            results[day] = first._replace(is_on_time=first.is_on_time or second.is_on_time)
        bests = {day: best.merged(self.best_on(day)) for day, best in other.bests.items()}
        return MonthOfResults(results, {**self.bests, **bests})


def encode_month(month: MonthOfResults) -> Record:
    return {
        "days": {day[-2:]: list(map(int, each)) for day, each in sorted(month.results.items())},
        "bests": {day[-2:]: list(each) for day, each in sorted(month.bests.items())},
    }


def decode_month(record: Record, month: Month) -> MonthOfResults:
    days = _by_day(record.get("days"), "days", month, len(DayResult._fields))
    results = {
        day: DayResult(at, score, moves, feat, bool(on_time))
        for day, (at, score, moves, feat, on_time) in days.items()
    }
    stored = _by_day(record.get("bests", {}), "bests", month, len(Best._fields))
    bests = MonthOfResults(bests={day: Best(*numbers) for day, numbers in stored.items()})
    # A result is a best too. Format 1 left that unsaid.
    implied = {day: Best(each.score) for day, each in results.items() if each.score}
    return MonthOfResults(results, implied).merged(bests)


def _by_day(value: object, name: str, month: Month, length: int) -> dict[Day, list[int]]:
    days = {
        f"{month}-{number}": [as_whole(each, name) for each in as_list(numbers, name)]
        for number, numbers in as_record(value, name).items()
    }
    require(all(map(is_day, days)), "a day is not in its month")
    require(all(len(each) == length for each in days.values()), f"{name} has the wrong length")
    return days
