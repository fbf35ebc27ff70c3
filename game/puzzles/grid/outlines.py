"""The pieces' outlines. Their order here is part of what a seed means."""

from typing import NamedTuple

from game.puzzles.grid.masks import Mask, mask_of


class Tier(NamedTuple):
    # In halves, to stay whole: the weight is base + growth × difficulty, and all add up to 200.
    base: int
    growth: int
    families: tuple[tuple[Mask, ...], ...]


def _family(picture: str) -> tuple[Mask, ...]:
    """The distinct rotations and reflections of a picture, whose rows are parted by spaces."""
    rows = enumerate(picture.split())
    cells = [(row, column) for row, line in rows for column, sign in enumerate(line) if sign == "#"]
    outlines = set()
    for _ in range(4):
        height = max(row for row, _ in cells)
        cells = [(column, height - row) for row, column in cells]
        outlines |= {mask_of(cells), mask_of((column, row) for row, column in cells)}
    return tuple(sorted(outlines))


def _tier(base: int, growth: int, *pictures: str) -> Tier:
    return Tier(base, growth, tuple(map(_family, pictures)))


TIERS = (
    _tier(90, -3, "#", "##", "###", "## #."),
    _tier(90, -1, "## ##", "####", "### .#.", "### #..", ".## ##."),
    _tier(20, 2, "#####", "### #.. #..", "### ###", "### ### ###"),
    _tier(0, 2, ".#. ### .#.", "### #.#", "### .#. .#.", "#.. ##. .##"),
)
TOTAL_WEIGHT = 200

OUTLINES = frozenset(outline for tier in TIERS for family in tier.families for outline in family)
