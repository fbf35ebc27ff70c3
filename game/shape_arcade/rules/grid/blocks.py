"""Blocks, and a set of them in cells: a board, or a piece with its top left at (0, 0)."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.grid.masks import Mask, cells_in, offset_of

# A basic block's colour has its shape's index.
SHAPES = ("square", "circle", "triangle", "hexagon", "cross")
COLORS = ("blue", "red", "yellow", "green", "purple")
TRIANGLE = SHAPES.index("triangle")


class Block(NamedTuple):
    kind: Literal["block", "prism", "anchor"]
    shape: int | None = None
    color: int | None = None


PRISM = Block("prism")
ANCHOR = Block("anchor")


class Blocks(NamedTuple):
    """One mask for each trait, which is the form that clearing and searching want."""

    filled: Mask = 0
    prisms: Mask = 0
    anchors: Mask = 0
    shapes: tuple[Mask, ...] = (0,) * len(SHAPES)
    colors: tuple[Mask, ...] = (0,) * len(COLORS)

    def adding(self, piece: "Blocks", offset: int = 0) -> "Blocks":
        return Blocks(
            self.filled | piece.filled << offset,
            self.prisms | piece.prisms << offset,
            self.anchors | piece.anchors << offset,
            _joined(self.shapes, piece.shapes, offset),
            _joined(self.colors, piece.colors, offset),
        )

    def without(self, cells: Mask) -> "Blocks":
        return self.within(~cells) if cells else self

    def within(self, cells: Mask) -> "Blocks":
        return Blocks(
            self.filled & cells,
            self.prisms & cells,
            self.anchors & cells,
            tuple([mask & cells for mask in self.shapes]),
            tuple([mask & cells for mask in self.colors]),
        )

    def by_cell(self) -> dict[Cell, Block]:
        found = dict.fromkeys(cells_in(self.prisms), PRISM)
        found.update(dict.fromkeys(cells_in(self.anchors), ANCHOR))
        for shape, of_shape in enumerate(self.shapes):
            for color, of_color in enumerate(self.colors):
                if both := of_shape & of_color:
                    found.update(dict.fromkeys(cells_in(both), Block("block", shape, color)))
        return found

    @property
    def has_dual(self) -> bool:
        return self.shapes != self.colors


def blocks_from(by_cell: Mapping[Cell, Block]) -> Blocks:
    kinds = {"block": 0, "prism": 0, "anchor": 0}
    shapes, colors = [0] * len(SHAPES), [0] * len(COLORS)
    for cell, (kind, shape, color) in by_cell.items():
        bit = 1 << offset_of(cell)
        kinds[kind] |= bit
        if shape is not None and color is not None:
            shapes[shape] |= bit
            colors[color] |= bit
    return Blocks(
        sum(kinds.values()), kinds["prism"], kinds["anchor"], tuple(shapes), tuple(colors)
    )


def _joined(first: tuple[Mask, ...], second: tuple[Mask, ...], offset: int) -> tuple[Mask, ...]:
    return tuple([one | other << offset for one, other in zip(first, second, strict=False)])
