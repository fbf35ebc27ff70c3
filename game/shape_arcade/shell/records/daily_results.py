"""A month of one game's daily puzzles: each day's result, and its best."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from shape_arcade.kit.story import LENGTH, SQUARES
from shape_arcade.rules.records import Record, as_list, as_record, as_text, as_whole, require
from shape_arcade.shell.records.best import Best
from shape_arcade.shell.records.days import Day, Month, is_day


class Effort(NamedTuple):
    """What a player has done with a day's puzzle, until it has a result."""

    tries: int = 0  # runs with a move
    hints: int = 0


class Details(NamedTuple):
    mistakes: int | None  # moves that did not count. Unknown for a run from save format 1
    restarts: int
    hints: int
    story: str = ""  # worked out just after the finish; see kit/story.py


class DayResult(NamedTuple):
    finished_at: int  # in seconds since 1970
    score: int
    moves: int
    feat: int
    is_on_time: bool  # played on its own day, so it counts toward the streak
    details: Details | None = None  # save format 1 has none

    @property
    def mistakes(self) -> int | None:
        return self.details.mistakes if self.details else None

    def merged(self, other: "DayResult") -> "DayResult":
        """The earlier finish is the day's result, and any finish on time counts for the streak."""
        return min(self, other, key=_earliest_and_fullest)._replace(
            is_on_time=self.is_on_time or other.is_on_time
        )


def _earliest_and_fullest(result: DayResult) -> tuple[object, ...]:
    return result[:4], not result.details, not (result.details and result.details.story)


class MonthOfResults(NamedTuple):
    results: Mapping[Day, DayResult] = MappingProxyType({})
    bests: Mapping[Day, Best] = MappingProxyType({})
    efforts: Mapping[Day, Effort] = MappingProxyType({})

    def best_on(self, day: Day) -> Best:
        return self.bests.get(day, Best())

    def effort_on(self, day: Day) -> Effort:
        return self.efforts.get(day, Effort())

    def merged(self, other: "MonthOfResults") -> "MonthOfResults":
        results = {**self.results, **other.results}
        for day in self.results.keys() & other.results.keys():
            results[day] = self.results[day].merged(other.results[day])
        bests = {day: best.merged(self.best_on(day)) for day, best in other.bests.items()}
        efforts = {
            day: Effort(*map(max, self.effort_on(day), other.effort_on(day)))
            for day in {*self.efforts, *other.efforts} - results.keys()
        }
        return MonthOfResults(results, {**self.bests, **bests}, efforts)


def encode_month(month: MonthOfResults) -> Record:
    results = sorted(month.results.items())
    return {
        "days": {day[-2:]: [*each[:4], int(each.is_on_time)] for day, each in results},
        "details": {day[-2:]: each.details._asdict() for day, each in results if each.details},
        "bests": {day[-2:]: list(each) for day, each in sorted(month.bests.items())},
        "efforts": {day[-2:]: list(each) for day, each in sorted(month.efforts.items())},
    }


def decode_month(record: Record, month: Month) -> MonthOfResults:
    details = as_record(record.get("details", {}), "details")
    days = _by_day(record.get("days"), "days", month, 5)
    results = {
        day: DayResult(at, score, moves, feat, bool(on_time), _details(details.get(day[-2:])))
        for day, (at, score, moves, feat, on_time) in days.items()
    }
    bests = _by_day(record.get("bests", {}), "bests", month, len(Best._fields))
    efforts = _by_day(record.get("efforts", {}), "efforts", month, len(Effort._fields))
    stored = MonthOfResults(
        bests={day: Best(*numbers) for day, numbers in bests.items()},
        efforts={day: Effort(*numbers) for day, numbers in efforts.items()},
    )
    # A result is a best too. Format 1 left that unsaid.
    implied = {day: Best(each.score) for day, each in results.items() if each.score}
    return MonthOfResults(results, implied).merged(stored)


def _details(value: object) -> Details | None:
    if value is None:
        return None
    record = as_record(value, "details")
    mistakes, story = record.get("mistakes"), as_text(record.get("story"), "story")
    require(len(story) <= LENGTH and set(story) <= SQUARES.keys(), "story is not a row of squares")
    return Details(
        None if mistakes is None else as_whole(mistakes, "mistakes"),
        as_whole(record.get("restarts"), "restarts"),
        as_whole(record.get("hints"), "hints"),
        story,
    )


def _by_day(value: object, name: str, month: Month, length: int) -> dict[Day, list[int]]:
    days = {
        f"{month}-{number}": [as_whole(each, name) for each in as_list(numbers, name)]
        for number, numbers in as_record(value, name).items()
    }
    require(all(map(is_day, days)), "a day is not in its month")
    require(all(len(each) == length for each in days.values()), f"{name} has the wrong length")
    return days
