"""A position in Shape Grid."""

from typing import Literal, NamedTuple

from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.scoring import Tally
from shape_arcade.rules.grid.setups import Goal, Setup

Outcome = Literal["playing", "stuck", "won", "lost"]
OUTCOMES: tuple[Outcome, ...] = ("playing", "stuck", "won", "lost")

Power = Literal["swap", "eraser", "wave", "rotate"]
POWERS: tuple[Power, ...] = ("swap", "eraser", "wave", "rotate")
MOST_OF_A_POWER = 2


class State(NamedTuple):
    setup: Setup
    seed: int
    generator: int
    board: Blocks
    dock: tuple[Blocks | None, ...]
    tally: Tally = Tally()
    combo: int = 0
    rack: tuple[Power, ...] = ("swap",)  # one entry for each power-up held, in sorted order
    anchor_tenths: int = 0
    medals: frozenset[str] = frozenset()
    outcome: Outcome = "playing"

    @property
    def level(self) -> int:
        return 1 if self.setup.is_zen else 1 + (self.tally.lines + self.tally.clusters) // 10

    @property
    def is_over(self) -> bool:
        return self.outcome in ("won", "lost")

    @property
    def capacity(self) -> int:
        """The share of cells filled, in whole percent."""
        return 100 * self.board.filled.bit_count() // self.setup.size**2

    def is_unlimited(self, power: Power) -> bool:
        return self.setup.is_zen and power == "swap"

    def holds(self, power: Power) -> bool:
        return self.is_unlimited(power) or power in self.rack

    def progress(self, goal: Goal) -> int:
        done = {
            "lines": self.tally.lines,
            "clusters": self.tally.clusters,
            "anchors": self.setup.anchors - self.board.anchors.bit_count(),
            "combo": self.tally.longest_combo,
            "resonances": self.tally.resonances,
            "triangles": self.tally.triangle_clusters,
            "level": self.level,
        }
        return max(0, min(done[goal.measure], goal.target))
