"""Full lines and clusters."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from shape_arcade.rules.grid.blocks import TRIANGLE, Blocks
from shape_arcade.rules.grid.masks import Mask, around, connected, rectangle
from shape_arcade.rules.grid.setups import REGION_SHAPES, Setup

SMALLEST_GROUP = 4
EVERYWHERE = -1


class Clears(NamedTuple):
    lines: tuple[Mask, ...] = ()
    clusters: tuple[Mask, ...] = ()
    cells: Mask = 0


def lines_of(setup: Setup) -> tuple[Mask, ...]:
    """Rows, then columns, then any regions."""
    return _lines(setup.size, setup.has_regions)


@cache
def _lines(size: int, has_regions: bool) -> tuple[Mask, ...]:
    shapes = [(1, size), (size, 1), *([REGION_SHAPES[size]] if has_regions else [])]
    return tuple(
        rectangle(top, left, height, width)
        for height, width in shapes
        for top in range(0, size, height)
        for left in range(0, size, width)
    )


def find_clears(board: Blocks, setup: Setup, near: Mask = EVERYWHERE) -> Clears:
    """`near` saves work: on a board that had no cluster, a new one touches the new piece."""
    filled = board.filled
    lines = tuple([line for line in lines_of(setup) if filled & line == line])
    clusters = clusters_in(board, setup.is_fusion, near)
    cells = 0
    for each in lines + clusters:
        cells |= each
    return Clears(lines, clusters, cells)


def traits_of(blocks: Blocks, is_fusion: bool) -> list[Mask]:
    """For each thing that a group can have in common, the blocks that have it."""
    prisms = blocks.prisms
    if is_fusion:
        return [shape & color | prisms for shape in blocks.shapes for color in blocks.colors]
    return [alike | prisms for alike in blocks.shapes + blocks.colors]


def clusters_in(board: Blocks, is_fusion: bool, near: Mask = EVERYWHERE) -> tuple[Mask, ...]:
    clusters: list[Mask] = []
    # A set, because without duals each shape's cells are one colour's cells too.
    for members in set(traits_of(board, is_fusion)):
        members &= around(members)  # most blocks have no like neighbour
        if members & near and members.bit_count() >= SMALLEST_GROUP:
            for group in _groups(members, near):
                clusters = _merged(clusters, group)
    return tuple(sorted(clusters))


def count_triangle_clusters(board: Blocks, clusters: tuple[Mask, ...]) -> int:
    in_groups = sum(_groups(board.shapes[TRIANGLE] | board.prisms, EVERYWHERE))
    return sum(1 for cluster in clusters if cluster & in_groups)


def _groups(members: Mask, near: Mask) -> Iterator[Mask]:
    while (starts := members & near) and members.bit_count() >= SMALLEST_GROUP:
        group = connected(starts & -starts, members)
        members ^= group
        if group.bit_count() >= SMALLEST_GROUP:
            yield group


def _merged(clusters: list[Mask], group: Mask) -> list[Mask]:
    """Groups that share a cell are one cluster."""
    touched = sum(cluster for cluster in clusters if cluster & group)
    return [*(cluster for cluster in clusters if not cluster & group), group | touched]
