"""Swipes, taps and keys, turned into swaps."""

from collections.abc import Set
from typing import NamedTuple

from shape_arcade.kit.cells import ARROWS, cell_named
from shape_arcade.kit.inputs import Activate, Cancel, Input, Key, Press, Swipe, Tap
from shape_arcade.kit.reading import LINE_KEYS, STEP_KEYS
from shape_arcade.rules.cells import Cell, are_neighbours, shifted
from shape_arcade.rules.match.board import Board, contains
from shape_arcade.rules.match.moves import Swap

KEYS = frozenset({*ARROWS, *LINE_KEYS, *STEP_KEYS, "enter", "space"})


class Hand(NamedTuple):
    cursor: Cell = (0, 0)
    selected: Cell | None = None
    pressed: Cell | None = None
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
        return Intent(hand._replace(pressed=None))
    if selected in unsettled:
        return Intent(intent.hand._replace(selected=None))
    return intent


def _interpret(board: Board, hand: Hand, event: Input) -> Intent:
    match event:
        case Press(zone=zone):
            return Intent(hand._replace(pressed=cell_named(zone)))
        case Swipe(_, direction) if cell := hand.pressed:
            return Intent(Hand(cell), Swap(cell, shifted(cell, direction)))
        case Cancel():
            return Intent(hand._replace(pressed=None))
        case Tap(zone) | Activate(zone) if cell := cell_named(zone):
            return _tapped(hand, cell)
        case Key("enter" | "space", repeat=False):
            return (
                Intent(Hand(hand.cursor), hand.offer) if hand.offer else _tapped(hand, hand.cursor)
            )
        case Key(name, repeat) if name in ARROWS:
            return _arrow(board, hand, ARROWS[name], repeat)
    return Intent(hand)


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
