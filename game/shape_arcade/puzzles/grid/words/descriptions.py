"""Blocks, pieces and clears, put into words."""

from collections.abc import Iterator
from functools import reduce

from shape_arcade.kit.language import N_, NP_, _, listed, npgettext, pgettext
from shape_arcade.kit.reading import counted, place_name
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.grid.blocks import Block, Blocks
from shape_arcade.rules.grid.clearing import Clears
from shape_arcade.rules.grid.masks import Mask, cells_in, extent
from shape_arcade.rules.grid.outlines import FAMILY_OF

_OUTLINES = {
    "single": NP_("a piece", "single block"),
    "domino": NP_("a piece", "domino"),
    "I3": NP_("a piece", "short bar"),
    "L3": NP_("a piece", "small corner"),
    "2x2": NP_("a piece", "small square"),
    "I4": NP_("a piece", "bar of four"),
    "T4": NP_("a piece", "small T"),
    "L4": NP_("a piece", "L"),
    "S4": NP_("a piece", "zigzag"),
    "I5": NP_("a piece", "long bar"),
    "V5": NP_("a piece", "big corner"),
    "2x3": NP_("a piece", "slab"),
    "3x3": NP_("a piece", "big square"),
    "plus": NP_("a piece", "plus"),
    "U": NP_("a piece", "U"),
    "T5": NP_("a piece", "big T"),
    "W": NP_("a piece", "staircase"),
}
COLOR_NAMES = (N_("blue"), N_("red"), N_("yellow"), N_("green"), N_("purple"))
# By colour, and then by shape.
_BLOCKS = (
    (
        N_("blue square"),
        N_("blue circle"),
        N_("blue triangle"),
        N_("blue hexagon"),
        N_("blue cross"),
    ),
    (N_("red square"), N_("red circle"), N_("red triangle"), N_("red hexagon"), N_("red cross")),
    (
        N_("yellow square"),
        N_("yellow circle"),
        N_("yellow triangle"),
        N_("yellow hexagon"),
        N_("yellow cross"),
    ),
    (
        N_("green square"),
        N_("green circle"),
        N_("green triangle"),
        N_("green hexagon"),
        N_("green cross"),
    ),
    (
        N_("purple square"),
        N_("purple circle"),
        N_("purple triangle"),
        N_("purple hexagon"),
        N_("purple cross"),
    ),
)
_MOST_CLEARS_NAMED = 2


def block_name(block: Block | None) -> str:
    if block is None:
        return pgettext("a cell", "empty")
    if block.shape is None or block.color is None:
        return _("prism") if block.kind == "prism" else _("anchor")
    return _(_BLOCKS[block.color][block.shape])


def cell_name(cell: Cell, block: Block | None) -> str:
    return _("{contents}, {place}").format(contents=block_name(block), place=place_name(cell))


def outline_name(piece: Blocks) -> str:
    return _(_OUTLINES[FAMILY_OF[piece.filled]])


def piece_name(position: int, piece: Blocks, has_room: bool) -> str:
    """With every block, row by row from its top left, which is the corner that the keys move."""
    (height, width), blocks = extent(piece.filled), piece.by_cell()

    def name_at(cell: Cell) -> str:
        return block_name(blocks[cell]) if cell in blocks else pgettext("a cell", "gap")

    rows = (counted(name_at((row, column)) for column in range(width)) for row in range(height))
    if has_room:
        name = _("Piece {key}, {piece}, {width} wide and {height} high: {rows}")
    else:
        name = _("Piece {key}, {piece}, {width} wide and {height} high, fits nowhere: {rows}")
    # Translators: between two rows of a piece, as a screen reader reads them.
    in_order = reduce(
        lambda above, below: _("{above}; then {below}").format(above=above, below=below), rows
    )
    return name.format(
        key=position + 1, piece=outline_name(piece), width=width, height=height, rows=in_order
    )


def clears_name(clears: Clears) -> str:
    """A few are named one by one, and more are counted."""
    names = [*map(line_name, clears.lines)]
    names += (
        pgettext("what is cleared", "a cluster of {size}").format(size=cluster.bit_count())
        for cluster in clears.clusters
    )
    return listed(names if len(names) <= _MOST_CLEARS_NAMED else _counts(clears))


def _counts(clears: Clears) -> Iterator[str]:
    if count := len(clears.lines):
        yield npgettext("what is cleared", "{count} line", "{count} lines", count).format(
            count=count
        )
    if count := len(clears.clusters):
        yield npgettext("what is cleared", "{count} cluster", "{count} clusters", count).format(
            count=count
        )


def line_name(line: Mask) -> str:
    first, *_between, last = cells_in(line)
    if first[0] == last[0]:
        return pgettext("what is cleared", "row {number}").format(number=first[0] + 1)
    if first[1] == last[1]:
        return pgettext("what is cleared", "column {number}").format(number=first[1] + 1)
    return pgettext("what is cleared", "a region")
