"""Placing a piece by drag, by taps or by keys."""

from shape_arcade.kit.cells import ARROWS, cell_named
from shape_arcade.kit.inputs import Activate, Cancel, Drag, Drop, Hover, Input, Key, Press, Tap
from shape_arcade.puzzles.grid.controls.aiming import (
    covers,
    dragged_to,
    grip_on,
    nearest_corner,
    nearest_fit,
    stepped,
)
from shape_arcade.puzzles.grid.scene import DOCK_ZONES, Hand, Intent, chosen_piece
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.fitting import places_for
from shape_arcade.rules.grid.game import can_place, piece_at, preview
from shape_arcade.rules.grid.masks import extent
from shape_arcade.rules.grid.moves import Place
from shape_arcade.rules.grid.state import State

PIECE_KEYS = {"1": 0, "2": 1, "3": 2}


def interpret(state: State, hand: Hand, event: Input) -> Intent:
    piece = chosen_piece(state, hand)
    match event:
        case Press():
            return Intent(_pressed(state, hand, event))
        case Drag() if piece and hand.grip:
            aim = dragged_to(state, piece, hand.grip, event)
            return Intent(hand if aim == hand.aim else hand._replace(aim=aim))
        case Drop() if piece and hand.grip:
            if aim := dragged_to(state, piece, hand.grip, event):
                return _place(state, hand._replace(aim=aim))
            return Intent(
                hand.emptied(), message=words.NO_FIT.translated if cell_named(event.zone) else None
            )
        case Cancel():
            return Intent(hand.ungripped())
        case Hover(zone) if piece and hand.follows_mouse:
            cell = cell_named(zone)
            return Intent(hand._replace(aim=cell and _fit_at(state, hand, piece, cell), tick=cell))
        case Tap(zone, is_mouse):
            return _tap(state, hand.ungripped(), zone, is_mouse)
        case Activate(zone):
            return _tap(state, hand, zone, is_mouse=False)
        case Key():
            return _key(state, hand, event)
    return Intent(hand)


def _pressed(state: State, hand: Hand, press: Press) -> Hand:
    position = DOCK_ZONES.get(press.zone, -1)
    if piece := piece_at(state, position):
        grip = grip_on(piece, press, state.setup.size)
        return hand.holding(position)._replace(grip=grip, before_grip=hand)
    return hand


def _tap(state: State, hand: Hand, zone: str, is_mouse: bool) -> Intent:
    if zone in DOCK_ZONES:
        return _choose(state, hand, DOCK_ZONES[zone], is_mouse)
    cell, piece = cell_named(zone), chosen_piece(state, hand)
    if cell is None:
        return Intent(hand)
    if piece is None:
        return Intent(hand, message=words.PIECE_FIRST.translated)
    if cell == hand.tick:
        return _place(state, hand)
    return _aimed(state, hand, piece, _fit_at(state, hand, piece, cell), cell)


def _fit_at(state: State, hand: Hand, piece: Blocks, cell: Cell) -> Cell | None:
    if hand.advised_aim and covers(piece, hand.advised_aim, cell):
        return hand.advised_aim
    return nearest_fit(state, piece, cell)


def _choose(state: State, hand: Hand, position: int, is_mouse: bool) -> Intent:
    piece = piece_at(state, position)
    if piece is None:
        return Intent(hand)
    if position == hand.position:
        return Intent(hand.emptied(), message=words.PUT_BACK.translated)
    if not places_for(piece, state.board, state.setup):
        return Intent(hand.emptied(), message=words.FITS_NOWHERE.translated)
    chosen = hand.holding(position)._replace(follows_mouse=is_mouse)
    return Intent(
        chosen, message=words.CHOSEN_BY_MOUSE.translated if is_mouse else words.CHOSEN.translated
    )


def _key(state: State, hand: Hand, key: Key) -> Intent:
    piece, size = chosen_piece(state, hand), state.setup.size
    if key.name in ARROWS and piece and hand.aim:
        height, width = extent(piece.filled)
        aim = stepped(hand.aim, ARROWS[key.name], (size - height + 1, size - width + 1))
        return _aimed(state, hand, piece, aim)
    if key.name in ARROWS and not piece:
        return Intent(hand._replace(cursor=stepped(hand.cursor, ARROWS[key.name], (size, size))))
    if key.repeat:
        return Intent(hand)
    if key.name in PIECE_KEYS:
        position = PIECE_KEYS[key.name]
        if piece and hand.aim and position == hand.position:
            return _aimed(state, hand, piece, hand.aim)
        if not (piece := piece_at(state, position)):
            return Intent(hand)
        hand = hand.holding(position)
    if piece is None and hand.advice:
        hand = hand.holding(hand.advice.position)
        piece = chosen_piece(state, hand)
    if piece is None:
        return Intent(hand, message=words.PIECE_FIRST.translated)
    if hand.aim is None:
        return _aimed(
            state, hand, piece, hand.advised_aim or nearest_corner(state, piece, hand.cursor)
        )
    return _place(state, hand)


def _aimed(
    state: State, hand: Hand, piece: Blocks, aim: Cell | None, near: Cell | None = None
) -> Intent:
    if aim is None:
        return Intent(hand.emptied(), message=words.FITS_NOWHERE.translated)
    clears = preview(state, piece, aim) if can_place(state, piece, aim) else None
    return Intent(hand.aiming(piece, aim, near), message=words.aim_message(aim, clears))


def _place(state: State, hand: Hand) -> Intent:
    piece = chosen_piece(state, hand)
    if piece and hand.aim and hand.position is not None and can_place(state, piece, hand.aim):
        return Intent(hand.emptied(), Place(hand.position, hand.aim))
    return Intent(hand, message=words.NO_FIT.translated)
