"""Everything that draws from the seed. The order of the draws is part of what a seed means.

A piece draws its tier, family and outline; then each cell, in reading order; then its prism.
"""

from collections.abc import Sequence
from functools import cache

from shape_arcade.rules.chance import RandomSource, picked
from shape_arcade.rules.grid.blocks import (
    COLORS,
    PRISM,
    SHAPES,
    TRIANGLE,
    Block,
    Blocks,
    blocks_from,
)
from shape_arcade.rules.grid.clearing import SMALLEST_GROUP, clusters_in, lines_of
from shape_arcade.rules.grid.fitting import can_place_all, empty_cells
from shape_arcade.rules.grid.masks import Mask, cells_in, offsets_in
from shape_arcade.rules.grid.outlines import TIERS, TOTAL_WEIGHT
from shape_arcade.rules.grid.setups import Setup

DOCK_SIZE = 3

_HARDEST = 20
_FIRST_LEVEL_WITH_DUALS = 3
_LAST_FAIR_LEVEL = 3  # with fair docks for ever, good players would never lose
_MOST_REDRAWS = 20

_cells_of = cache(cells_in)


def deal_dock(board: Blocks, setup: Setup, level: int, source: RandomSource) -> tuple[Blocks, ...]:
    def draw() -> tuple[Blocks, ...]:
        return tuple([draw_piece(setup, level, source) for _ in range(DOCK_SIZE)])

    dock = draw()
    for _ in range(_MOST_REDRAWS if level <= _LAST_FAIR_LEVEL else 0):
        if can_place_all(dock, board, setup):
            break
        dock = draw()
    return dock


def draw_piece(setup: Setup, level: int, source: RandomSource, unlike: Mask = 0) -> Blocks:
    difficulty = min(_HARDEST, level - 1 + setup.difficulty)
    while (outline := _draw_outline(difficulty, source)) == unlike:
        pass
    cells = _cells_of(outline)
    while True:
        blocks: list[Block] = []
        for _ in cells:
            if setup.is_fusion:
                blocks.append(_draw_fusion_block(blocks, source))
            else:
                blocks.append(_draw_block(setup, level, source))
        if source.below(20) == 0:
            blocks[source.below(len(blocks))] = PRISM
        piece = blocks_from(dict(zip(cells, blocks, strict=True)))
        if len(cells) < SMALLEST_GROUP or not clusters_in(piece, setup.is_fusion):
            return piece


def add_anchors(board: Blocks, count: int, setup: Setup, source: RandomSource) -> Blocks:
    """Each goes on an empty cell where it completes no line, while there is such a cell."""
    for _ in range(count):
        places = empty = empty_cells(board, setup)
        for line in lines_of(setup):
            if (line & empty).bit_count() == 1:
                places &= ~line
        if places:
            cell = 1 << picked(list(offsets_in(places)), source)
            board = board.adding(Blocks(filled=cell, anchors=cell))
    return board


def _draw_outline(difficulty: int, source: RandomSource) -> Mask:
    ticket = source.below(TOTAL_WEIGHT)
    for tier in TIERS:
        ticket -= tier.base + tier.growth * difficulty
        if ticket < 0:
            break
    return picked(picked(tier.families, source), source)


def _draw_block(setup: Setup, level: int, source: RandomSource) -> Block:
    if setup.triangle_percent is None:
        shape = source.below(len(SHAPES))
    elif source.below(100) < setup.triangle_percent:
        shape = TRIANGLE
    else:
        shape = _other_than(TRIANGLE, source)
    is_dual = level >= _FIRST_LEVEL_WITH_DUALS and source.below(10) == 0
    return Block("block", shape, _other_than(shape, source) if is_dual else shape)


def _draw_fusion_block(earlier: Sequence[Block], source: RandomSource) -> Block:
    if earlier and source.below(10) < 3:
        return earlier[-1]
    shape = source.below(len(SHAPES))
    return Block("block", shape, (shape + source.below(2)) % len(COLORS))


def _other_than(index: int, source: RandomSource) -> int:
    return (index + 1 + source.below(len(SHAPES) - 1)) % len(SHAPES)
