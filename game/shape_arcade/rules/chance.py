"""Seeded randomness. People share seeds, so what this module draws must never change."""

from collections.abc import Iterable, Sequence
from typing import Protocol, Self, TypeVar

LARGEST_SEED = 2**32 - 1

_MULTIPLIER = 6364136223846793005
_INCREMENT = 109  # stream 54, as in the PCG reference demo
_MASK_32 = 2**32 - 1
_MASK_64 = 2**64 - 1

Item = TypeVar("Item")


class RandomSource(Protocol):
    def below(self, limit: int) -> int:
        """Draw evenly from 0 up to, but not including, `limit`."""


class Pcg32:
    """PCG32 with XSH-RR output. A game keeps only `state`, and makes a generator to draw."""

    def __init__(self, state: int) -> None:
        self.state = state

    @classmethod
    def seeded(cls, seed: int) -> Self:
        generator = cls(0)
        generator.draw()
        generator.state += seed
        generator.draw()
        return generator

    def draw(self) -> int:
        old = self.state
        self.state = (old * _MULTIPLIER + _INCREMENT) & _MASK_64
        mixed = (((old >> 18) ^ old) >> 27) & _MASK_32
        rotation = old >> 59
        return (mixed >> rotation | mixed << (-rotation & 31)) & _MASK_32

    def below(self, limit: int) -> int:
        # Values under the threshold would make small results more likely than large ones.
        threshold = 2**32 % limit
        while (value := self.draw()) < threshold:
            pass
        return value % limit


def picked(items: Sequence[Item], source: RandomSource) -> Item:
    return items[source.below(len(items))]


def shuffled(items: Iterable[Item], source: RandomSource) -> tuple[Item, ...]:
    """Fisher-Yates, from the last item down."""
    order = list(items)
    for index in range(len(order) - 1, 0, -1):
        other = source.below(index + 1)
        order[index], order[other] = order[other], order[index]
    return tuple(order)
