"""A game's statistics. They stay the same size however long it is played, and merge safely."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from shape_arcade.rules.records import Record, as_list, as_record, as_text, as_whole

RECENT_RUNS = 20


class Score(NamedTuple):
    ended_at: int  # a time in milliseconds, but always after the score before it
    run: str
    score: int


class Statistics(NamedTuple):
    # Each device counts its own runs, so merging by the higher count adds up without doubles.
    runs: Mapping[str, int] = MappingProxyType({})
    feat: int = 0  # the longest cascade or combo
    recent: tuple[Score, ...] = ()  # in the order in which they ended

    def counting_run(self, device: str) -> "Statistics":
        return self._replace(runs={**self.runs, device: self.runs.get(device, 0) + 1})

    def noting(self, run: str, score: int, now: int) -> "Statistics":
        if any((each.run, each.score) == (run, score) for each in self.recent):
            return self
        ended_at = max([now, *(each.ended_at + 1 for each in self.recent)])
        return self._replace(recent=_latest((*self.recent, Score(ended_at, run, score))))

    def merged(self, other: "Statistics") -> "Statistics":
        devices = sorted({*self.runs, *other.runs})
        runs = {each: max(self.runs.get(each, 0), other.runs.get(each, 0)) for each in devices}
        return Statistics(runs, max(self.feat, other.feat), _latest(self.recent + other.recent))


def _latest(scores: Iterable[Score]) -> tuple[Score, ...]:
    """A run that ended twice counts once, as it last ended."""
    by_run = {each.run: each for each in sorted(scores)}
    return tuple(sorted(by_run.values())[-RECENT_RUNS:])


def encode_statistics(statistics: Statistics) -> Record:
    recent = [each._asdict() for each in statistics.recent]
    return {"runs": dict(statistics.runs), "feat": statistics.feat, "recent": recent}


def decode_statistics(record: Record) -> Statistics:
    runs = as_record(record.get("runs"), "runs")
    recent = (as_record(each, "a score") for each in as_list(record.get("recent"), "recent"))
    counts = {device: as_whole(count, "a count of runs") for device, count in runs.items()}
    return Statistics(counts, as_whole(record.get("feat"), "feat"), _latest(map(_score, recent)))


def _score(record: Record) -> Score:
    return Score(
        as_whole(record.get("ended_at"), "ended_at"),
        as_text(record.get("run"), "run"),
        as_whole(record.get("score"), "score"),
    )
