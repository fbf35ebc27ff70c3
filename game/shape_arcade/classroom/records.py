"""What is known of a class: each child's lessons, and the tallies that the table is drawn from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from shape_arcade.rules.pairs.lessons.plan import SHAPES, TASKS, Task
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.records import (
    Record,
    RecordError,
    as_choice,
    as_record,
    as_text,
    as_whole,
    require,
)
from shape_arcade.shell.records.days import Day, is_day

ALL_TASKS = "all"
LONGEST_NAME = 40
RECENT = 10  # tries of a shape, or lessons, by which a child is judged
_LEAST_FOR_A_TREND = 4
_SHAPES = frozenset(SHAPES)


class Sitting(NamedTuple):
    """One child's go at one lesson."""

    at: int  # milliseconds since 1970
    day: Day
    task: Task
    tries: str  # the first of each piece, as moves

    @property
    def pairs(self) -> list[Pair]:
        return [Pair(*each.split(">")) for each in self.tries.split()]


Log = Mapping[str, Sitting]  # by a random ID, so that merging twice counts once


class Score(NamedTuple):
    right: int = 0  # the first time
    tries: int = 0

    @property
    def percent(self) -> int:
        return 100 * self.right // max(self.tries, 1)

    @property
    def is_weak(self) -> bool:
        return bool(self.tries) and self.percent < 75


class Tally(NamedTuple):
    lessons: int
    outcomes: Mapping[str, str]  # of each shape's latest tries, in order: 1 for right, 0 for wrong
    mix_ups: Mapping[str, int]  # in the recent lessons, by the two shapes in their order as a move

    def score(self, shape: str) -> Score:
        return _score(self.outcomes.get(shape, "")[-RECENT:])

    def trend(self, shape: str) -> int:
        """1 or -1 if the later half of the tries is better or worse by a quarter or more."""
        outcomes = self.outcomes.get(shape, "")
        half = len(outcomes) // 2
        gain = outcomes[-half:].count("1") - outcomes[:half].count("1")
        is_clear = len(outcomes) >= _LEAST_FOR_A_TREND and 4 * abs(gain) >= half
        return (1 if gain > 0 else -1) if is_clear else 0

    @property
    def overall(self) -> Score:
        return _score("".join(each[-RECENT:] for each in self.outcomes.values()))

    @property
    def weak_shapes(self) -> list[str]:
        """The weakest first."""
        weak = (each for each in self.outcomes if self.score(each).is_weak)
        return sorted(weak, key=lambda each: self.score(each).percent)


Tallies = Mapping[str, Tally]  # by task, and for all of them


def in_order(log: Log, task: str) -> list[Sitting]:
    return sorted(each for each in log.values() if task in (each.task, ALL_TASKS))


def score_of(sitting: Sitting) -> Score:
    pairs = sitting.pairs
    return Score(sum(source == target for source, target in pairs), len(pairs))


def tallies_of(log: Log) -> Tallies:
    by_task = {task: in_order(log, task) for task in (ALL_TASKS, *TASKS)}
    return {task: _tally(sittings) for task, sittings in by_task.items() if sittings}


def commonest(mix_ups: Iterable[Mapping[str, int]], count: int) -> list[tuple[Pair, int]]:
    total: Counter[str] = Counter()
    for each in mix_ups:
        total.update(each)
    return [(Pair(*text.split(">")), times) for text, times in total.most_common(count)]


def merged(ours: Log, theirs: Log) -> Log:
    """A lesson may have been exported half way through, so the longer copy is kept."""
    longer = {
        key: each
        for key, each in theirs.items()
        if key not in ours or len(each.tries) > len(ours[key].tries)
    }
    return {**ours, **longer}


def _tally(sittings: list[Sitting]) -> Tally:
    outcomes: dict[str, str] = {}
    for source, target in (pair for each in sittings for pair in each.pairs):
        outcomes[source] = f"{outcomes.get(source, '')}{source == target:d}"[-2 * RECENT :]
    wrong = (
        sorted(pair) for each in sittings[-RECENT:] for pair in each.pairs if pair[0] != pair[1]
    )
    return Tally(len(sittings), outcomes, dict(Counter(map(">".join, wrong))))


def _score(outcomes: str) -> Score:
    return Score(outcomes.count("1"), len(outcomes))


def encode_log(log: Log) -> Record:
    return {"lessons": {key: each._asdict() for key, each in log.items()}}


def decode_log(record: Record) -> Log:
    lessons = as_record(record.get("lessons"), "lessons")
    return {key: _sitting(as_record(each, "a lesson")) for key, each in lessons.items()}


def _sitting(record: Record) -> Sitting:
    day, tries = as_text(record.get("day"), "day"), as_text(record.get("tries"), "tries")
    require(is_day(day), "day is not a date")
    require(
        bool(tries.strip()) and all(map(_is_pair, tries.split())),
        "tries is not a list of pairs of shapes",
    )
    return Sitting(
        as_whole(record.get("at"), "at"), day, as_choice(record.get("task"), "task", TASKS), tries
    )


def _is_pair(text: str) -> bool:
    source, _mark, target = text.partition(">")
    return source in _SHAPES and target in _SHAPES


def encode_tallies(tallies: Tallies) -> Record:
    return {"tasks": {task: each._asdict() for task, each in tallies.items()}}


def decode_tallies(record: Record) -> Tallies:
    tasks = as_record(record.get("tasks"), "tasks")
    return {task: _decoded_tally(as_record(each, "a tally")) for task, each in tasks.items()}


def _decoded_tally(record: Record) -> Tally:
    outcomes, mix_ups = (as_record(record.get(name), name) for name in ("outcomes", "mix_ups"))
    require(outcomes.keys() <= _SHAPES and all(map(_is_pair, mix_ups)), "it names an unknown shape")
    return Tally(
        as_whole(record.get("lessons"), "lessons"),
        {shape: str(each) for shape, each in outcomes.items()},
        {pair: as_whole(times, "a count") for pair, times in mix_ups.items()},
    )


def decode_name(record: Record) -> str:
    name = record.get("name", "")
    if not isinstance(name, str):
        raise RecordError("name is not text")
    return name[:LONGEST_NAME]
