"""Where a piece would land: from a drag, from a tap on the board, or from a key."""

from math import ceil, dist, floor, hypot

from shape_arcade.kit.inputs import Drag, Drop, Point, Press
from shape_arcade.puzzles.grid.scene import DOCK_ZONES, Grip
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.fitting import places_for
from shape_arcade.rules.grid.game import can_place
from shape_arcade.rules.grid.masks import cells_in, extent, offset_of
from shape_arcade.rules.grid.state import State

_SNAP_REACH = 0.75  # in cells
_LEAST_LIFT, _MOST_LIFT = 30, 44  # the gap between a finger and its piece, in pixels


def grip_on(piece: Blocks, press: Press, size: int) -> Grip:
    board, in_dock = press.landmarks["board"], press.landmarks[press.zone]
    cell_size = board.width / size
    height, width = (count * cell_size for count in extent(piece.filled))
    if press.is_touch:
        lift = min(max(cell_size, _LEAST_LIFT), _MOST_LIFT)
        grab = Point(width / 2, height + lift)
    else:
        lift = 0
        across = (press.at.x - in_dock.left) / in_dock.width
        down = (press.at.y - in_dock.top) / in_dock.height
        grab = Point(width * min(max(across, 0), 1), height * min(max(down, 0), 1))
    return Grip(cell_size, grab, in_dock.width / width, lift)


def dragged_to(state: State, piece: Blocks, grip: Grip, pointer: Drag | Drop) -> Cell | None:
    if pointer.zone in DOCK_ZONES and not _is_reaching_for_last_row(grip, pointer):
        return None
    row, column = grip.corner_at(pointer)
    around = [
        (down, across)
        for down in (floor(row), ceil(row))
        for across in (floor(column), ceil(column))
    ]
    by_distance = sorted((hypot(cell[0] - row, cell[1] - column), cell) for cell in around)
    near = (cell for distance, cell in by_distance if distance <= _SNAP_REACH)
    return next((cell for cell in near if can_place(state, piece, cell)), None)


def _is_reaching_for_last_row(grip: Grip, pointer: Drag | Drop) -> bool:
    """On a small screen, the finger under a piece in the last row is on the dock's edge."""
    board, (x, y) = pointer.landmarks["board"], pointer.at
    below = y - board.top - board.height
    return 0 < below <= grip.lift + grip.cell_size / 4 and 0 <= x - board.left <= board.width


def nearest_fit(state: State, piece: Blocks, cell: Cell) -> Cell | None:
    """The fit that centres the piece nearest to `cell`, and if possible covers it."""
    height, width = extent(piece.filled)

    def remoteness(corner: Cell) -> tuple[bool, float]:
        down, across = corner[0] + (height - 1) / 2 - cell[0], corner[1] + (width - 1) / 2 - cell[1]
        return not covers(piece, corner, cell), hypot(down, across)

    return min(cells_in(places_for(piece, state.board, state.setup)), key=remoteness, default=None)


def nearest_corner(state: State, piece: Blocks, cell: Cell) -> Cell | None:
    """The keys hold a piece by its top left, so choosing again never makes it drift."""
    corners = cells_in(places_for(piece, state.board, state.setup))
    return min(corners, key=lambda corner: dist(corner, cell), default=None)


def covers(piece: Blocks, corner: Cell, cell: Cell) -> bool:
    return bool(piece.filled << offset_of(corner) >> offset_of(cell) & 1)


def stepped(cell: Cell, direction: Cell, room: tuple[int, int]) -> Cell:
    """One step, staying within `room` rows and columns."""
    return (
        min(max(cell[0] + direction[0], 0), room[0] - 1),
        min(max(cell[1] + direction[1], 0), room[1] - 1),
    )
