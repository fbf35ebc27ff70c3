"""Whether pieces can be placed: one of them, or a whole dock in some order."""

from collections.abc import Iterable, Sequence

from game.puzzles.grid.blocks import Blocks
from game.puzzles.grid.clearing import find_clears
from game.puzzles.grid.masks import Mask, fits, offsets_in, whole_board
from game.puzzles.grid.prospects import may_clear
from game.puzzles.grid.setups import Setup

Way = tuple[tuple[int, int], ...]  # placements in order: each a dock position and a bit offset
_Pieces = list[tuple[int, Blocks]]


def empty_cells(board: Blocks, setup: Setup) -> Mask:
    return whole_board(setup.size) & ~board.filled


def places_for(piece: Blocks, board: Blocks, setup: Setup) -> Mask:
    return fits(piece.filled, empty_cells(board, setup))


def any_fits(dock: Iterable[Blocks | None], board: Blocks, setup: Setup) -> bool:
    return any(piece and places_for(piece, board, setup) for piece in dock)


def after_placing(piece: Blocks, offset: int, board: Blocks, setup: Setup) -> Blocks:
    board = board.adding(piece, offset)
    return board.without(find_clears(board, setup, piece.filled << offset).cells)


def can_place_all(pieces: Sequence[Blocks], board: Blocks, setup: Setup) -> bool:
    return way_to_place(pieces, board, setup) is not None


def way_to_place(dock: Sequence[Blocks | None], board: Blocks, setup: Setup) -> Way | None:
    """Exact, and counting the clears between placements. None if no order fits."""
    return _plays(_largest_first(dock), board, setup)


def packs(dock: Sequence[Blocks | None], board: Blocks, setup: Setup) -> bool:
    """Whether all the pieces fit at once, with no clear between them."""
    return _packing(_largest_first(dock), empty_cells(board, setup)) is not None


def _largest_first(dock: Sequence[Blocks | None]) -> _Pieces:
    pieces = ((position, piece) for position, piece in enumerate(dock) if piece)
    return sorted(pieces, key=lambda each: -each[1].filled.bit_count())


def _packing(pieces: _Pieces, empty: Mask) -> Way | None:
    if not pieces:
        return ()
    (position, piece), *rest = pieces
    if not all(fits(other.filled, empty) for _, other in rest):
        return None
    for offset in offsets_in(fits(piece.filled, empty)):
        if (way := _packing(rest, empty & ~(piece.filled << offset))) is not None:
            return (position, offset), *way
    return None


def _plays(pieces: _Pieces, board: Blocks, setup: Setup) -> Way | None:
    # Clears only make room, so most docks are settled without looking for any.
    way = _packing(pieces, empty_cells(board, setup))
    if way is not None or len(pieces) == 1:
        return way
    for index, (position, piece) in enumerate(pieces):
        rest, places = pieces[:index] + pieces[index + 1 :], places_for(piece, board, setup)
        clearing = places and places & may_clear(piece, board, setup)
        # Two pieces that do not pack need the first of them to clear something.
        for offset in offsets_in(places if len(rest) > 1 else clearing):
            after = (
                after_placing(piece, offset, board, setup)
                if clearing >> offset & 1
                else board.adding(piece, offset)
            )
            if way := _plays(rest, after, setup):
                return (position, offset), *way
    return None
