"""What a hint and a verdict find. The searches themselves are loaded when first used."""

from typing import Literal, NamedTuple

from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.clearing import Clears
from shape_arcade.rules.grid.hints.rescue import Rescue
from shape_arcade.rules.grid.masks import Mask
from shape_arcade.rules.grid.moves import Place
from shape_arcade.rules.grid.state import State

Fit = Literal["exact", "edge", "snug", "loose"]


class Planned(NamedTuple):
    piece: Blocks
    cells: Mask
    clears: Clears


class Advice(NamedTuple):
    place: Place
    first: Planned
    makes_room_for: Blocks | None  # a piece that fits only after this placement's clears
    sets_up: Planned | None  # a later placement that clears some of this one's cells
    nearly_fills: tuple[Mask, int] | None  # a line, and the one or two gaps that are left in it
    fit: Fit
    misfit: Blocks | None  # if no order places the whole dock, a piece that is left over
    rescue: Rescue | None  # and then a power-up that would help, to be used in place of `place`


class Verdict(NamedTuple):
    rewind: int  # how many states before the end the way begins
    places: tuple[Place, ...]  # none, if no order fitted
    states: tuple[State, ...]  # before each of those placements, and after the last
