"""A game's profile is what outlasts its runs: medals, unlocks, top tens."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar

from shape_arcade.kit.cues import Cue
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.tree import Node
from shape_arcade.rules.interface import Options
from shape_arcade.rules.records import Record

Profile = TypeVar("Profile")


class Context(NamedTuple):
    """What the shell knows about the run on screen."""

    options: Options
    assisted: bool
    played_ms: int
    awards: frozenset[str]  # those that this run has put in the profile
    profile: object  # of the game's own type; None if it keeps none


class Recorded(NamedTuple):
    profile: object
    awards: frozenset[str] = frozenset()
    message: StatusMessage | None = None  # shown in place of the move's own, and spoken after it
    cues: tuple[Cue, ...] = ()


class Place(NamedTuple):
    options: Options
    label: str


class ProfileStore(ABC, Generic[Profile]):
    """Kept apart from the puzzle, so that panels can read a profile without loading its game."""

    empty: Profile

    @abstractmethod
    def merge(self, first: Profile, second: Profile) -> Profile:
        """All that either holds, without doubles."""

    @abstractmethod
    def awards(self, kept: Profile) -> frozenset[object]:
        """Its medals, unlocks and rankings, so that an import can count what it added."""

    def themes(self, kept: Profile) -> frozenset[str]:
        """Those of its listing's prizes that are won."""
        return frozenset()

    def place_in(self, kept: Profile, mode: str) -> Place | None:
        """Where the player has got to in a mode, such as its next stage."""
        return None

    @abstractmethod
    def showcase(self, kept: Profile) -> Node:
        """What the statistics show of it."""

    @abstractmethod
    def encode(self, kept: Profile) -> Record: ...

    @abstractmethod
    def decode(self, record: Record) -> Profile: ...
