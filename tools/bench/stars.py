"""How many stars the bots earn on daily puzzles."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from shape_arcade.kit.listing import Listing
from shape_arcade.kit.stars import MOST_STARS
from shape_arcade.puzzles.grid.listing import GRID
from shape_arcade.puzzles.match.listing import MATCH
from shape_arcade.rules.grid.setups import setup_for
from shape_arcade.rules.match.state import DAILY_MOVES
from tools.bench import grid_bots
from tools.bench.hint_strength import match_score
from tools.bench.report import heading


def _grid_score(bot: grid_bots.Bot, seed: int) -> int:
    return grid_bots.ending(bot, setup_for(GRID.modes.slot({})), seed).tally.score


_BOTS: tuple[tuple[Listing, str, Callable[[int], int], int], ...] = (
    (MATCH, "random swaps", partial(match_score, False, DAILY_MOVES), 300),
    (MATCH, "every hint", partial(match_score, True, DAILY_MOVES), 300),
    (GRID, "random", partial(_grid_score, grid_bots.random_player), 300),
    (GRID, "casual", partial(_grid_score, grid_bots.casual_player), 200),
    (GRID, "expert", partial(_grid_score, grid_bots.expert_player), 60),
)


def measure() -> None:
    heading("Daily puzzles: percent of runs with 0, 1, 2 and 3 stars")
    with ProcessPoolExecutor() as pool:
        for listing, name, score_of, seeds in _BOTS:
            scores = pool.map(score_of, range(seeds))
            ratings = (listing.daily and listing.daily.rate(score, 0) for score in scores)
            counts = Counter(rating.stars for rating in ratings if rating)
            shares = " ".join(f"{100 * counts[n] / seeds:3.0f}" for n in range(MOST_STARS + 1))
            print(f"  {listing.title:<12}{name:<14}{seeds:>4} seeds  {shares}", flush=True)
