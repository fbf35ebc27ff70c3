"""Plans the whole dock with a beam search. It sees only the board and the dock, and its work is
fixed by them, so a position has one plan on every device."""

from collections.abc import Generator, Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.clearing import find_clears
from shape_arcade.rules.grid.fitting import Way, empty_cells, find_way, places_for
from shape_arcade.rules.grid.masks import STRIDE, Mask, around, fits, offsets_in, rectangle
from shape_arcade.rules.grid.prospects import may_clear
from shape_arcade.rules.grid.setups import Setup

_BEAM = 12
_FINALISTS = 24
_PLANS_PER_SLICE = 4

# What a board is worth. Tuned on seeds 100 to 159; the benchmark plays others.
_CLEARED_CELL = 1
_CLEARED_ANCHOR = 8
_EDGE = -1  # for each side that an empty cell shares with a block or the border
_HOLE = -2  # for each empty cell with no empty neighbour
_ROOM = ((rectangle(0, 0, 3, 3), 14), (rectangle(0, 0, 1, 5), 5), (rectangle(0, 0, 5, 1), 5))


class _Plan(NamedTuple):
    way: Way
    board: Blocks
    gained: int


class _Step(NamedTuple):
    """One more placement for a plan. Few are taken, so its board is not built yet."""

    worth: int
    empty: Mask
    plan: _Plan
    position: int
    offset: int
    cleared: Mask
    gained: int


def plan_dock(
    dock: Sequence[Blocks | None], board: Blocks, setup: Setup
) -> Generator[None, None, Way]:
    """Every piece if any order fits, and otherwise as many as the search could place."""
    pieces = {position: piece for position, piece in enumerate(dock) if piece}
    beam = [_Plan((), board, 0)]
    for remaining in range(len(pieces), 0, -1):
        # Two orders often lead to one board, which would crowd the beam.
        steps: dict[tuple[Mask, int], _Step] = {}
        for index, plan in enumerate(beam, start=1):
            placed = sum(1 << position for position, _ in plan.way)
            for position, piece in pieces.items():
                if not placed >> position & 1:
                    for step in _steps(plan, position, piece, setup):
                        steps.setdefault((step.empty, placed | 1 << position), step)
            if index % _PLANS_PER_SLICE == 0:
                yield
        if not steps:
            return (yield from find_way(dock, board, setup)) or beam[0].way
        best = nlargest(_FINALISTS, steps.values(), key=lambda step: step.worth)
        best.sort(key=lambda step: -step.worth - _room(step.empty))
        beam = [
            _taken(step, pieces[step.position]) for step in best[: _BEAM if remaining > 1 else 1]
        ]
    return beam[0].way


def _steps(plan: _Plan, position: int, piece: Blocks, setup: Setup) -> Iterator[_Step]:
    board, outline = plan.board, piece.filled
    places = places_for(piece, board, setup)
    clearing = places and may_clear(piece, board, setup)
    empty_before = empty_cells(board, setup)
    for offset in offsets_in(places):
        cells, cleared, gained = outline << offset, 0, plan.gained
        if clearing >> offset & 1:
            cleared = find_clears(board.adding(piece, offset), setup, cells).cells
            gained += _CLEARED_CELL * cleared.bit_count()
            gained += _CLEARED_ANCHOR * (cleared & board.anchors).bit_count()
        empty = empty_before ^ cells | cleared
        edges = (empty ^ empty << 1).bit_count() + (empty ^ empty << STRIDE).bit_count()
        yield _Step(gained + _EDGE * edges, empty, plan, position, offset, cleared, gained)


def _room(empty: Mask) -> int:
    holes = empty & ~around(empty)
    return _HOLE * holes.bit_count() + sum([worth for each, worth in _ROOM if fits(each, empty)])


def _taken(step: _Step, piece: Blocks) -> _Plan:
    board = step.plan.board.adding(piece, step.offset).without(step.cleared)
    return _Plan((*step.plan.way, (step.position, step.offset)), board, step.gained)
