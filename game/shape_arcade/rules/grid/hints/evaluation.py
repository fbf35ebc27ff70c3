"""What a board is worth to the hint: its features, and the weight of each.

`tools/tune_hint.py` fits the weights to how often runs end soon after each board. They are whole
numbers, so that a position has one hint on every device.
"""

from operator import mul
from typing import NamedTuple

from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.clearing import SMALLEST_GROUP, Clears, lines_of, traits_of
from shape_arcade.rules.grid.fitting import empty_cells
from shape_arcade.rules.grid.masks import STRIDE, Mask, around, fits
from shape_arcade.rules.grid.outlines import TIERS
from shape_arcade.rules.grid.setups import Setup

_AWKWARD = tuple(outline for family in TIERS[-1].families for outline in family)


class Features(NamedTuple):
    edges: int  # sides that an empty cell shares with a block or the border
    filled: int
    anchors: int
    holes: int  # empty cells with no empty neighbour
    cramped: int  # empty cells that no 2×2 could cover
    square: int  # whether a 3×3 fits
    open_cells: int  # empty cells that one could cover
    slabs: int  # in how many directions a 2×3 fits
    bars: int  # and the long bar
    awkward: int  # how many outlines of the hardest tier fit
    pairs: int  # blocks beside a like one and an empty cell
    triples: int  # blocks between two like ones, with an empty cell near
    short_lines: int  # lines with up to three gaps, the fuller counting for more


class Weights(NamedTuple):
    full: Features
    quick: tuple[int, int, int]  # of the first three features alone, for a first sifting
    bonus: int  # for each 100 points beyond those of plain clears


WEIGHTS = Weights(Features(-10, -10, -60, -20, 0, 140, 0, 0, 50, 0, 0, 0, 0), (-10, -10, -60), 10)


def features_of(board: Blocks, setup: Setup) -> Features:
    empty = empty_cells(board, setup)
    beside_empty = around(empty)
    two = empty & empty >> 1
    block = two & two >> STRIDE
    wide, tall = block & block >> 1, block & block >> STRIDE
    square = wide & wide >> STRIDE
    down = empty & empty >> STRIDE
    bars = two & two >> 2 & two >> 3, down & down >> 2 * STRIDE & down >> 3 * STRIDE
    pairs = triples = 0
    for alike in set(traits_of(board, setup.is_fusion)):
        left, right = alike << 1 & alike, alike >> 1 & alike
        above, below = alike << STRIDE & alike, alike >> STRIDE & alike
        if exposed := (left | right | above | below) & beside_empty:
            middles = (left | right) & (above | below) | left & right | above & below
            pairs |= exposed
            triples |= middles & (exposed | around(exposed))
    gaps = [(line & empty).bit_count() for line in lines_of(setup)]
    return Features(
        edges_of(empty),
        board.filled.bit_count(),
        board.anchors.bit_count(),
        (empty & ~beside_empty).bit_count(),
        (empty ^ _spread(block)).bit_count(),
        bool(square),
        _spread(_spread(square)).bit_count(),
        bool(wide) + bool(tall),
        bool(bars[0]) + bool(bars[1]),
        len(_AWKWARD) if square else sum([bool(fits(each, empty)) for each in _AWKWARD]),
        pairs.bit_count(),
        triples.bit_count(),
        3 * gaps.count(1) + 2 * gaps.count(2) + gaps.count(3),
    )


def edges_of(empty: Mask) -> int:
    return (empty ^ empty << 1).bit_count() + (empty ^ empty << STRIDE).bit_count()


def worth_of(features: Features, weights: Weights) -> int:
    return sum(map(mul, features, weights.full))


def bonus_for(clears: Clears, weights: Weights) -> int:
    """Every cell is cleared some day, so only what a clear earns beyond that is a gain."""
    lines, clusters, _ = clears
    extra_cells = sum([cluster.bit_count() - SMALLEST_GROUP for cluster in clusters])
    points = 400 * len(lines[1:]) + 500 * bool(lines and clusters) + 50 * extra_cells
    return points * weights.bonus // 100


def _spread(corners: Mask) -> Mask:
    """Each of these cells, and the three others of the 2×2 that it is the top left of."""
    across = corners | corners << 1
    return across | across << STRIDE
