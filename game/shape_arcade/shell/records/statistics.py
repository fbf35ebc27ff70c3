"""A game's statistics. They stay the same size however long it is played, and merge safely."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from shape_arcade.rules.records import Record, as_list, as_record, as_text, as_whole

RECENT_RUNS = 20


class Score(NamedTuple):
    started_at: int  # with the slot, this tells one run from another
    slot: str
    score: int


class History(NamedTuple):
    # Each device counts its own runs, so merging by the higher count adds up without doubles.
    runs: Mapping[str, int] = MappingProxyType({})
    feat: int = 0  # the longest cascade or combo
    recent: tuple[Score, ...] = ()  # the oldest first

    def counting_run(self, device: str) -> "History":
        return self._replace(runs={**self.runs, device: self.runs.get(device, 0) + 1})

    def noting(self, *scores: Score) -> "History":
        """A run that is noted twice keeps its higher score."""
        by_run = {each[:2]: each for each in sorted((*self.recent, *scores))}
        return self._replace(recent=tuple(by_run.values())[-RECENT_RUNS:])

    def merged(self, other: "History") -> "History":
        devices = sorted({*self.runs, *other.runs})
        runs = {each: max(self.runs.get(each, 0), other.runs.get(each, 0)) for each in devices}
        return History(runs, max(self.feat, other.feat), self.recent).noting(*other.recent)


def encode_history(history: History) -> Record:
    recent = [each._asdict() for each in history.recent]
    return {"runs": dict(history.runs), "feat": history.feat, "recent": recent}


def decode_history(record: Record) -> History:
    runs = as_record(record.get("runs"), "runs")
    recent = (as_record(each, "a score") for each in as_list(record.get("recent"), "recent"))
    counts = {device: as_whole(count, "a count of runs") for device, count in runs.items()}
    return History(counts, as_whole(record.get("feat"), "feat")).noting(*map(_score, recent))


def _score(record: Record) -> Score:
    return Score(
        as_whole(record.get("started_at"), "started_at"),
        as_text(record.get("slot"), "slot"),
        as_whole(record.get("score"), "score"),
    )
