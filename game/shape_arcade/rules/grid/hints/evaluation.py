"""What a board and a clear are worth to the hint: their features, and the weight of each.

`tools/tune_hint` finds the weights. They are whole numbers, so that a position has one hint on
every device.
"""

from operator import mul
from typing import NamedTuple

from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.clearing import SMALLEST_GROUP, Clears, lines_of, traits_of
from shape_arcade.rules.grid.fitting import empty_cells
from shape_arcade.rules.grid.masks import STRIDE, Mask, around, fits, rectangle
from shape_arcade.rules.grid.outlines import TIERS
from shape_arcade.rules.grid.setups import Setup

_AWKWARD = tuple(outline for family in TIERS[-1].families for outline in family)


class Features(NamedTuple):
    edges: int  # sides that an empty cell shares with a block or the border
    filled: int
    anchors: int
    middle: int  # blocks that are two cells or more from the border
    holes: int  # empty cells with no empty neighbour
    cramped: int  # empty cells that no 2×2 could cover
    square: int  # whether a 3×3 fits
    open_cells: int  # empty cells that one could cover
    first_open_cells: int  # the same, up to 24
    slabs: int  # in how many directions a 2×3 fits
    bars: int  # and the long bar
    bar_places: int  # up to six in each direction
    awkward: int  # how many outlines of the hardest tier fit
    pairs: int  # blocks beside a like one and an empty cell
    triples: int  # blocks between two like ones, with an empty cell near
    short_lines: int  # those with up to three gaps
    filling: int  # the squares of the lines' blocks, so that a few full lines count for most
    anchored_filling: int  # the same, of the lines that have an anchor


class Gains(NamedTuple):
    """Of one clear. Each line or cluster also brings the next level nearer, and so has a price."""

    lines: int
    clusters: int
    extra_cluster_cells: int
    extra_lines: int
    resonance: int


# fmt: off
WEIGHTS = Features(
    edges=-65, filled=-80, anchors=-62, middle=7, holes=-150, cramped=-46, square=315, open_cells=9,
    first_open_cells=8, slabs=28, bars=192, bar_places=22, awkward=48, pairs=25, triples=17,
    short_lines=41, filling=6, anchored_filling=3,
)
QUICK_WEIGHTS = (-46, -49, -128)  # of the first three features alone, for a first sifting
GAIN_WEIGHTS = Gains(64, -73, 2, 437, 416)
# fmt: on


def features_of(board: Blocks, setup: Setup) -> Features:
    empty = empty_cells(board, setup)
    beside_empty = around(empty)
    two, down = empty & empty >> 1, empty & empty >> STRIDE
    block = two & two >> STRIDE
    wide, tall = block & block >> 1, block & block >> STRIDE
    square = wide & wide >> STRIDE
    open_cells = _spread(_spread(square)).bit_count()
    across = (two & two >> 2 & two >> 3).bit_count()
    upright = (down & down >> 2 * STRIDE & down >> 3 * STRIDE).bit_count()
    return Features(
        edges_of(empty),
        board.filled.bit_count(),
        board.anchors.bit_count(),
        (board.filled & rectangle(2, 2, setup.size - 4, setup.size - 4)).bit_count(),
        (empty & ~beside_empty).bit_count(),
        (empty ^ _spread(block)).bit_count(),
        bool(square),
        open_cells,
        min(open_cells, 24),
        bool(wide) + bool(tall),
        bool(across) + bool(upright),
        min(across, 6) + min(upright, 6),
        len(_AWKWARD) if square else sum([bool(fits(each, empty)) for each in _AWKWARD]),
        *_cluster_features(board, beside_empty, setup),
        *_line_features(board, setup),
    )


def worth_of(board: Blocks, setup: Setup) -> int:
    return sum(map(mul, features_of(board, setup), WEIGHTS))


def gain_of(clears: Clears) -> int:
    lines, clusters, _ = clears
    extra_cells = sum([cluster.bit_count() - SMALLEST_GROUP for cluster in clusters])
    counts = len(lines), len(clusters), extra_cells, len(lines[1:]), bool(lines and clusters)
    return sum(map(mul, counts, GAIN_WEIGHTS))


def edges_of(empty: Mask) -> int:
    return (empty ^ empty << 1).bit_count() + (empty ^ empty << STRIDE).bit_count()


def _cluster_features(board: Blocks, beside_empty: Mask, setup: Setup) -> tuple[int, int]:
    pairs = triples = 0
    for alike in set(traits_of(board, setup.is_fusion)):
        if exposed := alike & around(alike) & beside_empty:
            left, right = alike << 1 & alike, alike >> 1 & alike
            above, below = alike << STRIDE & alike, alike >> STRIDE & alike
            middles = (left | right) & (above | below) | left & right | above & below
            pairs |= exposed
            triples |= middles & (exposed | around(exposed))
    return pairs.bit_count(), triples.bit_count()


def _line_features(board: Blocks, setup: Setup) -> tuple[int, int, int]:
    short = filling = anchored = 0
    for line in lines_of(setup):
        blocks = (line & board.filled).bit_count()
        short += blocks >= setup.size - 3
        filling += blocks * blocks
        if line & board.anchors:
            anchored += blocks * blocks
    return short, filling // 8, anchored // 8


def _spread(corners: Mask) -> Mask:
    """Each of these cells, and the three others of the 2×2 that it is the top left of."""
    across = corners | corners << 1
    return across | across << STRIDE
