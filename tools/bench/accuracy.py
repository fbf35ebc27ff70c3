"""Whether a review's accuracy means something: it should rank bots as their play does."""

import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from statistics import median

from shape_arcade.puzzles.grid.listing import GRID
from shape_arcade.rules.grid import game as grid_game
from shape_arcade.rules.grid.hints import review as grid_review
from shape_arcade.rules.grid.setups import setup_for
from shape_arcade.rules.match import game as match_game
from shape_arcade.rules.match import review as match_review
from shape_arcade.rules.match.moves import Swap
from shape_arcade.rules.review import accuracy
from shape_arcade.rules.run import Run
from shape_arcade.rules.timeline import numbers_of, trace
from tools.bench import grid_bots, match_bots
from tools.bench.hint_strength import answer_of, hint_follower
from tools.bench.report import figure, heading

_SEEDS = range(200)
_MATCH_MOVES, _GRID_MOVES = 30, 100  # a daily puzzle's; and at most


def _match_accuracy(bot: match_bots.Bot, seed: int) -> int:
    state, chance, steps = match_game.new_game(seed), random.Random(seed), []
    for _ in range(_MATCH_MOVES):
        steps.append((state, Swap(*bot(state, chance))))
        state = match_game.apply(*steps[-1]).state
    return accuracy(answer_of(match_review.judge_run(steps))) or 0


def _grid_accuracy(bot: grid_bots.Bot, seed: int) -> int:
    rules, options = grid_game.RULES, GRID.modes.slot({})
    played = islice(grid_bots.play(bot, setup_for(options), seed), _GRID_MOVES)
    run = Run.dealt(rules, options, seed).followed_by(str(place) for place, _ in played)
    timeline = answer_of(trace(rules, options, seed, numbers_of(run)))
    return accuracy(answer_of(grid_review.judge_run(timeline))) or 0


_GAMES: dict[str, list[Callable[[int], int]]] = {
    "MatchMania": [partial(_match_accuracy, bot) for bot in match_bots.BOTS],
    "Shape Grid": [
        partial(_grid_accuracy, bot)
        for bot in (grid_bots.random_player, grid_bots.casual_player, hint_follower)
    ],
}


def measure() -> None:
    heading(f"Accuracy of the random, casual and hint bots, on {len(_SEEDS)} seeds")
    with ProcessPoolExecutor() as pool:
        for name, bots in _GAMES.items():
            results = [list(pool.map(bot, _SEEDS, chunksize=5)) for bot in bots]
            medians = ", ".join(f"{median(each):.0f}" for each in results)
            ranked = sum(low < middle < high for low, middle, high in zip(*results, strict=True))
            share = 100 * ranked / len(_SEEDS)
            figure(f"{name}, medians {medians}: seeds in that order", share, "%", least=95)
