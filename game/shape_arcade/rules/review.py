"""How good each move of a run was, by what could be seen when it was made."""

from collections.abc import Sequence
from heapq import nlargest
from typing import Generic, NamedTuple

from shape_arcade.rules.interface import Move

_COSTLY_MOVES = 3


class Judgement(NamedTuple, Generic[Move]):
    position: int  # the move is the one made from there
    quality: float  # from 0 to 1, which is as good as the hint's
    cost: int = 0  # against the better move, in the hint's own measure
    merit: int = 0  # how far it stands out among moves of its quality
    better: Move | None = None
    reason: str = ""  # a key, for which the game has a sentence
    figures: tuple[int, int] = (0, 0)  # for that sentence: the better move's, and this one's


def accuracy(judgements: Sequence[Judgement[Move]]) -> int | None:
    """The mean quality, in percent. It is rounded down, so that 100 means no fault."""
    if not judgements:
        return None
    return int(100 * sum(each.quality for each in judgements) / len(judgements))


def best_of(judgements: Sequence[Judgement[Move]]) -> Judgement[Move] | None:
    return max(judgements, key=lambda each: (each.quality, each.merit), default=None)


def costliest(judgements: Sequence[Judgement[Move]]) -> list[Judgement[Move]]:
    faulty = (each for each in judgements if each.cost)
    return nlargest(_COSTLY_MOVES, faulty, key=lambda each: each.cost)
