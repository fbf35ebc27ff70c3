"""How far a swap takes a stage toward its goals. The hint ranks by it."""

from collections.abc import Sequence

from shape_arcade.rules.match.board import PEARL, ROCK, Board, Pair, gem_at
from shape_arcade.rules.match.events import Wave
from shape_arcade.rules.match.journey.obstacles import exits
from shape_arcade.rules.match.journey.quest import MADE, TILE, Quest, gains_between

# All in one unit, in which a gem of a wanted shape is worth _SHAPE.
_SHAPE = 100
_GAINS = {
    TILE: 130,
    "rock": 60,
    "pearl": 400,
    MADE: 900,
    "bomb": 700,
    "cross": 1200,
    "hypercube": 2000,
}
_ROCK_HIT = 110  # even where no goal asks for it, as a rock is in the way
_PEARL_ROW = 280
_IN_HAND = {"bomb": 200, "cross": 330, "hypercube": 450}
_ANY_GEM = 6
_WIN = 100_000


def worth(board: Board, pair: Pair, waves: Sequence[Wave], before: Quest, after: Quest) -> int:
    gains = gains_between(before, after)
    wanted = {goal for goal, left in after.needs if left}
    made = [gem.power for wave in waves for gem in wave.specials.values()]
    return (
        _WIN * after.is_done
        + sum(_GAINS.get(goal, _SHAPE) * count for goal, count in gains.items())
        + sum(_IN_HAND[each] + _GAINS[each] * (each in wanted) for each in made)
        + _ROCK_HIT * rock_hits(board, waves)
        + _PEARL_ROW * pearl_descent(board, pair, waves)
        + _ANY_GEM * sum(len(wave.removed) for wave in waves)
    )


def rock_hits(board: Board, waves: Sequence[Wave]) -> int:
    cracked = {cell for wave in waves for cell in wave.cracked}
    removed = {cell for wave in waves for cell in wave.removed}
    rocks = (cell for cell in removed if gem_at(board, cell) == ROCK or cell in cracked)
    return len(cracked) + len(list(rocks))


def pearl_descent(board: Board, pair: Pair, waves: Sequence[Wave]) -> int:
    """By how many rows the pearls come nearer to their exits."""
    fallen = sum(fall.distance for wave in waves for fall in wave.falls if fall.gem == PEARL)
    for start, end in (pair, pair[::-1]):
        if gem_at(board, start) == PEARL:
            floors = {column: row for row, column in exits(board)}
            fallen += (floors[start[1]] - start[0]) - (floors[end[1]] - end[0])
    return fallen
