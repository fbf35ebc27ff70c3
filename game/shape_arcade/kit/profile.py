"""A game's profile is what outlasts its runs: medals, unlocks, results."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar

from shape_arcade.kit.cues import Cue
from shape_arcade.kit.modes import Context
from shape_arcade.kit.status import Remark
from shape_arcade.kit.tree import Node
from shape_arcade.rules.records import Record

State = TypeVar("State")
Profile = TypeVar("Profile")


class Recorded(NamedTuple, Generic[Profile]):
    profile: Profile
    remark: Remark | None = None  # shown in place of the move's own, and spoken after it
    cues: tuple[Cue, ...] = ()


class Keeper(ABC, Generic[State, Profile]):
    empty: Profile

    @abstractmethod
    def record(self, before: State, state: State, context: Context, now: int) -> Recorded[Profile]:
        """Called when a run changes, and with `before` as `state` when it comes on screen."""

    @abstractmethod
    def merge(self, first: Profile, second: Profile) -> Profile:
        """All that either holds, without doubles."""

    @abstractmethod
    def awards(self, kept: Profile) -> frozenset[object]:
        """Its medals, unlocks and rankings, so that an import can count what it added."""

    @abstractmethod
    def themes(self, kept: Profile) -> frozenset[str]:
        """Those of its listing's prizes that are won."""

    @abstractmethod
    def showcase(self, kept: Profile) -> Node:
        """What the statistics show of it."""

    @abstractmethod
    def encode(self, kept: Profile) -> Record: ...

    @abstractmethod
    def decode(self, record: Record) -> Profile: ...
