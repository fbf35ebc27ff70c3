"""What happens in a move, in enough detail to show it."""

from dataclasses import dataclass

from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.clearing import Clears
from shape_arcade.rules.grid.masks import Mask
from shape_arcade.rules.grid.moves import PowerUse
from shape_arcade.rules.grid.state import Power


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
