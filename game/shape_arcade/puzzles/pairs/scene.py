"""What the rules do not know: the selection, a drag, and a finished board of Practice."""

from typing import NamedTuple

from shape_arcade.kit.inputs import Point
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.pairs.state import State


class Gesture(NamedTuple):
    zone: str
    start: Point
    size: float
    held: str | None = None
    over: str | None = None


class Scene(NamedTuple):
    selected: str | None = None  # a piece
    waiting: str | None = None  # in Practice, a silhouette that was chosen first
    gesture: Gesture | None = None
    dropped: str | None = None  # the piece that has just left the hand, until that is shown
    cursor: Cell = (0, 0)  # the board's one tab stop: a visible row, and 0 or 1 for the column
    finished: State | None = None  # Practice shows this board until the next is asked for

    def on_show(self, state: State) -> State:
        return self.finished or state
