"""Fits the weights of Shape Grid's hint: `.venv/bin/python -m tools.tune_hint [ROUNDS]`.

A bot plays by the weights that it has, and the board is noted after each dock. The danger of a
board is the chance that the run ends soon, in which each further dock counts for less. Its
log-odds are fitted as a sum of the features, which, turned round, gives the next round's weights.
Each board learns from the fitted danger of the next, so it takes far fewer runs than counting
their ends would.
"""

import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shape_arcade.rules.grid.game import apply, new_game
from shape_arcade.rules.grid.hints.advice import places_of
from shape_arcade.rules.grid.hints.evaluation import WEIGHTS, Features, Weights, features_of
from shape_arcade.rules.grid.hints.planning import plan_dock
from shape_arcade.rules.grid.scoring import Tally
from shape_arcade.rules.grid.setups import setup_for
from shape_arcade.rules.searching import answer_of

_FIRST_SEED = 100_000  # far from those that the benchmark plays
_RUNS = 300  # in each round
_HEAD_START = Tally(lines=150)  # level 16: the hardest pieces, and the first anchors
_DISCOUNT = 0.85  # for each dock
_SCALE = 200  # of a weight, to the log-odds
_SETUP = setup_for({"mode": "standard", "size": "9", "layout": "open"})

_Array = NDArray[np.float64]


class _Run(NamedTuple):
    boards: Sequence[tuple[int, ...]]  # the features of each, and then the level
    score: int


def main(rounds: int) -> None:
    weights, runs = WEIGHTS, list[_Run]()
    with ProcessPoolExecutor() as pool:
        for first in range(_FIRST_SEED, _FIRST_SEED + rounds * _RUNS, _RUNS):
            latest = list(pool.map(partial(_play, weights), range(first, first + _RUNS)))
            docks = sum(len(run.boards) for run in latest) / _RUNS
            print(f"{docks:.1f} docks a run; median {median(run.score for run in latest):,.0f}")
            runs += latest
            edges, filled, anchors = _fitted(runs, 3)
            full = Features(*_fitted(runs, len(Features._fields)))
            weights = weights._replace(full=full, quick=(edges, filled, anchors))
            print(weights, flush=True)


def _play(weights: Weights, seed: int) -> _Run:
    state, boards = new_game(_SETUP, seed)._replace(tally=_HEAD_START, rack=()), []
    while state.outcome == "playing":
        plan = answer_of(plan_dock(state.dock, state.board, _SETUP, weights))
        is_whole = len(plan.way) == len(state.dock)
        for place in places_of(plan.way):
            state = apply(state, place).state
        if not is_whole:
            break
        boards.append((*features_of(plan.board, _SETUP), state.level))
    return _Run(boards, state.tally.score - _HEAD_START.score)


def _fitted(runs: list[_Run], count: int) -> list[int]:
    """The weights of the first so many features."""
    boards = np.array([board for run in runs for board in run.boards], dtype=float)
    inputs = np.column_stack([boards[:, :count], boards[:, -1], np.ones(len(boards))])
    is_last = np.array([each is run.boards[-1] for run in runs for each in run.boards])
    slopes = np.zeros(count + 2)
    slopes[-1] = -2
    for _ in range(60):
        danger = _logistic(inputs @ slopes)
        wanted = np.where(is_last, 1, _DISCOUNT * np.roll(danger, -1))
        curvature = inputs.T * (danger * (1 - danger)) @ inputs + np.eye(count + 2)
        slopes += np.linalg.solve(curvature, inputs.T @ (wanted - danger)) / 2
    return [round(-_SCALE * slope) for slope in slopes[:count]]


def _logistic(values: _Array) -> _Array:
    return np.asarray(1 / (1 + np.exp(-values)), float)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
