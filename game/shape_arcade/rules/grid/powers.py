"""What each power-up does to the board, which levels bring one, and which would help."""

from collections.abc import Iterator
from itertools import permutations

from shape_arcade.rules.grid.blocks import COLORS, Blocks, blocks_from
from shape_arcade.rules.grid.clearing import find_clears
from shape_arcade.rules.grid.fitting import any_fits
from shape_arcade.rules.grid.masks import cells_in, mask_of
from shape_arcade.rules.grid.moves import Erase, PowerUse, Recolor, Rotate, SwapPiece
from shape_arcade.rules.grid.state import POWERS, Power, State

_POWER_OF: dict[type[PowerUse], Power] = {
    SwapPiece: "swap",
    Erase: "eraser",
    Recolor: "wave",
    Rotate: "rotate",
}
_REWARD_CYCLE: tuple[Power, ...] = ("rotate", "eraser", "wave", "swap")
_LEVELS_PER_REWARD = 4


def power_of(use: PowerUse) -> Power:
    return _POWER_OF[type(use)]


def reward_for(level: int) -> Power | None:
    count, remainder = divmod(level, _LEVELS_PER_REWARD)
    return None if remainder else _REWARD_CYCLE[(count - 1) % len(_REWARD_CYCLE)]


def board_after(use: PowerUse, board: Blocks, size: int) -> Blocks:
    """Before any clears. An impossible use gives an equal board."""
    match use:
        case Erase(cell) if min(cell) >= 0 and max(cell) < size:
            return board.without(mask_of([cell]) & ~board.anchors)
        case Recolor(old, new) if old != new and {old, new} <= set(range(len(COLORS))):
            colors = list(board.colors)
            colors[old], colors[new] = 0, colors[old] | colors[new]
            return board._replace(colors=tuple(colors))
        case Rotate():
            blocks = board.by_cell().items()
            return blocks_from({(column, size - 1 - row): block for (row, column), block in blocks})
    return board


def helpful_powers(state: State) -> Iterator[Power]:
    """At a lockout: a Swap always, and any other of which one use would let a piece fit."""
    for power in filter(state.holds, POWERS):
        if power == "swap" or next(uses_that_make_room(power, state), None) is not None:
            yield power


def uses_that_make_room(power: Power, state: State) -> Iterator[PowerUse]:
    uses = uses_of(power, state.board)
    return (use for use in uses if any_fits(state.dock, settled_after(use, state), state.setup))


def uses_of(power: Power, board: Blocks) -> list[PowerUse]:
    if power == "eraser":
        return [Erase(cell) for cell in cells_in(board.filled)]
    if power == "wave":
        return [Recolor(old, new) for old, new in permutations(range(len(COLORS)), 2)]
    return [Rotate()]


def useful_uses(power: Power, state: State) -> list[PowerUse]:
    """Those that would change something."""
    if power == "swap":
        return [SwapPiece(position) for position, piece in enumerate(state.dock) if piece]
    board, size = state.board, state.setup.size
    return [use for use in uses_of(power, board) if board_after(use, board, size) != board]


def settled_after(use: PowerUse, state: State) -> Blocks:
    """The board after a use and its clears."""
    board = board_after(use, state.board, state.setup.size)
    if isinstance(use, Erase):  # taking a block away completes nothing
        return board
    return board.without(find_clears(board, state.setup).cells)
