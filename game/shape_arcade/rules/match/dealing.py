"""Everything that draws from the seed. The order of the draws is part of what a seed means."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.chance import RandomSource, shuffled
from shape_arcade.rules.match.board import (
    SHORTEST_RUN,
    Board,
    Gem,
    cells_of,
    gem_at,
    has_move,
    is_playable,
)

_SHUFFLE_ATTEMPTS = 1000


class Fall(NamedTuple):
    cell: Cell  # where the gem comes to rest
    distance: int  # in rows; a new gem starts above the board
    gem: Gem


def deal(rows: int, columns: int, kinds: int, source: RandomSource) -> Board:
    if kinds < 2 or max(rows, columns) < SHORTEST_RUN or rows * columns <= SHORTEST_RUN:
        raise ValueError(f"no {rows}×{columns} board with {kinds} kinds of gem has a move")
    while True:
        board = _without_runs(rows, columns, kinds, source)
        if board and has_move(board):
            return board


def _without_runs(rows: int, columns: int, kinds: int, source: RandomSource) -> Board | None:
    board: list[list[int]] = []
    for row in range(rows):
        line: list[int] = []
        for column in range(columns):
            barred = set()
            if column >= 2 and line[-1] == line[-2]:
                barred.add(line[-1])
            if row >= 2 and board[-1][column] == board[-2][column]:
                barred.add(board[-1][column])
            if len(barred) == kinds:  # possible only with two kinds
                return None
            while (kind := source.below(kinds)) in barred:
                pass
            line.append(kind)
        board.append(line)
    return tuple(tuple(map(Gem, line)) for line in board)


def refill(board: Board, gaps: Set[Cell], kinds: int, source: RandomSource) -> tuple[Fall, ...]:
    """Column by column, gems fall into the gaps, and new ones fill the rest from the lowest up."""
    falls = []
    for column in sorted({column for _, column in gaps}):
        distance = 0
        for row in reversed(range(len(board))):
            if (row, column) in gaps:
                distance += 1
            elif distance:
                falls.append(Fall((row + distance, column), distance, board[row][column]))
        for row in reversed(range(distance)):
            falls.append(Fall((row, column), distance, Gem(source.below(kinds))))
    return tuple(falls)


def reshuffle(board: Board, source: RandomSource) -> Mapping[Cell, Cell] | None:
    """For each cell, the cell whose gem moves there; or None if no playable order turned up."""
    cells = cells_of(board)
    order = tuple(cells)
    for _ in range(_SHUFFLE_ATTEMPTS):
        order = shuffled(order, source)
        origins = dict(zip(cells, order, strict=True))
        if is_playable(rearranged(board, origins)):
            return origins
    return None


def rearranged(board: Board, origins: Mapping[Cell, Cell]) -> Board:
    return tuple(
        tuple(gem_at(board, origins[row, column]) for column in range(len(line)))
        for row, line in enumerate(board)
    )
