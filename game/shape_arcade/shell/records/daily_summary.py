"""All of one game's daily puzzles in brief, so that a streak of years takes one small read."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from types import MappingProxyType
from typing import NamedTuple

from shape_arcade.rules.records import Record, as_record, require
from shape_arcade.shell.records.best import Best, decode_best
from shape_arcade.shell.records.daily_results import MonthOfResults
from shape_arcade.shell.records.days import Day

_Days = Mapping[int, int]  # a set of days, as bits: the key says which block of days they are
_BLOCK = 256


class DailySummary(NamedTuple):
    best: Best = Best()
    played: _Days = MappingProxyType({})
    on_time: _Days = MappingProxyType({})

    @property
    def days_played(self) -> int:
        return sum(bits.bit_count() for bits in self.played.values())

    def is_done(self, day: Day) -> bool:
        return self._counts(date.fromisoformat(day).toordinal())

    def streak(self, today: Day) -> int:
        """It is not broken until today has passed unplayed."""
        last = date.fromisoformat(today).toordinal() - (not self.is_done(today))
        length = 0
        while self._counts(last - length):
            length += 1
        return length

    def merged(self, other: "DailySummary") -> "DailySummary":
        played, on_time = _union(self.played, other.played), _union(self.on_time, other.on_time)
        return DailySummary(self.best.merged(other.best), played, on_time)

    def _counts(self, ordinal: int) -> bool:
        block, bit = divmod(ordinal, _BLOCK)
        return bool(self.on_time.get(block, 0) >> bit & 1)


def summary_of(month: MonthOfResults) -> DailySummary:
    best = Best(*map(max, zip(Best(), *month.bests.values(), strict=True)))
    on_time = (day for day, result in month.results.items() if result.is_on_time)
    return DailySummary(best, _as_bits(month.results), _as_bits(on_time))


def encode_summary(summary: DailySummary) -> Record:
    played, on_time = (
        {str(block): f"{bits:x}" for block, bits in days.items()}
        for days in (summary.played, summary.on_time)
    )
    return {**summary.best._asdict(), "played": played, "on_time": on_time}


def decode_summary(record: Record) -> DailySummary:
    return DailySummary(decode_best(record), _days(record, "played"), _days(record, "on_time"))


def _as_bits(days: Iterable[Day]) -> _Days:
    blocks: dict[int, int] = {}
    for day in days:
        block, bit = divmod(date.fromisoformat(day).toordinal(), _BLOCK)
        blocks[block] = blocks.get(block, 0) | 1 << bit
    return blocks


def _union(first: _Days, second: _Days) -> _Days:
    return {**first, **{block: bits | first.get(block, 0) for block, bits in second.items()}}


def _days(record: Record, name: str) -> _Days:
    blocks = {block: str(bits) for block, bits in as_record(record.get(name), name).items()}
    is_whole = all(re.fullmatch("[0-9]{1,5} [0-9a-f]+", " ".join(each)) for each in blocks.items())
    require(is_whole, f"{name} is not a set of days")
    return {int(block): int(bits, 16) for block, bits in blocks.items()}
