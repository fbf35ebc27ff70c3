"""Gems on a board of any size."""

from collections.abc import Mapping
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
    rows = list(board)
    changed: dict[int, list[Gem]] = {}
    for (row, column), gem in gems.items():
        if row not in changed:
            changed[row] = list(rows[row])
        changed[row][column] = gem
    for row, line in changed.items():
        rows[row] = tuple(line)
    return tuple(rows)


def swapped(board: Board, first: Cell, second: Cell) -> Board:
    return with_gems(board, {first: gem_at(board, second), second: gem_at(board, first)})
