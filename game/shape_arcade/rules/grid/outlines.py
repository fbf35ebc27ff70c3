"""The pieces' outlines. Their order here is part of what a seed means."""

from typing import NamedTuple

from shape_arcade.rules.grid.masks import Mask, mask_of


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


_PICTURES = {
    "single": "#",
    "domino": "##",
    "I3": "###",
    "L3": "## #.",
    "2x2": "## ##",
    "I4": "####",
    "T4": "### .#.",
    "L4": "### #..",
    "S4": ".## ##.",
    "I5": "#####",
    "V5": "### #.. #..",
    "2x3": "### ###",
    "3x3": "### ### ###",
    "plus": ".#. ### .#.",
    "U": "### #.#",
    "T5": "### .#. .#.",
    "W": "#.. ##. .##",
}
_FAMILIES = {name: _family(picture) for name, picture in _PICTURES.items()}


def _tier(base: int, growth: int, names: str) -> Tier:
    return Tier(base, growth, tuple(_FAMILIES[name] for name in names.split()))


TIERS = (
    _tier(90, -3, "single domino I3 L3"),
    _tier(90, -1, "2x2 I4 T4 L4 S4"),
    _tier(20, 2, "I5 V5 2x3 3x3"),
    _tier(0, 2, "plus U T5 W"),
)
TOTAL_WEIGHT = 200

FAMILY_OF = {outline: name for name, family in _FAMILIES.items() for outline in family}
