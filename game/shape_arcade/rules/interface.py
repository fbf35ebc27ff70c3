"""What every game's rules offer."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from shape_arcade.rules.records import Record

State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")

Options = Mapping[str, str]
Seed = int | str  # a number, or the name of a deal that a game has laid out by itself
Status = Literal["playing", "stuck", "won", "lost"]

DAILY = "daily"  # the option that a daily puzzle has beside its own; its value is the date


class IllegalMove(ValueError):  # noqa: N818 (it names what is wrong, as KeyError does)
    """The rules refuse a move, or its text is not one. The message says why."""


class Step(NamedTuple, Generic[State, Event]):
    """The state after a move, and what happened on the way there, in order."""

    state: State
    events: tuple[Event, ...] = ()


class Standing(NamedTuple):
    score: int
    status: Status
    moves: int  # as the player counts them
    feat: int = 0  # the game's own record, such as the longest combo

    @property
    def is_over(self) -> bool:
        return self.status in ("won", "lost")


def _never(move: object) -> bool:
    return False


class Rules(NamedTuple, Generic[State, Move, Event]):
    """States are frozen and hashable. `str(move)` is a move's text, and has no spaces."""

    new: Callable[[Options, Seed], State]
    legal_moves: Callable[[State], Sequence[Move]]  # all that `apply` takes, in a fixed order
    apply: Callable[[State, Move], Step[State, Event]]  # raises IllegalMove
    standing: Callable[[State], Standing]
    parse_move: Callable[[str], Move]  # raises IllegalMove
    encode: Callable[[State], Record]
    decode: Callable[[Options, Record], State]  # of this or any earlier release; raises RecordError
    # An aside, such as paying for a hint, leaves the position as it is. Undo passes over it.
    is_aside: Callable[[Move], bool] = _never
    # Every move of any position. A link writes a move as its place here, or else as its place
    # among the legal ones. People keep links, so that order must never change.
    all_moves: Callable[[], Sequence[Move]] | None = None
    pace: Callable[[State], int] | None = None  # the moves that a race counts, if not all
