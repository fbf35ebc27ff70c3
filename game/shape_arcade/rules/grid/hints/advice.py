"""A hint: the first placement of a plan for the whole dock, and the facts that explain it."""

from collections.abc import Generator, Iterator

from shape_arcade.rules.grid.clearing import find_clears, lines_of
from shape_arcade.rules.grid.fitting import (
    Way,
    after_placing,
    empty_cells,
    places_for,
)
from shape_arcade.rules.grid.hints.findings import Advice, Fit, Planned
from shape_arcade.rules.grid.hints.planning import plan_dock
from shape_arcade.rules.grid.hints.rescue import dock_rescue
from shape_arcade.rules.grid.masks import STRIDE, Mask, around, rectangle
from shape_arcade.rules.grid.moves import Place
from shape_arcade.rules.grid.state import State


def places_of(way: Way) -> tuple[Place, ...]:
    return tuple(Place(position, divmod(offset, STRIDE)) for position, offset in way)


def advise(state: State) -> Generator[None, None, Advice]:
    """Some piece must fit."""
    way = (yield from plan_dock(state.dock, state.board, state.setup)).way
    first, *later = _played(way, state)
    placed = {position for position, _ in way}
    misfits = [at for at, piece in enumerate(state.dock) if piece and at not in placed]
    rescue = (yield from dock_rescue(state, misfits[0])) if misfits else None
    cleared = after_placing(first.piece, way[0][1], state.board, state.setup)
    freed = (
        each.piece
        for each in later
        if places_for(each.piece, cleared, state.setup)
        and not places_for(each.piece, state.board, state.setup)
    )
    left = first.cells & ~first.clears.cells
    return Advice(
        place=places_of(way)[0],
        first=first,
        makes_room_for=next(freed, None),
        sets_up=next((each for each in later if each.clears.cells & left), None),
        nearly_fills=_nearly_filled(first.cells, state),
        fit=_fit(first.cells, state),
        rescue=rescue,
        misfit=state.dock[misfits[0]] if misfits else None,
    )


def _nearly_filled(cells: Mask, state: State) -> tuple[Mask, int] | None:
    empty = empty_cells(state.board, state.setup) & ~cells
    gaps = {line: (line & empty).bit_count() for line in lines_of(state.setup) if line & cells}
    fullest = min(gaps.items(), key=lambda each: each[1])
    return fullest if fullest[1] in (1, 2) else None


def _fit(cells: Mask, state: State) -> Fit:
    open_sides = (around(cells) & empty_cells(state.board, state.setup) & ~cells).bit_count()
    blocked_sides = (around(cells) & state.board.filled).bit_count()
    inner = state.setup.size - 2
    if not open_sides:
        return "exact"
    if cells & ~rectangle(1, 1, inner, inner):
        return "edge"
    return "snug" if blocked_sides >= open_sides else "loose"


def _played(way: Way, state: State) -> Iterator[Planned]:
    board = state.board
    for position, offset in way:
        if piece := state.dock[position]:
            board = board.adding(piece, offset)
            clears = find_clears(board, state.setup)
            board = board.without(clears.cells)
            yield Planned(piece, piece.filled << offset, clears)
