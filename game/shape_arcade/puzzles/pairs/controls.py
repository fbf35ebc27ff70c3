"""Drags, clicks and keys choose pieces and silhouettes. One of each makes a move."""

from typing import Literal, NamedTuple

from shape_arcade.kit.cells import ARROWS
from shape_arcade.kit.inputs import Activate, Cancel, Drag, Drop, Input, Key, Press, Tap
from shape_arcade.puzzles.pairs.scene import Grip, Row, Scene
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.pairs.state import State

SOURCE_KEYS = "12345"
TARGET_KEYS = "67890"


class Intent(NamedTuple):
    scene: Scene
    move: Pair | None = None
    news: Literal["", "chosen", "no piece"] = ""


def row_at(state: State, cursor: Cell) -> Row:
    row, column = cursor
    return Row("target", state.targets[row]) if column else Row("source", state.sources[row])


def can_lift(state: State, row: Row) -> bool:
    return row.side == "source" or state.mode == "practice"


def cursor_after(state: State, cursor: Cell, event: Input) -> Cell:
    """It goes to the focused row and then by the arrows, and stays among the rows that are left."""
    rows = len(state.sources)
    if isinstance(event, Key | Activate):
        cells = ((row, column) for row in range(rows) for column in (0, 1))
        cursor = next((cell for cell in cells if row_at(state, cell).zone == event.zone), cursor)
    down, across = ARROWS.get(event.name, (0, 0)) if isinstance(event, Key) else (0, 0)
    return max(min(cursor[0] + down, rows - 1), 0), max(min(cursor[1] + across, 1), 0)


def interpret(state: State, scene: Scene, event: Input) -> Intent:
    grip, let_go = scene.grip, scene._replace(grip=None)
    if state.is_over:
        return Intent(let_go)
    match event:
        case Press(_, zone, box) if (row := _row_in(state, zone)) and can_lift(state, row):
            pressed = scene._replace(grip=Grip(row, box.height, scene.selected))
            # While a silhouette waits, a press may yet become a drag to another one.
            is_chosen = row.side == "source" and not scene.waiting
            return _pick(pressed, row) if is_chosen else Intent(pressed)
        case Drag(_, zone) if grip:
            lifted = grip._replace(is_lifted=True, over=_opposite(state, grip.row, zone))
            return _pick(scene._replace(grip=lifted), grip.row)
        case Drop(_, zone) if grip:
            picked = _pick(let_go._replace(wobbled=None), grip.row)
            other = _opposite(state, grip.row, zone)
            return Intent(picked.scene, _pair(grip.row, other)) if other else picked
        # What only rested on a piece did not choose it in place of another.
        case Cancel() if grip and grip.selected_before and not grip.is_lifted:
            return _pick(let_go, Row("source", grip.selected_before))
        case Cancel():
            return Intent(let_go)
        case Tap(zone) | Activate(zone):
            return _choose(state, let_go, _row_in(state, zone))
        case Key(name, repeat=False) if name.isdigit():
            return _choose(state, let_go, _row_for_key(state, name))
    return Intent(scene)


def _choose(state: State, scene: Scene, row: Row | None) -> Intent:
    if row is None:
        return Intent(scene)
    # After a wobble a child may go on from either half of it.
    tried, scene = scene.wobbled, scene._replace(wobbled=None)
    if tried and row.form == (tried.target if row.side == "source" else tried.source):
        return Intent(scene, Pair(row.form, row.form))
    if row.side == "source":
        return Intent(scene, Pair(row.form, scene.waiting)) if scene.waiting else _pick(scene, row)
    if scene.selected:
        return Intent(scene, Pair(scene.selected, row.form))
    return _pick(scene, row) if can_lift(state, row) else Intent(scene, news="no piece")


def _pick(scene: Scene, row: Row) -> Intent:
    selected, waiting = (row.form, None) if row.side == "source" else (None, row.form)
    if (selected, waiting) == (scene.selected, scene.waiting):
        return Intent(scene)
    return Intent(scene._replace(selected=selected, waiting=waiting), news="chosen")


def _pair(one: Row, other: Row) -> Pair:
    return Pair(one.form, other.form) if one.side == "source" else Pair(other.form, one.form)


def _row_for_key(state: State, key: str) -> Row | None:
    column = int(key in TARGET_KEYS)
    row = (SOURCE_KEYS, TARGET_KEYS)[column].index(key)
    return row_at(state, (row, column)) if row < len(state.sources) else None


def _row_in(state: State, zone: str) -> Row | None:
    side, _, form = zone.partition("-")
    return Row("source" if side == "source" else "target", form) if form in state.sources else None


def _opposite(state: State, row: Row, zone: str) -> Row | None:
    other = _row_in(state, zone)
    return other if other and other.side != row.side else None
