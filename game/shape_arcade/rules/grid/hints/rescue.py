"""Which power-up would save a dock that cannot be placed, and exactly how."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.fitting import find_way, packs
from shape_arcade.rules.grid.moves import PowerUse, SwapPiece
from shape_arcade.rules.grid.powers import (
    helpful_powers,
    settled_after,
    uses_of,
    uses_that_make_room,
)
from shape_arcade.rules.grid.state import Power, State

_USES_PER_SLICE = 12
_SURE_POWERS: tuple[Power, ...] = ("rotate", "eraser", "wave")


class Rescue(NamedTuple):
    """Each of its uses works, unless it is a Swap, which is a gamble and so comes last."""

    power: Power
    uses: tuple[PowerUse, ...]


def lockout_rescue(state: State) -> Rescue:
    """No piece fits. After it, one does."""
    power = min(helpful_powers(state), key=lambda power: power == "swap")
    if power == "swap":
        return Rescue(power, ())
    return _offering(power, list(uses_that_make_room(power, state)))


def dock_rescue(state: State, misfit: int) -> Generator[None, None, Rescue | None]:
    """No order places the whole dock. After it, one does. `misfit` is the piece to swap."""
    outcomes: list[tuple[Power, PowerUse, Blocks]] = []
    # The quick test settles most docks, so the exact one seldom runs.
    for power in filter(state.holds, _SURE_POWERS):
        helpful = []
        for index, use in enumerate(uses_of(power, state.board)):
            if index % _USES_PER_SLICE == 0:
                yield
            board = settled_after(use, state)
            outcomes.append((power, use, board))
            if packs(state.dock, board, state.setup):
                helpful.append(use)
        if helpful:
            return _offering(power, helpful)
    for power, use, board in outcomes:
        if (yield from find_way(state.dock, board, state.setup)):
            return Rescue(power, (use,))
    return Rescue("swap", (SwapPiece(misfit),)) if state.holds("swap") else None


def _offering(power: Power, uses: Sequence[PowerUse]) -> Rescue:
    """A Wave takes two choices, which could be mixed up if several were marked."""
    return Rescue(power, tuple(uses[:1] if power == "wave" else uses))
