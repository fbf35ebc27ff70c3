"""An evolution strategy, which begins at today's weights and prints better ones.

In each generation, every run is played with the weights nudged at random. The weights then move
toward the nudges of the runs that ranked high. One run says little, but thousands say enough.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from shape_arcade.rules.grid.hints import evaluation
from shape_arcade.rules.grid.setups import setup_for
from tools.bench.random_runs import random_run
from tools.tune_hint.simulator import Simulator

_RUNS = 1400  # in each generation
_STRIDE = 4
# How far each weight is nudged.
_NUDGES = np.array(
    [
        *(7, 12, 48, 7, 22, 7, 60, 2, 4, 24, 36, 7, 10, 6, 17, 14, 2, 2),
        *(7, 12, 36),
        *(36, 36, 19, 84, 84),
    ]
)


def main(generations: int) -> None:
    simulator, chance = Simulator(), np.random.default_rng(0)
    _check(simulator)
    parts = evaluation.WEIGHTS, evaluation.QUICK_WEIGHTS, evaluation.GAIN_WEIGHTS
    weights = np.concatenate(parts, dtype=float)
    with ThreadPoolExecutor() as pool:
        for generation in range(generations):
            half = chance.standard_normal((_RUNS // 2, len(weights)))
            nudges = np.vstack([half, -half])
            seeds = chance.integers(2**60, size=_RUNS).tolist()
            scores = np.array(list(pool.map(simulator.score, weights + _NUDGES * nudges, seeds)))
            ranks = scores.argsort().argsort()
            weights += _STRIDE * _NUDGES * (nudges.T @ (ranks - ranks.mean())) / ranks.std() / _RUNS
            print(f"{generation + 1}: a median of {np.median(scores):,.0f} with nudges", flush=True)
        median = np.median(list(pool.map(partial(simulator.score, weights), range(_RUNS))))
    print(f"A median of {median:,.0f}, with these for evaluation.py:")
    for part in np.split(
        weights.round().astype(int), np.cumsum([len(each) for each in parts[:-1]])
    ):
        print(tuple(part.tolist()))


def _check(simulator: Simulator) -> None:
    setup = setup_for({"mode": "standard", "size": "9", "layout": "anchored"})
    for state in (state for seed in range(50) for state in random_run(setup, seed)):
        if simulator.features_of(state.board) != evaluation.features_of(state.board, setup):
            sys.exit("simulator.c and evaluation.py no longer have the same features")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
