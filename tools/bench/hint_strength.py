"""How well a player does who only follows the hints."""

from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from statistics import median

from shape_arcade import Game, new
from tools.bench import grid_bots, match_bots
from tools.bench.playing import Bot, ending
from tools.bench.report import figure, heading

_SWAPS = 200


def measure() -> None:
    heading("Following every hint, on seeds that were not used for tuning")
    with ProcessPoolExecutor() as pool:
        games = _endings(pool, grid_bots.hint_follower, 100, "grid")
        name = "Shape Grid, Standard on size 9, no power-ups: median of 100"
        figure(name, median(game.score for game in games), least=75_000)
        games = _endings(pool, grid_bots.hint_follower, 100, "grid", stage=10)
        figure("Shape Grid, stage 10: percent of 100 won", sum(g.status == "won" for g in games))
        hinted, blind = (
            sum(game.score for game in _endings(pool, bot, 50, "match", _SWAPS))
            for bot in (match_bots.hint_follower, match_bots.random_player)
        )
        figure(f"MatchMania, 50 runs of {_SWAPS} moves ÷ random swaps", hinted / blind, least=1.9)


def _endings(
    pool: Executor, bot: Bot, seeds: int, name: str, moves: int | None = None, **options: object
) -> list[Game]:
    deals = (new(name, seed=seed, **options) for seed in range(seeds))
    return list(pool.map(partial(ending, bot, most_moves=moves), deals))
