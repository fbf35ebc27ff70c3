"""Everything that draws from the seed. The order of the draws is part of what a seed means."""

from collections.abc import Mapping, Set
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.chance import RandomSource, shuffled
from shape_arcade.rules.match.board import (
    FIXED,
    SCENERY,
    SHORTEST_RUN,
    Board,
    Gem,
    cells_of,
    gem_at,
    with_gems,
)
from shape_arcade.rules.match.runs import MOST_KINDS, has_move, is_playable

_SHUFFLE_ATTEMPTS = 1000
_NOTHING: Mapping[Cell, Gem] = MappingProxyType({})
_plain = lru_cache(maxsize=32)(Gem)


class Fall(NamedTuple):
    cell: Cell  # where the gem comes to rest
    distance: int  # in rows; a new gem starts above the board
    gem: Gem


def deal(
    rows: int, columns: int, kinds: int, source: RandomSource, laid: Mapping[Cell, Gem] = _NOTHING
) -> Board:
    """What is `laid` is in place beforehand, and takes no draw."""
    if (
        not 2 <= kinds <= MOST_KINDS
        or max(rows, columns) < SHORTEST_RUN
        or rows * columns <= SHORTEST_RUN
    ):
        raise ValueError(f"no {rows}×{columns} board with {kinds} kinds of gem has a move")
    while True:
        board = _without_runs(rows, columns, kinds, source, laid)
        if board and has_move(board):
            return board


def _without_runs(
    rows: int, columns: int, kinds: int, source: RandomSource, laid: Mapping[Cell, Gem]
) -> Board | None:
    board: list[list[Gem]] = []
    for row in range(rows):
        line: list[Gem] = []
        for column in range(columns):
            if (row, column) in laid:
                line.append(laid[row, column])
                continue
            barred = set()
            if column >= 2 and line[-1] == line[-2]:
                barred.add(line[-1].kind)
            if row >= 2 and board[-1][column] == board[-2][column]:
                barred.add(board[-1][column].kind)
            if len(barred) == kinds:  # possible only with two kinds
                return None
            while (kind := source.below(kinds)) in barred:
                pass
            line.append(_plain(kind))
        board.append(line)
    return tuple(map(tuple, board))


def refill(board: Board, gaps: Set[Cell], kinds: int, source: RandomSource) -> tuple[Fall, ...]:
    """Column by column, gems fall into the gaps, and new ones fill the rest from the lowest up."""
    falls = []
    for column in sorted({column for _, column in gaps}):
        vacant = []  # rows, the lowest first
        for row in reversed(range(len(board))):
            if (row, column) in gaps:
                vacant.append(row)
            elif vacant and (gem := board[row][column]) not in FIXED:
                rest = vacant.pop(0)
                falls.append(Fall((rest, column), rest - row, gem))
                vacant.append(row)
        for height, row in enumerate(vacant, start=1):
            falls.append(Fall((row, column), row + height, _plain(source.below(kinds))))
    return tuple(falls)


def reshuffle(board: Board, source: RandomSource) -> Mapping[Cell, Cell] | None:
    """For each gem's cell, the cell whose gem moves there; None if no playable order turned up."""
    cells = [cell for cell in cells_of(board) if gem_at(board, cell) not in SCENERY]
    order = tuple(cells)
    for _ in range(_SHUFFLE_ATTEMPTS):
        order = shuffled(order, source)
        origins = dict(zip(cells, order, strict=True))
        if is_playable(rearranged(board, origins)):
            return origins
    return None


def redeal(board: Board, kinds: int, source: RandomSource) -> Board:
    scenery = {cell: gem for cell in cells_of(board) if (gem := gem_at(board, cell)) in SCENERY}
    return deal(len(board), len(board[0]), kinds, source, scenery)


def rearranged(board: Board, origins: Mapping[Cell, Cell]) -> Board:
    return with_gems(board, {cell: gem_at(board, origin) for cell, origin in origins.items()})
