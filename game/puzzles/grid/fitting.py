"""Whether pieces can be placed: one of them, or a whole dock in some order."""

from collections.abc import Iterable, Sequence

from game.puzzles.grid.blocks import Blocks
from game.puzzles.grid.clearing import find_clears
from game.puzzles.grid.masks import Mask, fits, offsets_in, whole_board
from game.puzzles.grid.setups import Setup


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
    largest_first = tuple(sorted(pieces, key=lambda piece: -piece.filled.bit_count()))
    # Clears only make room, so most docks are settled without looking for any.
    outlines = [piece.filled for piece in largest_first]
    return _packs(outlines, empty_cells(board, setup)) or _plays(largest_first, board, setup)


def _packs(outlines: Sequence[Mask], empty: Mask) -> bool:
    first, *rest = outlines
    places = fits(first, empty)
    if not rest:
        return places != 0
    return any(_packs(rest, empty & ~(first << offset)) for offset in offsets_in(places))


def _plays(
    pieces: tuple[Blocks, ...], board: Blocks, setup: Setup, tried: tuple[Mask, ...] = ()
) -> bool:
    """`tried` holds, for the first few pieces, places that are known to lead nowhere.

    Two placements that each clear nothing alone give one board in either order, so the second
    order is passed over.
    """
    if len(pieces) == 1:
        return places_for(pieces[0], board, setup) != 0
    quiet_places: list[Mask] = []
    for index, piece in enumerate(pieces):
        known = tried[index] if index < len(tried) else 0
        rest, quiet = pieces[:index] + pieces[index + 1 :], 0
        for offset in offsets_in(places_for(piece, board, setup) & ~known):
            after = after_placing(piece, offset, board, setup)
            is_quiet = after.filled == board.filled | piece.filled << offset
            if _plays(rest, after, setup, tuple(quiet_places) if is_quiet else ()):
                return True
            quiet |= is_quiet << offset
        quiet_places.append(quiet)
    return False
