"""How well a player does who only follows the hints."""

import random
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import TypeVar

from shape_arcade.rules.grid.hints.advice import advise
from shape_arcade.rules.grid.moves import Place
from shape_arcade.rules.grid.setups import STAGES, setup_for
from shape_arcade.rules.grid.state import State
from shape_arcade.rules.match.board import legal_swaps
from shape_arcade.rules.match.game import apply, new_game
from shape_arcade.rules.match.hints import rank_swaps
from shape_arcade.rules.match.moves import Swap
from tools.bench.grid_bots import ending
from tools.bench.report import figure, heading

Answer = TypeVar("Answer")

_SEEDS = range(50)
_SWAPS = 200


def measure() -> None:
    heading(f"Following every hint, over {len(_SEEDS)} seeds")
    with ProcessPoolExecutor() as pool:
        scores = list(pool.map(_grid_score, _SEEDS))
        figure(
            "Shape Grid, Standard on size 9: median, with no power-ups",
            median(scores),
            least=40_000,
        )
        endings = list(pool.map(partial(ending, hint_follower, STAGES[10]), range(200)))
        wins = sum(each.outcome == "won" for each in endings)
        figure("Shape Grid, stage 10, over 200 seeds: percent won", wins / 2)
        hinted, blind = (
            sum(pool.map(partial(match_score, each, _SWAPS), _SEEDS)) for each in (True, False)
        )
        figure(f"MatchMania, {_SWAPS} moves: ÷ random legal swaps", hinted / blind, least=1.9)


def answer_of(search: Generator[object, None, Answer]) -> Answer:
    while True:
        try:
            next(search)
        except StopIteration as end:
            answer: Answer = end.value
            return answer


def hint_follower(state: State, chance: random.Random) -> list[Place]:
    return [answer_of(advise(state)).place]


def _grid_score(seed: int) -> int:
    setup = setup_for({"mode": "standard", "size": "9", "layout": "open"})
    return ending(hint_follower, setup, seed).tally.score


def match_score(follows_hints: bool, swaps: int, seed: int) -> int:
    state, chance = new_game(seed), random.Random(seed)
    for _ in range(swaps):
        if follows_hints:
            pair = answer_of(rank_swaps(state))[0].pair
        else:
            pair = chance.choice(list(legal_swaps(state.board)))
        state = apply(state, Swap(*pair)).state
    return state.score
