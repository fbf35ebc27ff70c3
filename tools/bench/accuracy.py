"""Whether a review's accuracy means something: it should rank bots as their play does."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from shape_arcade import new
from shape_arcade.rules.run import Run
from shape_arcade.rules.searching import answer_of
from shape_arcade.rules.timeline import numbers_of, trace
from tools.bench import grid_bots, match_bots
from tools.bench.playing import Bot, ending
from tools.bench.report import figure, heading

_SEEDS = range(200)
_MOVES = {"match": 30, "grid": 100}  # a daily puzzle's; and at most


def _accuracy(name: str, bot: Bot, seed: int) -> int:
    game = ending(bot, new(name, seed=seed), _MOVES[name])
    run = Run.dealt(game._rules, game.options, seed).followed_by(map(str, game.moves))
    timeline = answer_of(trace(run.rules, run.options, seed, numbers_of(run)))
    return answer_of(game._listing.puzzle.review(timeline)).accuracy or 0


_GAMES: dict[str, tuple[Bot, ...]] = {
    "match": match_bots.BOTS,
    "grid": (grid_bots.random_player, grid_bots.casual_player, grid_bots.hint_follower),
}


def measure() -> None:
    heading(f"Accuracy of the random, casual and hint bots, on {len(_SEEDS)} seeds")
    with ProcessPoolExecutor() as pool:
        for name, bots in _GAMES.items():
            results = [
                list(pool.map(partial(_accuracy, name, bot), _SEEDS, chunksize=5)) for bot in bots
            ]
            medians = ", ".join(f"{median(each):.0f}" for each in results)
            ranked = sum(low < middle < high for low, middle, high in zip(*results, strict=True))
            share = 100 * ranked / len(_SEEDS)
            figure(f"{name}, medians {medians}: seeds in that order", share, "%", least=95)
