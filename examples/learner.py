"""Learns Shape Grid in plain NumPy, by the cross-entropy method. Run: python learner.py

The agent pictures the board after each legal placement, describes it by five numbers, and plays the
one with the best weighted sum. It starts knowing nothing of which are good. Each generation tries
some weights at random, and the next one's are drawn around the best of those.
"""

import gymnasium
import numpy as np
from numpy.typing import NDArray

import shape_arcade.gym  # noqa: F401 (it registers the environments)

Array = NDArray[np.float64]
Env = gymnasium.Env[dict[str, Array], int]

GENERATIONS, TRIED, KEPT, GAMES_EACH = 5, 24, 5, 2
PLACEMENTS = 300  # the first actions: 100 × piece + 10 × row + column
FEATURES = 5


def describe(observation: dict[str, Array], actions: NDArray[np.intp]) -> Array:
    """A row of features for each of these placements."""
    size = observation["board"].shape[-1]
    boards = np.zeros((len(actions), size + 5, size + 5), bool)
    for board, action in zip(boards, actions, strict=True):
        piece, row, column = action // 100, action // 10 % 10, action % 10
        board[row : row + 5, column : column + 5] = observation["dock"][piece, 0]
    boards = boards[:, :size, :size] | observation["board"][0].astype(bool)
    rows, columns = boards.all(axis=2), boards.all(axis=1)
    boards &= ~(rows[:, :, None] | columns[:, None, :])
    walled = np.pad(boards, ((0, 0), (1, 1), (1, 1)), constant_values=True)
    sides = [walled[:, :-2, 1:-1], walled[:, 2:, 1:-1], walled[:, 1:-1, :-2], walled[:, 1:-1, 2:]]
    closed_sides = np.sum(sides, axis=0) * ~boards
    features = (
        rows.sum(axis=1) + columns.sum(axis=1),  # lines cleared
        boards.sum(axis=(1, 2)) / 4,  # blocks left
        closed_sides.sum(axis=(1, 2)) / 4,  # the length of the empty area's edge
        (closed_sides == 4).sum(axis=(1, 2)),  # single gaps
        (closed_sides == 3).sum(axis=(1, 2)),  # dead ends
    )
    return np.column_stack(features)


def play(env: Env, weights: Array | None, seed: int) -> float:
    """One game's score. With no weights, it plays at random."""
    observation, info = env.reset(seed=seed)
    chance, score, is_done = np.random.default_rng(seed), 0.0, False
    while not is_done:
        legal = np.flatnonzero(info["action_mask"])
        placements = legal[legal < PLACEMENTS]
        if weights is None or not len(placements):
            action = chance.choice(legal)
        else:
            action = placements[np.argmax(describe(observation, placements) @ weights)]
        observation, reward, terminated, truncated, info = env.step(action)
        score, is_done = score + float(reward), terminated or truncated
    return score


def train(env: Env) -> Array:
    chance, mean, spread = np.random.default_rng(0), np.zeros(FEATURES), np.ones(FEATURES)
    for generation in range(GENERATIONS):
        tried = chance.normal(mean, spread, (TRIED, FEATURES))
        seeds = range(1000 + generation * GAMES_EACH, 1000 + (generation + 1) * GAMES_EACH)
        scores = [np.mean([play(env, weights, seed) for seed in seeds]) for weights in tried]
        best = tried[np.argsort(scores)[-KEPT:]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.05
        print(f"generation {generation + 1}: mean score {np.mean(scores):,.0f}")
    return mean


def main() -> None:
    env: Env = gymnasium.make("ShapeArcade/Grid-v0")
    weights = train(env)
    blind, trained = (
        np.median([play(env, each, n) for n in range(50)]) for each in (None, weights)
    )
    print(f"Medians on 50 new seeds: random {blind:,.0f}, trained {trained:,.0f}")
    print(f"That is {trained / blind:.1f} times as much. Its last game:")
    print(env.get_wrapper_attr("game").link())


if __name__ == "__main__":
    main()
