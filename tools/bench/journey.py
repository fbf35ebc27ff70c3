"""How often bots win each stage of Journey, and with how many stars."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from shape_arcade import new
from shape_arcade.rules.match.journey.stages import STAGES
from tools.bench.match_bots import BOTS
from tools.bench.playing import Bot, ending
from tools.bench.report import figure, heading

_SEEDS = range(100)  # the limits were set on seeds from 1,000


def _stars(bot: Bot, stage: int, seed: int) -> int:
    end = ending(bot, new("match", stage=stage, seed=seed))
    return STAGES[stage].stars(end.moves_left or 0) if end.status == "won" else 0


def measure() -> None:
    heading(f"Journey: percent of {len(_SEEDS)} seeds that are won (and with three stars)")
    print(f"  {'stage':>5}{'random':>12}{'casual':>12}{'hint':>12}")
    fewest = 100.0
    with ProcessPoolExecutor() as pool:
        for stage in STAGES:
            line = f"  {stage:>5}"
            for bot in BOTS:
                stars = list(pool.map(partial(_stars, bot, stage), _SEEDS, chunksize=5))
                won, best = (100 * sum(n >= least for n in stars) / len(stars) for least in (1, 3))
                line += f"{won:>6.0f} ({best:>3.0f})"
            fewest = min(fewest, won)
            print(line, flush=True)
    figure("the hint bot's wins on its worst stage", fewest, "%", least=25)
