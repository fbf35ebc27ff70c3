"""A hint: the first placement of a plan for the whole dock, and the facts that explain it."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from game.puzzles.grid.actions import Place, Rotate
from game.puzzles.grid.blocks import Blocks
from game.puzzles.grid.clearing import Clears, find_clears
from game.puzzles.grid.fitting import Way, packs, places_for, way_to_place
from game.puzzles.grid.masks import STRIDE, Mask, around, whole_board
from game.puzzles.grid.planning import plan_dock
from game.puzzles.grid.powers import helpful_powers, settled_after, uses_of
from game.puzzles.grid.state import Power, State

_USES_PER_SLICE = 12
_MENDERS: tuple[Power, ...] = ("eraser", "wave")


class Planned(NamedTuple):
    piece: Blocks
    cells: Mask
    clears: Clears


class Advice(NamedTuple):
    place: Place
    first: Planned
    makes_room_for: Blocks | None  # a piece that the plan puts where this placement clears
    sets_up: Planned | None  # a later placement that clears some of this one's cells
    is_snug: bool  # most of the cells around it are blocks, or off the board
    is_whole: bool  # every piece of the dock can be placed
    rescue: Power | None  # if not, a power-up that would help
    misfit: Blocks | None  # and the piece that is in the way


def places_of(way: Way) -> tuple[Place, ...]:
    return tuple(Place(position, divmod(offset, STRIDE)) for position, offset in way)


def advise(state: State) -> Generator[None, None, Advice]:
    """Some piece must fit."""
    way = yield from plan_dock(state.dock, state.board, state.setup)
    first, *later = _played(way, state)
    placed = {position for position, _ in way}
    misfits = [piece for at, piece in enumerate(state.dock) if piece and at not in placed]
    rescue = (yield from _rescue(state)) if misfits else None
    in_cleared = [
        each.piece for each in later if each.cells & first.clears.cells & state.board.filled
    ]
    in_cleared.sort(key=lambda piece: places_for(piece, state.board, state.setup).bit_count())
    left = first.cells & ~first.clears.cells
    sides = around(first.cells << STRIDE) & ~(first.cells << STRIDE)
    open_sides = sides & (whole_board(state.setup.size) & ~state.board.filled) << STRIDE
    return Advice(
        place=places_of(way)[0],
        first=first,
        makes_room_for=in_cleared[0] if in_cleared else None,
        sets_up=next((each for each in later if each.clears.cells & left), None),
        is_snug=2 * open_sides.bit_count() <= sides.bit_count(),
        is_whole=not misfits,
        rescue=rescue,
        misfit=misfits[0] if misfits else None,
    )


def lockout_rescue(state: State) -> Power:
    """A Swap is a gamble, so any power-up that is sure to make room comes before it."""
    return min(helpful_powers(state), key=lambda power: power == "swap")


def _played(way: Way, state: State) -> Iterator[Planned]:
    board = state.board
    for position, offset in way:
        if piece := state.dock[position]:
            board = board.adding(piece, offset)
            clears = find_clears(board, state.setup)
            board = board.without(clears.cells)
            yield Planned(piece, piece.filled << offset, clears)


def _rescue(state: State) -> Generator[None, None, Power | None]:
    """One that is held and is sure to let the whole dock be placed; failing that, a Swap."""
    setup = state.setup
    yield
    if state.holds("rotate") and way_to_place(state.dock, settled_after(Rotate(), state), setup):
        return "rotate"
    for power in filter(state.holds, _MENDERS):
        for index, use in enumerate(uses_of(power, state.board)):
            if index % _USES_PER_SLICE == 0:
                yield
            if packs(state.dock, settled_after(use, state), setup):
                return power
    return "swap" if state.holds("swap") else None
