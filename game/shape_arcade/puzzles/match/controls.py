"""Swipes, taps and keys, turned into swaps."""

from collections.abc import Set
from typing import NamedTuple

from shape_arcade.kit.cells import ARROWS, cell_named
from shape_arcade.kit.inputs import Activate, Cancel, Drag, Input, Key, Point, Press, Release
from shape_arcade.kit.reading import LINE_KEYS, STEP_KEYS
from shape_arcade.rules.cells import Cell, are_neighbours, shifted
from shape_arcade.rules.match.board import Board, contains
from shape_arcade.rules.match.moves import Swap

KEYS = frozenset({*ARROWS, *LINE_KEYS, *STEP_KEYS, "enter", "space"})

_SWIPE_SHARE_OF_CELL = 1 / 3


class Touch(NamedTuple):
    cell: Cell
    start: Point
    swipe_length: float


class Hand(NamedTuple):
    cursor: Cell = (0, 0)
    selected: Cell | None = None
    touch: Touch | None = None  # None again once the gesture is spent
    offer: Swap | None = None  # where the step keys have got to; Enter plays it


class Intent(NamedTuple):
    hand: Hand
    swap: Swap | None = None


def interpret(board: Board, unsettled: Set[Cell], hand: Hand, event: Input) -> Intent:
    """`unsettled` cells do not show their final gems yet, so they take no part."""
    intent = _interpret(board, hand, event)
    swap, selected = intent.swap, intent.hand.selected
    if swap and not (
        contains(board, swap.second) and unsettled.isdisjoint((swap.first, swap.second))
    ):
        return Intent(hand._replace(touch=None))
    if selected in unsettled:
        return Intent(intent.hand._replace(selected=None))
    return intent


def _interpret(board: Board, hand: Hand, event: Input) -> Intent:
    match event:
        case Press(at, zone, box) if cell := cell_named(zone):
            return Intent(hand._replace(touch=Touch(cell, at, box.width * _SWIPE_SHARE_OF_CELL)))
        case Drag(at) if hand.touch:
            return _swiped(hand.touch, at) or Intent(hand)
        # A flick can be so quick that the release is the first news of it.
        case Release(at) if hand.touch:
            return _swiped(hand.touch, at) or _tapped(hand, hand.touch.cell)
        case Cancel():
            return Intent(hand._replace(touch=None))
        case Activate(zone) if cell := cell_named(zone):
            return _tapped(hand, cell)
        case Key("enter" | "space", repeat=False):
            return (
                Intent(Hand(hand.cursor), hand.offer) if hand.offer else _tapped(hand, hand.cursor)
            )
        case Key(name, repeat) if name in ARROWS:
            return _arrow(board, hand, ARROWS[name], repeat)
    return Intent(hand)


def _swiped(touch: Touch, at: Point) -> Intent | None:
    across, down = at.x - touch.start.x, at.y - touch.start.y
    if max(abs(across), abs(down)) < touch.swipe_length:
        return None
    if abs(across) >= abs(down):
        direction = (0, 1 if across > 0 else -1)
    else:
        direction = (1 if down > 0 else -1, 0)
    return Intent(Hand(touch.cell), Swap(touch.cell, shifted(touch.cell, direction)))


def _tapped(hand: Hand, cell: Cell) -> Intent:
    if hand.selected and are_neighbours(hand.selected, cell):
        return Intent(Hand(cell), Swap(hand.selected, cell))
    return Intent(Hand(cell, None if cell == hand.selected else cell))


def _arrow(board: Board, hand: Hand, direction: Cell, repeat: bool) -> Intent:
    if hand.selected:
        swap = Swap(hand.selected, shifted(hand.selected, direction))
        return Intent(hand) if repeat else Intent(Hand(hand.selected), swap)
    cursor = shifted(hand.cursor, direction)
    return Intent(Hand(cursor) if contains(board, cursor) else hand)
