"""What the player is in the middle of doing."""

from typing import NamedTuple

from shape_arcade.kit.inputs import Press
from shape_arcade.kit.status import Remark
from shape_arcade.puzzles.grid.controls.aiming import Grip
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.grid.moves import Action, Place
from shape_arcade.rules.grid.state import Power

DOCK_ZONES = {"dock-0": 0, "dock-1": 1, "dock-2": 2}


class Hand(NamedTuple):
    cursor: Cell  # where the keys are on the board
    position: int | None = None  # the dock piece that is chosen or held
    aim: Cell | None = None  # that piece's top left, or the Eraser's block
    grip: Grip | None = None
    press: Press | None = None
    was_chosen: bool = False  # before this press, so a tap puts the piece back
    power: Power | None = None
    color: int | None = None  # the Wave's first colour
    is_stepping: bool = False  # the step keys have been used with this piece
    advice: Place | None = None  # the hint on show, which keys and taps go to first

    def emptied(self) -> "Hand":
        return Hand(self.cursor, advice=self.advice)

    def holding(self, position: int) -> "Hand":
        return self.emptied()._replace(position=position)

    @property
    def advised_aim(self) -> Cell | None:
        return self.advice.cell if self.advice and self.advice.position == self.position else None


class Intent(NamedTuple):
    hand: Hand
    action: Action | None = None
    remark: Remark | None = None
