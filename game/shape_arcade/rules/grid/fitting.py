"""Whether pieces can be placed: one of them, or a whole dock in some order."""

from collections.abc import Generator, Iterable, Iterator, Sequence

from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.clearing import find_clears
from shape_arcade.rules.grid.masks import Mask, fits, offsets_in, whole_board
from shape_arcade.rules.grid.prospects import may_clear
from shape_arcade.rules.grid.setups import Setup

Way = tuple[tuple[int, int], ...]  # placements in order: each a dock position and a bit offset
_Pieces = list[tuple[int, Blocks]]

_ATTEMPTS_PER_SLICE = 40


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
    """Exact, and counting the clears between placements."""
    return any(_attempts(_largest_first(pieces), board, setup))


def find_way(
    dock: Sequence[Blocks | None], board: Blocks, setup: Setup
) -> Generator[None, None, Way | None]:
    """The same search, in slices, and with the way that it finds."""
    for index, way in enumerate(_attempts(_largest_first(dock), board, setup)):
        if way:
            return way
        if index % _ATTEMPTS_PER_SLICE == 0:
            yield
    return None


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


def _attempts(pieces: _Pieces, board: Blocks, setup: Setup) -> Iterator[Way | None]:
    """A way, or None, for each first placement that is worth trying."""
    # Clears only make room, so most docks are settled without looking for any.
    yield _packing(pieces, empty_cells(board, setup))
    if len(pieces) == 1:
        return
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
            way = next(filter(None, _attempts(rest, after, setup)), None)
            yield way and ((position, offset), *way)
