"""What long matches leave behind, and what those gems take with them."""

from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import (
    HYPERCUBE,
    SPECIALS,
    Board,
    Gem,
    Pair,
    Run,
    cells_of,
    gem_at,
)


class Blast(NamedTuple):
    origin: Cell
    gem: Gem
    cells: frozenset[Cell]


def specials_left(board: Board, runs: Sequence[Run], swap: Sequence[Cell]) -> dict[Cell, Gem]:
    """`swap` holds the swapped cells in a move's first wave, and is empty in later ones."""
    left = {}
    for match in _matches(runs):
        longest = max(match, key=len)
        kind = gem_at(board, longest[0]).kind
        if len(longest) >= 5:
            special = HYPERCUBE
        elif len(match) > 1:
            special = Gem(kind, "cross")
        elif len(longest) == 4:
            special = Gem(kind, "bomb")
        else:
            continue
        swapped = [cell for cell in swap if any(cell in run for run in match)]
        crossings = [cell for one, other in combinations(match, 2) for cell in one if cell in other]
        left[min(swapped or crossings or [longest[(len(longest) - 1) // 2]])] = special
    return left


def _matches(runs: Sequence[Run]) -> list[list[Run]]:
    """Runs that share a cell are one match."""
    matches: list[list[Run]] = []
    for run in runs:
        touched = [match for match in matches if any(set(run) & set(other) for other in match)]
        matches = [match for match in matches if match not in touched]
        matches.append([*(other for match in touched for other in match), run])
    return matches


def hypercube_swap(board: Board, swap: Pair) -> Blast | None:
    """The blast of a hypercube that has just been swapped, if one has."""
    for cube, other in (swap[::-1], swap):
        if gem_at(board, cube) == HYPERCUBE:
            if gem_at(board, other) == HYPERCUBE:
                return Blast(cube, HYPERCUBE, frozenset(cells_of(board)))
            return _hypercube_blast(board, cube, gem_at(board, other).kind)
    return None


def chain(
    board: Board, removed: Collection[Cell], blasts: Sequence[Blast] = ()
) -> tuple[Blast, ...]:
    """`blasts`, and then those of every special that is removed, directly or in turn."""
    if not blasts and all(board[row][column].power == "gem" for row, column in removed):
        return ()
    done = {blast.origin: blast for blast in blasts}
    hit = set(removed)
    while waiting := sorted(
        cell for cell in hit - done.keys() if gem_at(board, cell).power in SPECIALS
    ):
        # Hypercubes go last, when it is known which blasts reach them.
        ordinary = [cell for cell in waiting if gem_at(board, cell) != HYPERCUBE]
        fired = [_blast(board, cell, done.values()) for cell in ordinary or waiting]
        for blast in fired:
            done[blast.origin] = blast
            hit |= blast.cells
    return tuple(done.values())


def _blast(board: Board, origin: Cell, earlier: Iterable[Blast]) -> Blast:
    gem = gem_at(board, origin)
    if gem == HYPERCUBE:
        first = min(
            (each for each in earlier if origin in each.cells), key=lambda each: each.origin
        )
        return _hypercube_blast(board, origin, first.gem.kind)
    offsets = {
        cell: (abs(cell[0] - origin[0]), abs(cell[1] - origin[1])) for cell in cells_of(board)
    }
    if gem.power == "bomb":
        return Blast(
            origin, gem, frozenset(cell for cell, away in offsets.items() if max(away) <= 1)
        )
    return Blast(origin, gem, frozenset(cell for cell, away in offsets.items() if min(away) == 0))


def _hypercube_blast(board: Board, origin: Cell, kind: int | None) -> Blast:
    taken = (cell for cell in cells_of(board) if gem_at(board, cell).kind == kind)
    return Blast(origin, HYPERCUBE, frozenset((origin, *taken)))
