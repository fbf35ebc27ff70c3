"""What both environments do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, cast

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray

from shape_arcade.library import Game, Move, new
from shape_arcade.library.opening import dealt
from shape_arcade.rules.chance import LARGEST_SEED
from shape_arcade.shell.records.slot import Slot

Observation = dict[str, NDArray[Any]]
Mask = NDArray[np.int8]


class PuzzleEnv(gymnasium.Env[Observation, np.int64], ABC):
    """`game` is the game being played, and `moves[action]` is an action's move."""

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012 (as Gymnasium has it)

    name: ClassVar[str]
    moves: ClassVar[Sequence[Move]]

    def __init__(self, render_mode: str | None = None, **options: object) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode={render_mode!r} is not 'ansi'")
        self.render_mode = render_mode
        self.game: Game = new(self.name, **options)
        self.action_space = Discrete(len(self.moves))
        self.observation_space = cast(gymnasium.Space[Observation], Dict(self._spaces()))
        self._slot = Slot(self.game._listing, self.game.options)
        self._first_seed = None if options.get("seed") is None else int(self.game.seed)
        self._mask, self._score = self._legal_actions(), 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals that seed, or one that follows from the last. A daily puzzle has only its own."""
        if options:
            raise ValueError(f"options go to gymnasium.make, and not to reset: {options}")
        seed, self._first_seed = self._first_seed if seed is None else seed, None
        if seed is not None and not 0 <= seed <= LARGEST_SEED:
            raise ValueError(f"seed={seed} is not a whole number from 0 to {LARGEST_SEED}")
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(LARGEST_SEED + 1))
        self.game = dealt(self._slot, self.game.seed if self._slot.day else seed)
        self._mask, self._score = self._legal_actions(), 0
        return self._observe(), self._info(is_illegal=False)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if isinstance(action, str) or not 0 <= action < len(self.moves):
            raise ValueError(f"action {action!r} is not a number from 0 to {len(self.moves) - 1}")
        before, is_legal = self._score, bool(self._mask[action])
        if is_legal:
            self.game = self.game.play(self.moves[int(action)])
            self._mask = self._legal_actions()
        standing = self.game._rules.standing(self.game._state)
        self._score = standing.score
        reward = float(standing.score - before)
        return self._observe(), reward, standing.is_over, False, self._info(not is_legal)

    def action_masks(self) -> Mask:
        """1 for each legal action, and 0 for the others."""
        return self._mask.copy()

    def render(self) -> Any:
        return str(self.game) if self.render_mode == "ansi" else None

    def _info(self, is_illegal: bool) -> dict[str, Any]:
        return {"action_mask": self._mask.copy(), "illegal_action": is_illegal}

    @abstractmethod
    def _spaces(self) -> dict[str, gymnasium.Space[Any]]: ...

    @abstractmethod
    def _observe(self) -> Observation: ...

    @abstractmethod
    def _legal_actions(self) -> Mask: ...


def flags(*shape: int) -> Box:
    return Box(0, 1, shape, np.int8)


def counts(length: int, most: int) -> Box:
    return Box(0, most, (length,), np.int16)
