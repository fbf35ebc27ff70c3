"""Drags, clicks and keys choose pieces and silhouettes. One of each makes a move."""

from math import dist
from typing import Literal, NamedTuple

from shape_arcade.kit.cells import ARROWS
from shape_arcade.kit.inputs import Activate, Cancel, Drag, Input, Key, Press, Release
from shape_arcade.puzzles.pairs.scene import Gesture, Scene
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.pairs.state import State

SOURCE_KEYS = "12345"
TARGET_KEYS = "67890"

# A tap wobbles by a few pixels; only more than this lifts the piece.
_LIFT_DISTANCE = 6


class Intent(NamedTuple):
    scene: Scene
    move: Pair | None = None
    news: Literal["", "chosen", "no piece"] = ""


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


def interpret(state: State, scene: Scene, event: Input) -> Intent:
    gesture, let_go = scene.gesture, scene._replace(gesture=None)
    if state.is_over:
        return Intent(let_go)
    match event:
        case Press(at, zone, box):
            return _press(state, scene._replace(gesture=Gesture(zone, at, box.height)), zone)
        case Drag() if gesture:
            moved = scene._replace(gesture=_dragged(state, gesture, event))
            held = moved.gesture and moved.gesture.held
            return _select(moved, held) if held else Intent(moved)
        case Release(_, zone) if gesture:
            return _release(state, let_go, gesture, zone)
        case Cancel():
            return Intent(let_go)
        # These end a drag, or its drop would pair a piece other than the one in hand.
        case Activate(zone):
            return _choose(state, let_go, zone)
        case Key(name, repeat=False) if name.isdigit():
            return _choose(state, let_go, _zone_for_key(state, name))
    return Intent(scene)


def _press(state: State, scene: Scene, zone: str) -> Intent:
    """While a silhouette waits, a press may yet become a drag to another one."""
    source = _source_in(state, zone)
    return _select(scene, source) if source and not scene.waiting else Intent(scene)


def _dragged(state: State, gesture: Gesture, drag: Drag) -> Gesture:
    if not gesture.held and dist(gesture.start, drag.at) < _LIFT_DISTANCE:
        return gesture
    held = _source_in(state, gesture.zone)
    moved = gesture._replace(held=held, over=_target_in(state, drag.zone) if held else None)
    return gesture if moved == gesture else moved


def _release(state: State, scene: Scene, gesture: Gesture, zone: str) -> Intent:
    is_tap = zone == gesture.zone and not gesture.held
    source, target = _source_in(state, gesture.zone), _target_in(state, zone)
    if source and target:
        return Intent(_select(scene, source).scene, Pair(source, target))
    return _choose(state, scene, zone) if is_tap else Intent(scene)


def _choose(state: State, scene: Scene, zone: str) -> Intent:
    if source := _source_in(state, zone):
        return (
            Intent(scene, Pair(source, scene.waiting)) if scene.waiting else _select(scene, source)
        )
    target = _target_in(state, zone)
    if target is None:
        return Intent(scene)
    if scene.selected:
        return Intent(scene, Pair(scene.selected, target))
    if state.mode == "practice":
        return Intent(scene._replace(waiting=target), news="chosen")
    return Intent(scene, news="no piece")


def _select(scene: Scene, source: str) -> Intent:
    if source == scene.selected:
        return Intent(scene)
    return Intent(scene._replace(selected=source, waiting=None), news="chosen")


def _zone_for_key(state: State, key: str) -> str:
    column = int(key in TARGET_KEYS)
    row = (SOURCE_KEYS, TARGET_KEYS)[column].index(key)
    return zone_at(state, (row, column)) if row < len(state.sources) else ""


def _source_in(state: State, zone: str) -> str | None:
    return next((form for form in state.sources if source_zone(form) == zone), None)


def _target_in(state: State, zone: str) -> str | None:
    return next((form for form in state.targets if target_zone(form) == zone), None)
