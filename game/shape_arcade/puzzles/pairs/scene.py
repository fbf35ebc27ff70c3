"""What the rules do not know: the selection, a drag, and a finished board of Practice."""

from typing import Literal, NamedTuple

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.pairs.state import State


class Row(NamedTuple):
    """A piece or a silhouette."""

    side: Literal["source", "target"]
    form: str

    @property
    def zone(self) -> str:
        return f"{self.side}-{self.form}"

    @property
    def selector(self) -> str:
        return f"[data-{self.side}={self.form}]"


class Grip(NamedTuple):
    row: Row
    size: float
    selected_before: str | None
    is_lifted: bool = False
    over: Row | None = None  # one of the other column


class Scene(NamedTuple):
    selected: str | None = None  # a piece
    waiting: str | None = None  # in Practice, a silhouette that was chosen first
    wobbled: Pair | None = None  # in Practice, the wrong pair just tried
    grip: Grip | None = None
    dropped: Row | None = None  # what has just left the hand, until that is shown
    cursor: Cell = (0, 0)  # the board's one tab stop: a visible row, and 0 or 1 for the column
    finished: State | None = None  # Practice shows this board until the next is asked for

    @property
    def held(self) -> Row | None:
        return self.grip.row if self.grip and self.grip.is_lifted else None

    def on_show(self, state: State) -> State:
        return self.finished or state
