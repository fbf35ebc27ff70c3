"""Reading the board and the dock aloud, and stepping through the places where a piece fits."""

from shape_arcade.kit.language import as_sentence
from shape_arcade.kit.reading import DOCK_KEY, LINE_KEYS, STEP_KEYS, next_step, read_line
from shape_arcade.kit.status import StatusMessage
from shape_arcade.puzzles.grid.scene import Hand, Intent
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.puzzles.grid.words.descriptions import block_name, piece_name
from shape_arcade.rules.grid.fitting import places_for
from shape_arcade.rules.grid.game import preview
from shape_arcade.rules.grid.masks import cells_in
from shape_arcade.rules.grid.state import State

KEYS = frozenset({*LINE_KEYS, DOCK_KEY, *STEP_KEYS})


def read(key: str, state: State, hand: Hand) -> StatusMessage:
    if key in LINE_KEYS:
        blocks, size = state.board.by_cell(), (state.setup.size, state.setup.size)
        return read_line(key, hand.cursor, size, lambda cell: block_name(blocks.get(cell)))
    pieces = (
        piece_name(position, piece, bool(places_for(piece, state.board, state.setup)))
        for position, piece in enumerate(state.dock)
        if piece
    )
    return StatusMessage(" ".join(map(as_sentence, pieces)), "reading")


def step(key: str, state: State, hand: Hand) -> Intent:
    """For the chosen piece, or else the first that fits. A hinted place comes first, and then
    those that clear the most."""
    fitting = {
        position: (piece, places)
        for position, piece in enumerate(state.dock)
        if piece and (places := places_for(piece, state.board, state.setup))
    }
    if not fitting:
        return Intent(hand, message=words.STUCK.translated)
    unchosen = hand.advice.position if hand.advice else min(fitting)
    position = hand.position if hand.position in fitting else unchosen
    held = hand.holding(position)
    piece, places = fitting[position]
    clears = {cell: preview(state, piece, cell) for cell in cells_in(places)}
    order = sorted(
        clears, key=lambda cell: (cell != held.advised_aim, -clears[cell].cells.bit_count())
    )
    is_stepping = hand.is_stepping and hand.aim in clears
    index = next_step(order.index(hand.aim) if is_stepping and hand.aim else None, key, len(order))
    cell = order[index]
    message = words.step_message(index + 1, len(order), piece, cell, clears[cell])
    return Intent(held.aiming(piece, cell)._replace(is_stepping=True), message=message)
