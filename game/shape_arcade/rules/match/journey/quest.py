"""What a stage still asks for, and how a wave brings that down."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import SCENERY, SHAPES, Board, gem_at

# A goal is a shape to collect, a special to set off, "rock" or "pearl", or one of these.
TILE = "tile"
MADE = "made"  # specials of any sort

_SHAPE_OF: dict[int | None, str] = dict(enumerate(SHAPES))


class Need(NamedTuple):
    goal: str
    left: int


class Quest(NamedTuple):
    stage: int
    needs: tuple[Need, ...]
    tiles: tuple[Cell, ...] = ()  # in reading order; a cell with two is here twice

    @property
    def is_done(self) -> bool:
        return not any(left for _, left in self.needs)


def quest_after(quest: Quest, board: Board, removed: Collection[Cell], made: int) -> Quest:
    """After a wave that takes these cells off this board, and makes so many specials."""
    gains, tiles = Counter({MADE: made}), list(quest.tiles)
    for cell in removed:
        gem = gem_at(board, cell)
        gains[gem.power] += 1
        gains[_SHAPE_OF.get(gem.kind, "")] += 1
        if cell in tiles and gem not in SCENERY:
            tiles.remove(cell)
            gains[TILE] += 1
    needs = tuple(Need(goal, max(0, left - gains[goal])) for goal, left in quest.needs)
    return Quest(quest.stage, needs, tuple(tiles))


def gains_between(before: Quest, after: Quest) -> dict[str, int]:
    pairs = zip(before.needs, after.needs, strict=True)
    return {old.goal: old.left - new.left for old, new in pairs if old != new}
