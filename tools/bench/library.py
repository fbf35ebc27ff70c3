"""The library's speed: its import, and its environments beside tile-match-gym's."""

import os
import subprocess
import sys
from statistics import median

from shape_arcade.cli.checkout import CACHE, GAME
from tools.bench.report import figure, heading

_BASELINE = "tile-match-gym==1.0.6"
_BASELINE_FOLDER = CACHE / "tile-match-gym"  # apart, as it needs an older NumPy
_ROUNDS, _STEPS = 5, 10_000

_IMPORT = """
import time
start = time.perf_counter()
import shape_arcade
shape_arcade.new("grid", seed=7)
print(1000 * (time.perf_counter() - start))
"""

# Each has `env`, and `legal(info)`. Resets and the choice of an action are timed too.
_THEIRS = """
from tile_match_gym.tile_match_env import TileMatchEnv
env, legal = TileMatchEnv(8, 8, 6, 1000, [], []), lambda info: info["effective_actions"]
"""
_OURS = """
import gymnasium, shape_arcade.gym
env, legal = gymnasium.make("ShapeArcade/{}-v0"), lambda info: info["action_mask"].nonzero()[0]
"""
_PLAYING = """
import random, resource, time
chance = random.Random(0)

def play(steps):
    start, (_, info) = time.process_time(), env.reset(seed=1)
    for _ in range(steps):
        actions = legal(info)
        *_, terminated, truncated, info = env.step(actions[chance.randrange(len(actions))])
        if terminated or truncated:
            _, info = env.reset()
    return steps / (time.process_time() - start)

def peak_memory():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
"""
_SPEED = f"play(1000); print(play({_STEPS}))"  # the first lets Numba compile
_MEMORY = "play(100_000); early = peak_memory(); play(900_000); print(peak_memory() / early)"


def measure() -> None:
    heading(
        f"The library: steps for each second of CPU, under random legal play; medians of {_ROUNDS}"
    )
    if not _BASELINE_FOLDER.exists():
        install = ["install", "--quiet", "--target", str(_BASELINE_FOLDER), _BASELINE]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    setups = {_BASELINE: _THEIRS, **{name: _OURS.format(name) for name in ("Match", "Grid")}}
    rounds = [
        [_run(setup + _PLAYING + _SPEED) for setup in setups.values()] for _ in range(_ROUNDS)
    ]
    theirs, *ours = map(median, zip(*rounds, strict=True))
    for name, speed in zip(("Match", "Grid"), ours, strict=True):
        figure(f"{name}-v0: {speed:,.0f} ÷ tile-match-gym's {theirs:,.0f}", speed / theirs, least=4)
    imports = (_run(_IMPORT) for _ in range(_ROUNDS))
    figure("importing it, and dealing a game", median(imports), "ms", goal=100)
    for name in ("Match", "Grid"):
        growth = _run(setups[name] + _PLAYING + _MEMORY)
        figure(f"{name}-v0: peak memory after a million steps ÷ 100,000", growth, goal=1.02)


def _run(script: str) -> float:
    path = _BASELINE_FOLDER if _THEIRS in script else GAME
    # With its bytecode kept, as pip would install it.
    environment = {**os.environ, "PYTHONPATH": str(path), "PYTHONDONTWRITEBYTECODE": ""}
    return float(
        subprocess.check_output([sys.executable, "-c", script], env=environment).split()[-1]
    )
