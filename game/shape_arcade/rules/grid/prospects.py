"""The places where a piece might clear something, found for the whole board at once.

Few places do, so a search that looks for clears only there is several times quicker.
"""

from collections.abc import Sequence
from functools import lru_cache

from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.clearing import lines_of, traits_of
from shape_arcade.rules.grid.masks import STRIDE, Mask, around, offsets_in, offsets_of_outline
from shape_arcade.rules.grid.setups import Setup

_MARGIN = STRIDE  # keeps the cells above and to the left of a piece at offsets of 0 or more


def may_clear(piece: Blocks, board: Blocks, setup: Setup) -> Mask:
    """Every place that would clear, and some that would not. The board must have no cluster."""
    places = _may_fill_line(piece.filled, board.filled, lines_of(setup))
    members = traits_of(board, setup.is_fusion)
    for trait, count, halo in _halos(piece, setup.is_fusion):
        places |= _may_join(members[trait] << _MARGIN, count, halo)
    return places


def _may_fill_line(outline: Mask, filled: Mask, lines: Sequence[Mask]) -> Mask:
    places, parts = 0, offsets_of_outline(outline)
    for line in lines:
        gaps = line & ~filled
        if gaps.bit_count() <= len(parts):
            first = gaps & -gaps
            for part in parts:
                place = first >> part
                if outline * place & gaps == gaps:
                    places |= place
    return places


def _may_join(members: Mask, count: int, halo: Sequence[int]) -> Mask:
    """Where `count` like blocks touch groups that could bring them up to four."""
    left, right = members << 1 & members, members >> 1 & members
    above, below = members << STRIDE & members, members >> STRIDE & members
    in_twos = left | right | above | below
    middles = (left | right) & (above | below) | left & right | above & below
    in_threes = middles | members & around(middles)
    one = two = three = 0  # the places that touch at least so many blocks
    for offset in halo:
        touched, pair = members >> offset, in_twos >> offset
        three |= in_threes >> offset | two & touched | one & pair
        two |= pair | one & touched
        one |= touched
    return three if count == 1 else two if count == 2 else one


@lru_cache(maxsize=16)
def _halos(piece: Blocks, is_fusion: bool) -> list[tuple[int, int, tuple[int, ...]]]:
    """For each trait of a piece: its index, how many blocks have it, and the cells around them."""
    return [
        (
            trait,
            own.bit_count(),
            tuple(offsets_in(around(own << _MARGIN) & ~(piece.filled << _MARGIN))),
        )
        for trait, own in enumerate(traits_of(piece, is_fusion))
        if own
    ]
