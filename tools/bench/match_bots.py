"""Seeded players of MatchMania."""

import random

from shape_arcade import Game
from shape_arcade.rules.match.hints import foresee
from shape_arcade.rules.match.moves import Swap

_NOTICED = 4


def random_player(game: Game, chance: random.Random) -> list[Swap]:
    return [chance.choice(_swaps(game))]


def casual_player(game: Game, chance: random.Random) -> list[Swap]:
    """It notices only a few swaps, and plays the one of those that the hint would rank first."""
    swaps = _swaps(game)
    noticed = chance.sample(swaps, min(_NOTICED, len(swaps)))
    return [max(noticed, key=lambda swap: foresee(game._state, (swap.first, swap.second))[0])]


def hint_follower(game: Game, chance: random.Random) -> list[object]:
    return [game.hint()]


def _swaps(game: Game) -> list[Swap]:
    return [move for move in game.legal_moves() if isinstance(move, Swap)]


BOTS = (random_player, casual_player, hint_follower)
