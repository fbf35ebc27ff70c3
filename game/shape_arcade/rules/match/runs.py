"""A board's runs, and the swaps that would make one, found for all its cells at once.

The board becomes one whole number, with a byte for each cell and an empty one after each row. Each
kind has its own bit of that byte, so `&` keeps the cells that are alike, and a shift looks at
every cell's neighbour.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import compress

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import FIXED, HYPERCUBE, SCENERY, Board, Gem, Pair, Run

MOST_KINDS = 8

# All that a cell can hold. The first stands for any gem of a kind that matches nothing.
CONTENTS = (
    Gem(-1),
    HYPERCUBE,
    *sorted(SCENERY, key=lambda gem: gem.power),
    *(Gem(kind, power) for power in ("gem", "bomb", "cross") for kind in range(MOST_KINDS)),
)
_CODES = {gem: code for code, gem in enumerate(CONTENTS)}
_BEYOND = bytes([len(CONTENTS)])
_ALL_BITS = 0xFF


def _table(byte_of: Callable[[Gem], int]) -> bytes:
    return bytes(map(byte_of, CONTENTS)).ljust(256, b"\0")


_KINDS = _table(lambda gem: 0 if gem.kind is None or gem.kind < 0 else 1 << gem.kind)
_LOOSE = _table(lambda gem: _ALL_BITS * (gem not in FIXED))
_GEMS = _table(lambda gem: _ALL_BITS * (gem not in SCENERY))
_HYPERCUBES = _table(lambda gem: _ALL_BITS * (gem == HYPERCUBE))


def codes_of(board: Board) -> bytes:
    """Each cell's place in CONTENTS, and a larger number after each row."""
    return _BEYOND.join(map(_row_codes, board)) + _BEYOND


@lru_cache(maxsize=256)
def _row_codes(row: tuple[Gem, ...]) -> bytes:
    return bytes([_CODES.get(gem, 0) for gem in row])


def runs_in(board: Board) -> list[Run]:
    """Those across in reading order, and then those down, column by column."""
    width = len(board[0]) + 1
    kinds = codes_of(board).translate(_KINDS)
    down = _runs(kinds, width, width)
    down.sort(key=lambda run: run[0][1])
    return _runs(kinds, 1, width) + down


def _runs(kinds: bytes, step: int, width: int) -> list[Run]:
    number, shift = int.from_bytes(kinds, "little"), 8 * step
    starts = number & number >> shift & number >> 2 * shift & ~(number << shift)
    runs = []
    while starts:
        lowest = starts & -starts
        starts ^= lowest
        first = (lowest.bit_length() - 1) // 8
        end = first + 3 * step
        while end < len(kinds) and kinds[end] == kinds[first]:
            end += step
        runs.append(tuple([divmod(place, width) for place in range(first, end, step)]))
    return runs


def legal_swaps(board: Board) -> list[Pair]:
    """By their first cell in reading order, the one across before the one down."""
    return list(compress(every_pair(len(board), len(board[0])), swap_flags(board)))


def is_legal(board: Board, first: Cell, second: Cell) -> bool:
    """Whether swapping these neighbours, on a board with no run, would set anything off."""
    row, column = min(first, second)
    return bool(
        swap_flags(board)[2 * (row * (len(board[0]) + 1) + column) + (first[0] != second[0])]
    )


def has_move(board: Board) -> bool:
    return any(swap_flags(board))


def is_playable(board: Board) -> bool:
    return not runs_in(board) and has_move(board)


@cache
def every_pair(rows: int, columns: int) -> tuple[Pair, ...]:
    """Those that `swap_flags` speaks of. Some lead off the board."""
    cells = [(row, column) for row in range(rows) for column in range(columns + 1)]
    return tuple(((y, x), other) for y, x in cells for other in ((y, x + 1), (y + 1, x)))


def swap_flags(board: Board) -> bytes:
    """A byte for each of `every_pair`, which is not 0 if that swap is legal."""
    return _swap_flags(codes_of(board), len(board[0]) + 1)


@lru_cache(maxsize=2)  # one position is asked for its moves, and then whether one is legal
def _swap_flags(codes: bytes, width: int) -> bytes:
    kinds, loose, gems, cubes = (
        int.from_bytes(codes.translate(table), "little")
        for table in (_KINDS, _LOOSE, _GEMS, _HYPERCUBES)
    )
    flags = bytearray(2 * len(codes))
    for index, (along, aside) in enumerate(((8, 8 * width), (8 * width, 8))):
        # The kinds that would make a run at each cell, with the cells ahead, behind or aside.
        ahead, behind = kinds >> along & kinds >> 2 * along, kinds << along & kinds << 2 * along
        one, other = kinds >> aside, kinds << aside
        crossing = one & other | one & one >> aside | other & other << aside
        swaps = kinds & (loose & (ahead | crossing)) >> along
        swaps |= kinds >> along & loose & (behind | crossing)
        swaps |= cubes & gems >> along | gems & cubes >> along
        flags[index::2] = swaps.to_bytes(len(codes), "little")
    return bytes(flags)
