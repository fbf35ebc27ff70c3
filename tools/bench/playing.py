"""Playing a seeded bot through the library."""

import random
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from shape_arcade import Game

# It gives the next move, or the next few.
Bot = Callable[[Game, random.Random], Sequence[object]]


def play(bot: Bot, game: Game) -> Iterator[Game]:
    """After each move, up to the end or to Shape Grid's first lockout."""
    chance = random.Random(game.seed)
    while game.status == "playing":
        for move in bot(game, chance):
            yield (game := game.play(move))
            if game.status != "playing":
                return


def ending(bot: Bot, game: Game, most_moves: int | None = None) -> Game:
    return deque(islice(play(bot, game), most_moves), maxlen=1)[0]
