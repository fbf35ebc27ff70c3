"""A run as the arcade keeps it: with an ID, and the facts that stand beside its moves."""

from types import MappingProxyType
from typing import NamedTuple

from shape_arcade.kit.listing import GameEvent, GameMove, GameState
from shape_arcade.rules.interface import Seed
from shape_arcade.rules.records import Record
from shape_arcade.rules.run import Run
from shape_arcade.shell.records.days import Day
from shape_arcade.shell.records.slot import Slot

GameRun = Run[GameState, GameMove, GameEvent]


class RunRef(NamedTuple):
    """Enough to find a run, or to deal it if it was never touched."""

    slot: Slot
    seed: Seed
    id: str


class KeptRun(NamedTuple):
    id: str
    slot: Slot
    run: GameRun
    assisted: bool = False
    is_warned: bool = False  # that help would make it assisted
    played_ms: int = 0
    started_on: Day = ""  # the day of its first move, by the player's calendar
    played_on: Day = ""  # and of its last
    played_at: int = 0  # orders the runs: a time in milliseconds, but it never goes back
    record_score: int = 0  # what it last raised its slot's best to
    awards: frozenset[str] = frozenset()
    bookmark: Record = MappingProxyType({})
    rival: str = ""  # in a race, the code of the other run

    @property
    def ref(self) -> RunRef:
        return RunRef(self.slot, self.run.seed, self.id)

    @property
    def is_untouched(self) -> bool:
        """Its seed alone says all there is to say of it."""
        facts = self.assisted, self.is_warned, self.bookmark, self.rival
        return not (self.run.has_move or any(facts))

    @property
    def is_under_way(self) -> bool:
        return bool(self.run.cursor or self.run.origins) and not self.run.standing.is_over

    @property
    def mistakes(self) -> int | None:
        """Moves that did not count. Unknown if the log does not reach back to the deal."""
        return None if self.run.origins else self.run.cursor - self.run.standing.moves

    @property
    def is_resumable(self) -> bool:
        return self.is_under_way and self.slot.is_listed

    @property
    def may_become_assisted(self) -> bool:
        return not self.assisted and self.slot.may_be_assisted

    def supersedes(self, other: "KeptRun") -> bool:
        """Whether this is the same run, and has all the moves that the other has."""
        ours, theirs = self.run, other.run
        if self.ref != other.ref or (theirs.has_move and ours.origins != theirs.origins):
            return False
        if ours.moves == theirs.moves and ours.origins == theirs.origins:
            return (self.assisted, self.played_at) >= (other.assisted, other.played_at)
        return ours.moves[: len(theirs.moves)] == theirs.moves


def dealt(ref: RunRef) -> KeptRun:
    slot = ref.slot
    return KeptRun(ref.id, slot, Run.dealt(slot.listing.puzzle.rules, slot.options, ref.seed))
