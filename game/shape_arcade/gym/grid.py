"""Shape Grid's environment. docs/python.md describes its observations."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from shape_arcade.gym.env import Mask, Observation, PuzzleEnv, counts, flags
from shape_arcade.rules.grid.blocks import COLORS, SHAPES, Blocks
from shape_arcade.rules.grid.fitting import places_for
from shape_arcade.rules.grid.masks import STRIDE
from shape_arcade.rules.grid.moves import all_moves
from shape_arcade.rules.grid.powers import useful_uses
from shape_arcade.rules.grid.state import MOST_OF_A_POWER, POWERS, State

_PLANES = 3 + len(SHAPES) + len(COLORS)
_WIDEST, _LONGEST_PIECE = 10, 5
_MASK_BYTES = _WIDEST * STRIDE // 8 + 1
_MOST_GOALS, _MOST = 2, 30_000
_ACTIONS = {move: action for action, move in enumerate(all_moves())}


class GridEnv(PuzzleEnv):
    name, moves = "grid", all_moves()

    def _spaces(self) -> dict[str, gymnasium.Space[Any]]:
        size = self.game._state.setup.size
        return {
            "board": flags(_PLANES, size, size),
            "dock": flags(3, _PLANES, _LONGEST_PIECE, _LONGEST_PIECE),
            "powers": counts(len(POWERS), MOST_OF_A_POWER),
            "gauges": counts(2 + _MOST_GOALS, _MOST),
        }

    def _observe(self) -> Observation:
        state: State = self.game._state
        powers = [state.rack.count(power) + state.is_unlimited(power) for power in POWERS]
        goals = [goal.target - state.progress(goal) for goal in state.setup.quota]
        gauges = [state.level, state.combo, *goals, 0, 0][: 2 + _MOST_GOALS]
        return {
            "board": _planes(_masks_of(state.board), state.setup.size),
            "dock": np.array([_piece_planes(piece) for piece in state.dock]),
            "powers": np.array(powers, np.int16),
            "gauges": np.array(gauges, np.int16),
        }

    def _legal_actions(self) -> Mask:
        state: State = self.game._state
        mask = np.zeros(len(self.moves), np.int8)
        if not state.is_over:
            places = (
                places_for(piece, state.board, state.setup) if piece else 0 for piece in state.dock
            )
            mask[: 3 * _WIDEST**2] = _planes(places, _WIDEST).ravel()
            for power in filter(state.holds, POWERS):
                for use in useful_uses(power, state):
                    mask[_ACTIONS[use]] = 1
            mask[-1] = state.outcome == "stuck"  # `end` is the last action
        return mask


def _masks_of(blocks: Blocks) -> tuple[int, ...]:
    return blocks.filled, blocks.prisms, blocks.anchors, *blocks.shapes, *blocks.colors


def _planes(masks: Iterable[int], size: int) -> Mask:
    packed = b"".join([mask.to_bytes(_MASK_BYTES, "little") for mask in masks])
    bits = np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little").view(np.int8)
    return bits.take(_bits_of_planes(len(packed) // _MASK_BYTES, size))


@cache
def _bits_of_planes(count: int, size: int) -> NDArray[np.intp]:
    """Each cell's place among the bits of so many masks."""
    plane, row, column = np.ogrid[:count, :size, :size]
    return np.asarray(8 * _MASK_BYTES * plane + STRIDE * row + column)


@lru_cache(maxsize=64)
def _piece_planes(piece: Blocks | None) -> Mask:
    return _planes(_masks_of(piece or Blocks()), _LONGEST_PIECE)
