"""Gems on a board of any size: its runs, and the swaps that would make one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from shape_arcade.rules.cells import Cell

Power = Literal["gem", "bomb", "cross", "hypercube", "pearl", "rock", "boulder", "hole"]
SPECIALS = ("bomb", "cross", "hypercube")
SHORTEST_RUN = 3

# Of each kind of gem, as saves and markup name them.
SHAPES = ("square", "diamond", "pentagon", "octagon", "triangle", "star")
COLORS = ("blue", "red", "green", "yellow", "pink", "orange")


class Gem(NamedTuple):
    """Whatever a cell holds."""

    kind: int | None  # without one, it is never part of a run
    power: Power = "gem"


HYPERCUBE = Gem(None, "hypercube")

# Only Journey has these. What is fixed cannot be swapped, and gems fall past it.
PEARL = Gem(None, "pearl")
ROCK, BOULDER, HOLE = Gem(None, "rock"), Gem(None, "boulder"), Gem(None, "hole")
FIXED = frozenset({ROCK, BOULDER, HOLE})
SCENERY = FIXED | {PEARL}  # no blast or shuffle moves it

Board = tuple[tuple[Gem, ...], ...]
Run = tuple[Cell, ...]
Pair = tuple[Cell, Cell]


def contains(board: Board, cell: Cell) -> bool:
    return 0 <= cell[0] < len(board) and 0 <= cell[1] < len(board[0])


def gem_at(board: Board, cell: Cell) -> Gem:
    return board[cell[0]][cell[1]]


def cells_of(board: Board) -> list[Cell]:
    """In reading order."""
    return [(row, column) for row in range(len(board)) for column in range(len(board[0]))]


def with_gems(board: Board, gems: Mapping[Cell, Gem]) -> Board:
    rows = [list(row) for row in board]
    for (row, column), gem in gems.items():
        rows[row][column] = gem
    return tuple(map(tuple, rows))


def swapped(board: Board, first: Cell, second: Cell) -> Board:
    return with_gems(board, {first: gem_at(board, second), second: gem_at(board, first)})


def runs_in(board: Board) -> list[Run]:
    kinds = [[gem.kind for gem in row] for row in board]
    across = [
        tuple((row, column) for column in span)
        for row, line in enumerate(kinds)
        for span in _spans(line)
    ]
    down = [
        tuple((row, column) for row in span)
        for column, line in enumerate(zip(*kinds, strict=True))
        for span in _spans(line)
    ]
    return across + down


def _spans(line: Sequence[int | None]) -> Iterator[range]:
    start, kind = 0, None
    for index, other in enumerate((*line, None)):
        if other != kind:
            if kind is not None and index - start >= SHORTEST_RUN:
                yield range(start, index)
            start, kind = index, other


def is_legal(board: Board, first: Cell, second: Cell) -> bool:
    """Whether swapping these neighbours, on a board with no run, would set anything off."""
    one, other = gem_at(board, first), gem_at(board, second)
    if one.kind is None or other.kind is None:
        if HYPERCUBE in (one, other):
            return SCENERY.isdisjoint((one, other))
        if one in FIXED or other in FIXED:
            return False
    return _joins_run(board, one.kind, second, first) or _joins_run(
        board, other.kind, first, second
    )


def _joins_run(board: Board, kind: int | None, arrival: Cell, vacated: Cell) -> bool:
    if kind is None:
        return False
    rows, columns = len(board), len(board[0])
    for axis in (((0, 1), (0, -1)), ((1, 0), (-1, 0))):
        length = 1
        for down, across in axis:
            row, column = arrival[0] + down, arrival[1] + across
            while (
                0 <= row < rows
                and 0 <= column < columns
                and board[row][column].kind == kind
                and (row, column) != vacated
            ):
                length += 1
                row, column = row + down, column + across
        if length >= SHORTEST_RUN:
            return True
    return False


def legal_swaps(board: Board) -> Iterator[Pair]:
    for row, column in cells_of(board):
        for neighbour in ((row, column + 1), (row + 1, column)):
            if contains(board, neighbour) and is_legal(board, (row, column), neighbour):
                yield (row, column), neighbour


def is_playable(board: Board) -> bool:
    return not runs_in(board) and has_move(board)


def has_move(board: Board) -> bool:
    return any(legal_swaps(board))
