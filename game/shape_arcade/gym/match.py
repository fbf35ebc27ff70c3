"""MatchMania's environment. docs/python.md describes its observations."""

from typing import Any

import gymnasium
import numpy as np

from shape_arcade.gym.env import Mask, Observation, PuzzleEnv, counts, flags
from shape_arcade.rules.match.board import SHAPES, SPECIALS
from shape_arcade.rules.match.game import is_hint_priced
from shape_arcade.rules.match.journey.quest import MADE, TILE
from shape_arcade.rules.match.moves import Swap, all_moves
from shape_arcade.rules.match.runs import CONTENTS, codes_of, every_pair, swap_flags
from shape_arcade.rules.match.state import SIZE, State

_POWERS = (*SPECIALS, "pearl", "rock", "boulder", "hole")
_GOALS = (*SHAPES, *SPECIALS, MADE, TILE, "rock", "pearl")
_TILE_PLANE = len(SHAPES) + len(_POWERS)
_PLANES = _TILE_PLANE + 2
_MOST = 999

# For each plane, whether each thing that a cell can hold is on it.
_ON_PLANE = np.array(
    [
        *([gem.kind == kind for gem in CONTENTS] for kind in range(len(SHAPES))),
        *([gem.power == power for gem in CONTENTS] for power in _POWERS),
        *([False] * len(CONTENTS) for _ in range(2)),
    ],
    np.int8,
)
_CELL_PLACES = np.arange(SIZE * (SIZE + 1)).reshape(SIZE, -1)[:, :SIZE]
# The last action is the hint. It looks at a swap that leads off the board, and so is never legal.
_FLAG_PLACES = np.array(
    [
        every_pair(SIZE, SIZE).index((move.first, move.second)) if isinstance(move, Swap) else -1
        for move in all_moves()
    ]
)


class MatchEnv(PuzzleEnv):
    name, moves = "match", all_moves()

    def _spaces(self) -> dict[str, gymnasium.Space[Any]]:
        return {
            "board": flags(_PLANES, SIZE, SIZE),
            "goals": counts(len(_GOALS), _MOST),
            "moves_left": counts(1, _MOST),
        }

    def _observe(self) -> Observation:
        state: State = self.game._state
        board = _ON_PLANE.take(np.frombuffer(codes_of(state.board), np.uint8)[_CELL_PLACES], axis=1)
        goals = np.zeros(len(_GOALS), np.int16)
        if quest := state.quest:
            for row, column in quest.tiles:
                board[_TILE_PLANE + board[_TILE_PLANE, row, column], row, column] = 1
            for goal, left in quest.needs:
                goals[_GOALS.index(goal)] = left
        return {
            "board": board,
            "goals": goals,
            "moves_left": np.array([state.moves_left], np.int16),
        }

    def _legal_actions(self) -> Mask:
        state: State = self.game._state
        if state.is_over:
            return np.zeros(len(self.moves), np.int8)
        mask = np.frombuffer(swap_flags(state.board), np.uint8).take(_FLAG_PLACES).astype(bool)
        mask[-1] = is_hint_priced(state)
        return mask.view(np.int8)
