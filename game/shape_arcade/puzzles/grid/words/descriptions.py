"""Blocks, pieces and clears, put into words."""

from collections.abc import Iterator

from shape_arcade.kit.reading import listed, place_name
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.grid.blocks import COLORS, SHAPES, Block, Blocks
from shape_arcade.rules.grid.clearing import Clears
from shape_arcade.rules.grid.masks import Mask, cells_in, extent
from shape_arcade.rules.grid.outlines import FAMILY_OF

_OUTLINES = {
    "single": "single block",
    "domino": "domino",
    "I3": "short bar",
    "L3": "small corner",
    "2x2": "small square",
    "I4": "bar of four",
    "T4": "small T",
    "L4": "L",
    "S4": "zigzag",
    "I5": "long bar",
    "V5": "big corner",
    "2x3": "slab",
    "3x3": "big square",
    "plus": "plus",
    "U": "U",
    "T5": "big T",
    "W": "staircase",
}
_MOST_CLEARS_NAMED = 2


def block_name(block: Block | None, nothing: str = "empty") -> str:
    if block is None:
        return nothing
    if block.shape is None or block.color is None:
        return block.kind
    return f"{COLORS[block.color]} {SHAPES[block.shape]}"


def cell_name(cell: Cell, block: Block | None) -> str:
    return f"{block_name(block)}, {place_name(cell)}"


def outline_name(piece: Blocks) -> str:
    return _OUTLINES[FAMILY_OF[piece.filled]]


def piece_name(position: int, piece: Blocks, has_room: bool) -> str:
    """With every block, row by row from its top left, which is the corner that the keys move."""
    (height, width), blocks = extent(piece.filled), piece.by_cell()
    rows = (
        listed(block_name(blocks.get((row, column)), "gap") for column in range(width))
        for row in range(height)
    )
    room = "" if has_room else ", fits nowhere"
    shape = f"{outline_name(piece)}, {width} wide and {height} high{room}"
    return f"Piece {position + 1}, {shape}: {'; then '.join(rows)}"


def clears_name(clears: Clears) -> str:
    """A few are named one by one, and more are counted."""
    names = [*map(line_name, clears.lines)]
    names += (f"a cluster of {cluster.bit_count()}" for cluster in clears.clusters)
    return " and ".join(names if len(names) <= _MOST_CLEARS_NAMED else _counts(clears))


def _counts(clears: Clears) -> Iterator[str]:
    for count, noun in ((len(clears.lines), "line"), (len(clears.clusters), "cluster")):
        if count:
            yield f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def line_name(line: Mask) -> str:
    first, *_, last = cells_in(line)
    if first[0] == last[0]:
        return f"row {first[0] + 1}"
    return f"column {first[1] + 1}" if first[1] == last[1] else "a region"
