"""Seeded players of MatchMania."""

import random
from collections.abc import Callable

from shape_arcade.rules.match.board import Pair, legal_swaps
from shape_arcade.rules.match.hints import rank_swaps, weigh
from shape_arcade.rules.match.state import State
from tools.bench.hint_strength import answer_of

_NOTICED = 4

Bot = Callable[[State, random.Random], Pair]


def _random_bot(state: State, chance: random.Random) -> Pair:
    return chance.choice(list(legal_swaps(state.board)))


def _casual_bot(state: State, chance: random.Random) -> Pair:
    """It notices only a few swaps, and plays the best of those."""
    swaps = list(legal_swaps(state.board))
    noticed = chance.sample(swaps, min(_NOTICED, len(swaps)))
    return max(noticed, key=lambda pair: weigh(state, pair).worth)


def _hint_bot(state: State, chance: random.Random) -> Pair:
    return answer_of(rank_swaps(state))[0].pair


BOTS = (_random_bot, _casual_bot, _hint_bot)
