"""How seeded bots fare in Shape Grid, beside the figures that the rules were designed to give."""

from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from statistics import median

from shape_arcade import new
from shape_arcade.rules.grid.setups import STAGES
from shape_arcade.rules.grid.state import State
from tools.bench.grid_bots import casual_player, expert_player, random_player
from tools.bench.playing import Bot, ending
from tools.bench.report import heading

# The bot, its name, how many seeds it plays, the mode, and what the design expects.
_ROWS = (
    (random_player, "random", 300, "standard", "1,150 to 1,500; 14 to 20 pieces; Bronze 2%"),
    (casual_player, "casual", 100, "standard", "12,500; Bronze 90 to 97%, Silver 37%"),
    (casual_player, "casual", 100, "fusion", "11,000"),
    (expert_player, "expert", 16, "standard", "52,000; Gold 82 to 89%, Platinum 22 to 43%"),
    (expert_player, "expert", 16, "fusion", "37,000"),
)
_STAGE_SEEDS = {casual_player: 100, expert_player: 16}
_DESIGNED_WINS = (
    "99/100",
    "88/100",
    "84/100",
    "84/100",
    "83/99",
    "79/100",
    "46/97",
    "29/100",
    "22/91",
    "0/61",
)


def measure() -> None:
    with ProcessPoolExecutor() as pool:
        heading("Shape Grid balance: medians, and the share of runs that reach each medal")
        print("  bot     mode      size seeds   score pieces bronze silver gold platinum  designed")
        for bot, name, seeds, mode, designed in _ROWS:
            for size in (8, 9, 10) if mode == "standard" else (9,):
                summary = _summary(_endings(pool, bot, seeds, mode=mode, size=size))
                print(
                    f"  {name:<7} {mode:<9} {size:>4} {seeds:>5} {summary}  {designed}", flush=True
                )

        heading(
            "Master Challenge: percent of runs won, casual (100 seeds) / expert (16; last, 200)"
        )
        for stage, designed in zip(STAGES, _DESIGNED_WINS, strict=True):
            bots = _STAGE_SEEDS | ({expert_player: 200} if stage == max(STAGES) else {})
            casual, expert = (
                100
                * sum(each.outcome == "won" for each in _endings(pool, bot, seeds, stage=stage))
                / seeds
                for bot, seeds in bots.items()
            )
            print(
                f"  stage {stage:>2}  {casual:3.0f}/{expert:<3.0f}  designed {designed}", flush=True
            )


def _summary(endings: list[State]) -> str:
    score = median(each.tally.score for each in endings)
    pieces = median(each.tally.pieces for each in endings)
    shares = (
        f"{sum(medal in each.medals for each in endings) / len(endings):>{len(medal)}.0%}"
        for medal in ("bronze", "silver", "gold", "platinum")
    )
    return f"{score:>7,.0f} {pieces:>6.0f} {' '.join(shares)}"


def _endings(pool: Executor, bot: Bot, seeds: int, **options: object) -> list[State]:
    deals = (new("grid", seed=seed, **options) for seed in range(seeds))
    return [game._state for game in pool.map(partial(ending, bot), deals)]
