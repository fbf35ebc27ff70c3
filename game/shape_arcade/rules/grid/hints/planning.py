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


class Plan(NamedTuple):
    way: Way
    board: Blocks
    gained: int


class Outlook(NamedTuple):
    """The parts of what a plan is worth."""

    gained: int
    edges: int
    holes: int
    room: int


class _Step(NamedTuple):
    """One more placement for a plan. Few are taken, so its board is not built yet."""

    worth: int
    empty: Mask
    plan: Plan
    position: int
    offset: int
    cleared: Mask
    gained: int


def plan_dock(
    dock: Sequence[Blocks | None], board: Blocks, setup: Setup
) -> Generator[None, None, Plan]:
    """Every piece if any order fits, and otherwise as many as the search could place."""
    pieces = {position: piece for position, piece in enumerate(dock) if piece}
    beam = [Plan((), board, 0)]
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
            way = yield from find_way(dock, board, setup)
            return following(way, dock, board, setup) if way else beam[0]
        best = nlargest(_FINALISTS, steps.values(), key=lambda step: step.worth)
        best.sort(key=lambda step: -step.worth - _holes(step.empty) - _room(step.empty))
        beam = [
            _taken(step, pieces[step.position]) for step in best[: _BEAM if remaining > 1 else 1]
        ]
    return beam[0]


def following(way: Way, dock: Sequence[Blocks | None], board: Blocks, setup: Setup) -> Plan:
    gained = 0
    for position, offset in way:
        if piece := dock[position]:
            board = board.adding(piece, offset)
            cleared = find_clears(board, setup, piece.filled << offset).cells
            board, gained = board.without(cleared), gained + _gain(cleared, board)
    return Plan(way, board, gained)


def outlook(plan: Plan, setup: Setup) -> Outlook:
    empty = empty_cells(plan.board, setup)
    return Outlook(plan.gained, _edges(empty), _holes(empty), _room(empty))


def _steps(plan: Plan, position: int, piece: Blocks, setup: Setup) -> Iterator[_Step]:
    board, outline = plan.board, piece.filled
    places = places_for(piece, board, setup)
    clearing = places and may_clear(piece, board, setup)
    empty_before = empty_cells(board, setup)
    for offset in offsets_in(places):
        cells, cleared, gained = outline << offset, 0, plan.gained
        if clearing >> offset & 1:
            cleared = find_clears(board.adding(piece, offset), setup, cells).cells
            gained += _gain(cleared, board)
        empty = empty_before ^ cells | cleared
        yield _Step(gained + _edges(empty), empty, plan, position, offset, cleared, gained)


def _gain(cleared: Mask, board: Blocks) -> int:
    anchors = cleared & board.anchors
    return _CLEARED_CELL * cleared.bit_count() + _CLEARED_ANCHOR * anchors.bit_count()


def _edges(empty: Mask) -> int:
    return _EDGE * ((empty ^ empty << 1).bit_count() + (empty ^ empty << STRIDE).bit_count())


def _holes(empty: Mask) -> int:
    return _HOLE * (empty & ~around(empty)).bit_count()


def _room(empty: Mask) -> int:
    return sum([worth for each, worth in _ROOM if fits(each, empty)])


def _taken(step: _Step, piece: Blocks) -> Plan:
    board = step.plan.board.adding(piece, step.offset).without(step.cleared)
    return Plan((*step.plan.way, (step.position, step.offset)), board, step.gained)
