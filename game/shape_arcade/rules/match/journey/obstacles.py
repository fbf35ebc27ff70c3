"""What a wave does to rocks, boulders and pearls."""

from collections.abc import Set

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import (
    BOULDER,
    HOLE,
    PEARL,
    ROCK,
    SCENERY,
    Board,
    contains,
    gem_at,
)


def struck(board: Board, hit: Set[Cell]) -> tuple[frozenset[Cell], frozenset[Cell]]:
    """The gems and rocks that go, and the boulders that crack, when a wave hits these cells."""
    gems = frozenset(cell for cell in hit if gem_at(board, cell) not in SCENERY)
    beside = (
        cell
        for row, column in gems
        for cell in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
    )
    shaken = {cell: gem_at(board, cell) for cell in {*hit, *beside} - gems if contains(board, cell)}
    return (
        gems.union(cell for cell, gem in shaken.items() if gem == ROCK),
        frozenset(cell for cell, gem in shaken.items() if gem == BOULDER),
    )


def exits(board: Board) -> list[Cell]:
    """The lowest cell of each column that has any."""
    found = []
    for column in range(len(board[0])):
        for row in reversed(range(len(board))):
            if board[row][column] != HOLE:
                found.append((row, column))
                break
    return found


def landed_pearls(board: Board) -> frozenset[Cell]:
    return frozenset(cell for cell in exits(board) if gem_at(board, cell) == PEARL)
