"""Plans the whole dock with a beam search. It sees only the board and the dock, and its work is
fixed by them, so a position has one plan on every device."""

from collections.abc import Generator, Iterator, Sequence
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.clearing import find_clears
from shape_arcade.rules.grid.fitting import Way, empty_cells, find_way, places_for
from shape_arcade.rules.grid.hints.evaluation import QUICK_WEIGHTS, edges_of, gain_of, worth_of
from shape_arcade.rules.grid.masks import Mask, offsets_in
from shape_arcade.rules.grid.prospects import may_clear
from shape_arcade.rules.grid.setups import Setup

_BEAM = 32
_FINALISTS = 48  # the steps that are weighed in full
_PLANS_PER_SLICE = 4


class Plan(NamedTuple):
    way: Way
    board: Blocks
    gained: int


# One more placement for a plan: its quick worth, the plan, the dock position, the offset, the
# cells cleared, and the gain so far. There are thousands, so it is a plain tuple, with no board.
_Step = tuple[int, Plan, int, int, Mask, int]


def plan_dock(
    dock: Sequence[Blocks | None], board: Blocks, setup: Setup
) -> Generator[None, None, Plan]:
    """Every piece if any order fits, and otherwise as many as the search could place."""
    pieces = {position: piece for position, piece in enumerate(dock) if piece}
    beam = [Plan((), board, 0)]
    for _ in pieces:
        # Two orders often lead to one board, which would crowd the beam.
        steps: dict[tuple[Mask, int, int], _Step] = {}
        for index, plan in enumerate(beam, start=1):
            placed = sum(1 << position for position, _ in plan.way)
            for position, piece in pieces.items():
                if not placed >> position & 1:
                    for empty, step in _steps(plan, position, piece, setup):
                        steps.setdefault((empty, placed | 1 << position, step[-1]), step)
            if index % _PLANS_PER_SLICE == 0:
                yield
        if not steps:
            way = yield from find_way(dock, board, setup)
            return following(way, dock, board, setup) if way else beam[0]
        best = nlargest(_FINALISTS, steps.values(), key=itemgetter(0))
        yield
        beam = nlargest(
            _BEAM,
            (_taken(step, pieces) for step in best),
            key=lambda plan: plan.gained + worth_of(plan.board, setup),
        )
    return beam[0]


def following(way: Way, dock: Sequence[Blocks | None], board: Blocks, setup: Setup) -> Plan:
    gained = 0
    for position, offset in way:
        if piece := dock[position]:
            board = board.adding(piece, offset)
            clears = find_clears(board, setup, piece.filled << offset)
            board, gained = board.without(clears.cells), gained + gain_of(clears)
    return Plan(way, board, gained)


def _steps(plan: Plan, position: int, piece: Blocks, setup: Setup) -> Iterator[tuple[Mask, _Step]]:
    board, outline = plan.board, piece.filled
    per_edge, per_block, per_anchor = QUICK_WEIGHTS
    places = places_for(piece, board, setup)
    clearing = places and may_clear(piece, board, setup)
    empty_before = empty_cells(board, setup)
    blocks = board.filled.bit_count() + outline.bit_count()
    unless_cleared = per_block * blocks + per_anchor * board.anchors.bit_count()
    for offset in offsets_in(places):
        cells, cleared, gained, worth = outline << offset, 0, plan.gained, unless_cleared
        if clearing >> offset & 1:
            clears = find_clears(board.adding(piece, offset), setup, cells)
            cleared, gained = clears.cells, gained + gain_of(clears)
            worth -= per_block * cleared.bit_count()
            worth -= per_anchor * (cleared & board.anchors).bit_count()
        empty = empty_before ^ cells | cleared
        worth += gained + per_edge * edges_of(empty)
        yield empty, (worth, plan, position, offset, cleared, gained)


def _taken(step: _Step, pieces: dict[int, Blocks]) -> Plan:
    _, plan, position, offset, cleared, gained = step
    board = plan.board.adding(pieces[position], offset).without(cleared)
    return Plan((*plan.way, (position, offset)), board, gained)
