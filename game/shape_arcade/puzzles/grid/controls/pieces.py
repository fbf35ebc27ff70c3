"""Placing a piece by drag, by taps or by keys."""

from math import dist

from shape_arcade.kit.cells import ARROWS, cell_named
from shape_arcade.kit.inputs import Activate, Cancel, Drag, Input, Key, Point, Press, Release
from shape_arcade.puzzles.grid.controls.aiming import (
    covers,
    dragged_to,
    grip_on,
    nearest_fit,
    stepped,
)
from shape_arcade.puzzles.grid.scene import DOCK_ZONES, Grip, Hand, Intent, chosen_piece
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.fitting import places_for
from shape_arcade.rules.grid.game import can_place, piece_at, preview
from shape_arcade.rules.grid.masks import extent
from shape_arcade.rules.grid.moves import Place
from shape_arcade.rules.grid.state import State

PIECE_KEYS = {"1": 0, "2": 1, "3": 2}

_TAP_TRAVEL = 10


def interpret(state: State, hand: Hand, event: Input) -> Intent:
    match event:
        case Press():
            return _press(state, hand, event)
        case Drag(at, zone) if hand.grip:
            aim = _aim(state, hand, hand.grip, at, zone)
            return Intent(hand if aim == hand.aim else hand._replace(aim=aim))
        case Release() if hand.press:
            return _release(state, hand, hand.press, event)
        case Cancel() if hand.press:
            return Intent(hand.emptied() if hand.grip else hand._replace(press=None))
        case Activate(zone):
            return _tap(state, hand, zone)
        case Key():
            return _key(state, hand.emptied() if hand.press else hand, event)
    return Intent(hand)


def _press(state: State, hand: Hand, press: Press) -> Intent:
    position = DOCK_ZONES.get(press.zone, -1)
    if piece := piece_at(state, position):
        grip = grip_on(piece, press, state.setup.size)
        was_chosen = position == hand.position
        return Intent(
            hand.holding(position)._replace(grip=grip, press=press, was_chosen=was_chosen)
        )
    return Intent(hand._replace(press=press))


def _aim(state: State, hand: Hand, grip: Grip, at: Point, zone: str) -> Cell | None:
    piece = chosen_piece(state, hand)
    return piece and dragged_to(state, piece, grip, at, zone in DOCK_ZONES)


def _release(state: State, hand: Hand, press: Press, release: Release) -> Intent:
    is_tap = dist(press.at, release.at) < _TAP_TRAVEL
    if hand.grip is None or hand.position is None:
        hand = hand._replace(press=None)
        return (
            _tap(state, hand, press.zone) if is_tap or release.zone == press.zone else Intent(hand)
        )
    if is_tap:
        return _choose(state, hand, hand.position, hand.was_chosen)
    if aim := _aim(state, hand, hand.grip, release.at, release.zone):
        return Intent(hand.emptied(), Place(hand.position, aim))
    return Intent(hand.emptied(), message=words.NO_FIT if cell_named(release.zone) else None)


def _tap(state: State, hand: Hand, zone: str) -> Intent:
    if zone in DOCK_ZONES:
        return _choose(state, hand, DOCK_ZONES[zone], DOCK_ZONES[zone] == hand.position)
    cell, piece = cell_named(zone), chosen_piece(state, hand)
    if cell is None:
        return Intent(hand)
    if piece is None:
        return Intent(hand, message=words.PIECE_FIRST)
    if hand.aim and covers(piece, hand.aim, cell) and can_place(state, piece, hand.aim):
        return _drop(state, hand)
    if hand.advised_aim and covers(piece, hand.advised_aim, cell):
        return _aimed(state, hand, piece, hand.advised_aim)
    return _aimed(state, hand, piece, nearest_fit(state, piece, cell))


def _choose(state: State, hand: Hand, position: int, is_chosen: bool) -> Intent:
    piece = piece_at(state, position)
    if piece is None:
        return Intent(hand)
    if is_chosen:
        return Intent(hand.emptied(), message=words.PUT_BACK)
    if not places_for(piece, state.board, state.setup):
        return Intent(hand.emptied(), message=words.FITS_NOWHERE)
    return Intent(hand.holding(position), message=words.CHOSEN)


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
    if key.name in PIECE_KEYS and (piece := piece_at(state, PIECE_KEYS[key.name])):
        hand = hand.holding(PIECE_KEYS[key.name])
    elif key.name in PIECE_KEYS:
        return Intent(hand)
    if piece is None and hand.advice:
        hand = hand.holding(hand.advice.position)
        piece = chosen_piece(state, hand)
    if piece is None:
        return Intent(hand, message=words.PIECE_FIRST)
    if hand.aim is None:
        return _aimed(
            state, hand, piece, hand.advised_aim or nearest_fit(state, piece, hand.cursor)
        )
    return _drop(state, hand)


def _aimed(state: State, hand: Hand, piece: Blocks, aim: Cell | None) -> Intent:
    if aim is None:
        return Intent(hand.emptied(), message=words.FITS_NOWHERE)
    clears = preview(state, piece, aim) if can_place(state, piece, aim) else None
    return Intent(hand._replace(cursor=aim, aim=aim), message=words.aim_message(aim, clears))


def _drop(state: State, hand: Hand) -> Intent:
    piece = chosen_piece(state, hand)
    if piece and hand.aim and hand.position is not None and can_place(state, piece, hand.aim):
        return Intent(hand.emptied(), Place(hand.position, hand.aim))
    return Intent(hand, message=words.NO_FIT)
