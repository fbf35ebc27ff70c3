"""What the rules do not know: the piece in hand, a hint, and the way out of a lost run."""

from math import dist
from typing import NamedTuple

from shape_arcade.kit.inputs import Drag, Drop, Point
from shape_arcade.kit.status import StatusMessage
from shape_arcade.rules.cells import Cell, shifted
from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.game import piece_at
from shape_arcade.rules.grid.hints.findings import Verdict
from shape_arcade.rules.grid.hints.rescue import Rescue
from shape_arcade.rules.grid.masks import cells_in, extent
from shape_arcade.rules.grid.moves import Move, Place
from shape_arcade.rules.grid.state import Power, State

DOCK_ZONES = {"dock-0": 0, "dock-1": 1, "dock-2": 2}


class Grip(NamedTuple):
    """A piece in the hand, as it was measured at the press."""

    cell_size: float
    grab: Point  # the pointer, from the top left of the piece at board size
    dock_scale: float
    lift: float

    def corner_at(self, pointer: Drag | Drop) -> tuple[float, float]:
        """The row and column of the piece's top left."""
        board = pointer.landmarks["board"]
        return (
            (pointer.at.y - self.grab.y - board.top) / self.cell_size,
            (pointer.at.x - self.grab.x - board.left) / self.cell_size,
        )


class Hand(NamedTuple):
    """What the player is in the middle of doing."""

    cursor: Cell  # where the keys are on the board
    position: int | None = None  # the dock piece that is chosen or held
    aim: Cell | None = None  # that piece's top left, or the Eraser's block
    tick: Cell | None = None  # a tap here places it, and a tap anywhere else moves its shadow
    follows_mouse: bool = False
    grip: Grip | None = None
    before_grip: "Hand | None" = None
    power: Power | None = None
    color: int | None = None  # the Wave's first colour
    is_stepping: bool = False  # the step keys have been used with this piece
    advice: Place | None = None  # the hint on show, which keys and taps go to first
    rescue: Rescue | None = None  # or the use of a power-up that it marks

    def emptied(self) -> "Hand":
        return Hand(self.cursor, advice=self.advice, rescue=self.rescue)

    def holding(self, position: int) -> "Hand":
        return self.emptied()._replace(position=position)

    def ungripped(self) -> "Hand":
        """As it was before the press, but for a hint that has come since."""
        before = self.before_grip
        return before._replace(advice=self.advice, rescue=self.rescue) if before else self

    def aiming(self, piece: Blocks, aim: Cell, near: Cell | None = None) -> "Hand":
        """The tick goes on the block nearest to `near`, or else to the piece's middle."""
        height, width = extent(piece.filled)
        middle = near or (aim[0] + (height - 1) / 2, aim[1] + (width - 1) / 2)
        blocks = (shifted(aim, cell) for cell in cells_in(piece.filled))
        tick = min(blocks, key=lambda cell: dist(cell, middle))
        return self._replace(cursor=aim, aim=aim, tick=tick, follows_mouse=False)

    @property
    def advised_aim(self) -> Cell | None:
        return self.advice.cell if self.advice and self.advice.position == self.position else None


class Intent(NamedTuple):
    hand: Hand
    move: Move | None = None
    message: StatusMessage | None = None


class Scene(NamedTuple):
    hand: Hand
    verdict: Verdict | None = None  # on a lost run, once it is found
    step: int | None = None  # how many of its placements are shown, while stepping through them
    slip: tuple[float, float] = (0, 0)  # rows and columns from a dropped piece to its place

    def on_show(self, state: State) -> tuple[State, Hand]:
        """The board and the hint that the player sees. On the way out, they are not the run's."""
        if self.verdict is None or self.step is None:
            return state, self.hand
        advice = next(iter(self.verdict.places[self.step :]), None)
        shown = self.verdict.states[self.step]._replace(outcome=state.outcome)
        return shown, Hand(self.hand.cursor, advice=advice)


def chosen_piece(state: State, hand: Hand) -> Blocks | None:
    return None if hand.position is None else piece_at(state, hand.position)
