"""A finished run in a row of squares, which tells how it went and gives no move away."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

Item = TypeVar("Item")

# A story is a string of these letters.
GOOD, FAIR, POOR, ENDED, UNREACHED = "gfpxu"
SQUARES = {GOOD: "🟩", FAIR: "🟨", POOR: "🟧", ENDED: "🟥", UNREACHED: "⬜"}
LENGTH = 10


def in_parts(states: Sequence[Item]) -> list[Sequence[Item]]:
    """Equal parts of a run, or its single moves if it is short. Each begins where the last ends."""
    moves = len(states) - 1
    count = min(moves, LENGTH)
    ends = [moves * index // count for index in range(count + 1)] if count else []
    return [states[first : last + 1] for first, last in pairwise(ends)]
