"""Sets of cells as whole numbers, one bit for each cell.

Rows are one bit longer than the largest board. That column is never on the board, so a shift
to the left or right cannot wrap into the next row.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from shape_arcade.rules.cells import Cell

STRIDE = 11

Mask = int


def offset_of(cell: Cell) -> int:
    return cell[0] * STRIDE + cell[1]


def mask_of(cells: Iterable[Cell]) -> Mask:
    return sum([1 << row * STRIDE + column for row, column in cells])


def offsets_in(mask: Mask) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def cells_in(mask: Mask) -> list[Cell]:
    """In reading order."""
    return [divmod(offset, STRIDE) for offset in offsets_in(mask)]


@cache
def rectangle(top: int, left: int, height: int, width: int) -> Mask:
    return sum(((1 << width) - 1) << offset_of((top + row, left)) for row in range(height))


def whole_board(size: int) -> Mask:
    return rectangle(0, 0, size, size)


def around(cells: Mask) -> Mask:
    """Every cell that shares a side with one of these."""
    return cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE


def connected(start: Mask, within: Mask) -> Mask:
    """All of `within` that can be reached from `start` by orthogonal steps."""
    while True:
        grown = (start | start << 1 | start >> 1 | start << STRIDE | start >> STRIDE) & within
        if grown == start:
            return start
        start = grown


def fits(outline: Mask, empty: Mask) -> Mask:
    """Every place for an outline's top left corner at which all its cells are empty."""
    places = -1
    for offset in offsets_of_outline(outline):
        places &= empty >> offset
    return places


@cache
def extent(outline: Mask) -> tuple[int, int]:
    """Height and width."""
    rows, columns = zip(*cells_in(outline), strict=True)
    return max(rows) + 1, max(columns) + 1


@cache
def offsets_of_outline(outline: Mask) -> tuple[int, ...]:
    return tuple(offsets_in(outline))
