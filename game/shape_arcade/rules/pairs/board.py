"""The one reducer behind drag, click and keys."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from shape_arcade.rules.interface import Step
from shape_arcade.rules.pairs.layouts import DEFAULT, Layout, layout_after

POINTS_PER_PAIR = 200
MISTAKES_TO_LOSE = 2


class Attempt(NamedTuple):
    source: str
    target: str


@dataclass(frozen=True)
class State:
    layout: Layout = DEFAULT
    matched: tuple[str, ...] = ()
    selected: str | None = None
    mistakes: tuple[Attempt, ...] = ()

    @property
    def sources(self) -> tuple[str, ...]:
        return tuple(form for form in self.layout.sources if form not in self.matched)

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple(form for form in self.layout.targets if form not in self.matched)

    @property
    def score(self) -> int:
        return POINTS_PER_PAIR * len(self.matched)

    @property
    def is_won(self) -> bool:
        return len(self.matched) == len(self.layout.sources)

    @property
    def is_lost(self) -> bool:
        return len(self.mistakes) == MISTAKES_TO_LOSE

    @property
    def is_over(self) -> bool:
        return self.is_won or self.is_lost


@dataclass(frozen=True)
class ChooseSource:
    form: str


@dataclass(frozen=True)
class ChooseTarget:
    form: str


@dataclass(frozen=True)
class Restart:
    pass


@dataclass(frozen=True)
class Shuffle:
    pass


Action = ChooseSource | ChooseTarget | Restart | Shuffle


@dataclass(frozen=True)
class Selected:
    form: str


@dataclass(frozen=True)
class Matched:
    form: str


@dataclass(frozen=True)
class Missed:
    attempt: Attempt


@dataclass(frozen=True)
class MissedAgain:
    attempt: Attempt


@dataclass(frozen=True)
class NothingSelected:
    pass


Event = Selected | Matched | Missed | MissedAgain | NothingSelected


def reduce(state: State, action: Action) -> Step[State, Event]:
    match action:
        case Restart():
            return Step(State(state.layout))
        case _ if state.is_over:
            return Step(state)
        case Shuffle():
            return Step(State(layout_after(state.layout)))
        case ChooseSource(form) if form in state.sources:
            return _choose_source(state, form)
        case ChooseTarget(form) if form in state.targets:
            return _choose_target(state, form)
    return Step(state)


def _choose_source(state: State, source: str) -> Step[State, Event]:
    if source == state.selected:
        return Step(state)
    return Step(replace(state, selected=source), (Selected(source),))


def _choose_target(state: State, target: str) -> Step[State, Event]:
    if state.selected is None:
        return Step(state, (NothingSelected(),))
    if target == state.selected:
        matched = (*state.matched, target)
        return Step(replace(state, matched=matched, selected=None), (Matched(target),))
    attempt = Attempt(state.selected, target)
    if attempt in state.mistakes:
        return Step(state, (MissedAgain(attempt),))
    return Step(replace(state, mistakes=(*state.mistakes, attempt)), (Missed(attempt),))
