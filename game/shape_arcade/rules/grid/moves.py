"""What a player can do, and the events that follow."""

from dataclasses import dataclass

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.clearing import Clears
from shape_arcade.rules.grid.masks import Mask
from shape_arcade.rules.grid.state import Power


@dataclass(frozen=True)
class Place:
    position: int  # in the dock
    cell: Cell  # for the piece's top left corner


@dataclass(frozen=True)
class SwapPiece:
    position: int


@dataclass(frozen=True)
class Erase:
    cell: Cell


@dataclass(frozen=True)
class Recolor:
    old: int
    new: int


@dataclass(frozen=True)
class Rotate:
    pass


@dataclass(frozen=True)
class End:
    pass


PowerUse = SwapPiece | Erase | Recolor | Rotate
Action = Place | PowerUse | End


@dataclass(frozen=True)
class Placed:
    cells: Mask


@dataclass(frozen=True)
class PowerUsed:
    use: PowerUse
    before: Blocks


@dataclass(frozen=True)
class Cleared:
    clears: Clears
    blocks: Blocks


@dataclass(frozen=True)
class LevelReached:
    level: int
    reward: Power | None


@dataclass(frozen=True)
class Dealt:
    anchors: Mask


@dataclass(frozen=True)
class Dissolved:
    blocks: Blocks


Event = Placed | PowerUsed | Cleared | LevelReached | Dealt | Dissolved
