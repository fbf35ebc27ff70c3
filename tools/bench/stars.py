"""How many stars the bots earn on daily puzzles."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from shape_arcade import new
from shape_arcade.kit.listing import Listing
from shape_arcade.kit.stars import MOST_STARS
from shape_arcade.puzzles.grid.listing import GRID
from shape_arcade.puzzles.match.listing import MATCH
from shape_arcade.rules.match.state import DAILY_MOVES
from tools.bench import grid_bots, match_bots
from tools.bench.playing import Bot, ending
from tools.bench.report import heading

_BOTS: tuple[tuple[Listing, str, Bot, int], ...] = (
    (MATCH, "random swaps", match_bots.random_player, 300),
    (MATCH, "every hint", match_bots.hint_follower, 300),
    (GRID, "random", grid_bots.random_player, 300),
    (GRID, "casual", grid_bots.casual_player, 200),
    (GRID, "expert", grid_bots.expert_player, 60),
)


def _score(name: str, bot: Bot, seed: int) -> int:
    return ending(bot, new(name, seed=seed), DAILY_MOVES if name == "match" else None).score


def measure() -> None:
    heading("Daily puzzles: percent of runs with 0, 1, 2 and 3 stars")
    with ProcessPoolExecutor() as pool:
        for listing, name, bot, seeds in _BOTS:
            scores = pool.map(partial(_score, listing.name, bot), range(seeds))
            ratings = (listing.daily and listing.daily.rate(score, 0) for score in scores)
            counts = Counter(rating.stars for rating in ratings if rating)
            shares = " ".join(f"{100 * counts[n] / seeds:3.0f}" for n in range(MOST_STARS + 1))
            print(f"  {listing.title:<12}{name:<14}{seeds:>4} seeds  {shares}", flush=True)
