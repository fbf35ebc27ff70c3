"""Drag, click and keys, turned into the reducer's two choices."""

from math import dist
from typing import NamedTuple

from shape_arcade.kit.inputs import Activate, Cancel, Drag, Input, Key, Point, Press, Release
from shape_arcade.rules.cells import ARROWS, Cell
from shape_arcade.rules.pairs.board import ChooseSource, ChooseTarget, State
from shape_arcade.rules.pairs.game import Action, Lift

SOURCE_KEYS = "12345"
TARGET_KEYS = "67890"

# A tap wobbles by a few pixels; only more than this lifts the piece.
_LIFT_DISTANCE = 6


class Gesture(NamedTuple):
    zone: str
    start: Point
    size: float
    held: str | None = None
    over: str | None = None


class Scene(NamedTuple):
    gesture: Gesture | None = None
    cursor: Cell = (0, 0)  # the board's one tab stop: a visible row, and 0 or 1 for the column


class Intent(NamedTuple):
    gesture: Gesture | None
    action: Action | None = None


def source_zone(form: str) -> str:
    return f"source-{form}"


def target_zone(form: str) -> str:
    return f"target-{form}"


def zone_at(state: State, cursor: Cell) -> str:
    row, column = cursor
    return target_zone(state.targets[row]) if column else source_zone(state.sources[row])


def cursor_after(state: State, cursor: Cell, event: Input) -> Cell:
    """It goes to the focused row and then by the arrows, and stays among the rows that are left."""
    rows = len(state.sources)
    if isinstance(event, Key | Activate):
        cells = ((row, column) for row in range(rows) for column in (0, 1))
        cursor = next((cell for cell in cells if zone_at(state, cell) == event.zone), cursor)
    down, across = ARROWS.get(event.name, (0, 0)) if isinstance(event, Key) else (0, 0)
    return max(min(cursor[0] + down, rows - 1), 0), max(min(cursor[1] + across, 1), 0)


def interpret(state: State, gesture: Gesture | None, event: Input) -> Intent:
    if state.is_over:
        return Intent(None)
    match event:
        case Press(at, zone, box):
            source = _source_in(state, zone)
            return Intent(Gesture(zone, at, box.height), ChooseSource(source) if source else None)
        case Drag() if gesture:
            moved = _dragged(state, gesture, event)
            return Intent(moved, Lift(moved.held) if moved.held and not gesture.held else None)
        case Release(_, zone) if gesture:
            return Intent(None, _dropped(state, gesture, zone))
        case Cancel():
            return Intent(None)
        # These end a drag, or its drop would pair a piece other than the one in hand.
        case Activate(zone):
            return Intent(None, _choice_in(state, zone))
        case Key(name, repeat=False) if name.isdigit():
            return Intent(None, _choice_by_key(state, name))
    return Intent(gesture)


def _dragged(state: State, gesture: Gesture, drag: Drag) -> Gesture:
    if not gesture.held and dist(gesture.start, drag.at) < _LIFT_DISTANCE:
        return gesture
    held = _source_in(state, gesture.zone)
    moved = gesture._replace(held=held, over=_target_in(state, drag.zone) if held else None)
    return gesture if moved == gesture else moved


def _dropped(state: State, gesture: Gesture, zone: str) -> Action | None:
    target = _target_in(state, zone)
    if target and (zone == gesture.zone or _source_in(state, gesture.zone)):
        return ChooseTarget(target)
    return None


def _choice_in(state: State, zone: str) -> Action | None:
    if source := _source_in(state, zone):
        return ChooseSource(source)
    if target := _target_in(state, zone):
        return ChooseTarget(target)
    return None


def _choice_by_key(state: State, key: str) -> Action | None:
    if source := dict(zip(SOURCE_KEYS, state.sources, strict=False)).get(key):
        return ChooseSource(source)
    if target := dict(zip(TARGET_KEYS, state.targets, strict=False)).get(key):
        return ChooseTarget(target)
    return None


def _source_in(state: State, zone: str) -> str | None:
    return next((form for form in state.sources if source_zone(form) == zone), None)


def _target_in(state: State, zone: str) -> str | None:
    return next((form for form in state.targets if target_zone(form) == zone), None)
