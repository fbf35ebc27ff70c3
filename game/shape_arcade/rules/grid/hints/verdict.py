"""Could a lost run have survived? Whether its last dock could all have been placed."""

from collections.abc import Generator
from typing import NamedTuple

from shape_arcade.rules.grid.fitting import find_way
from shape_arcade.rules.grid.game import reduce
from shape_arcade.rules.grid.hints.advice import places_of
from shape_arcade.rules.grid.moves import Place
from shape_arcade.rules.grid.state import State


class Verdict(NamedTuple):
    score: int  # at which the run was lost
    places: tuple[Place, ...]  # none, if no order fitted
    states: tuple[State, ...]  # before each of those placements, and after the last


def judge(state: State) -> Generator[None, None, Verdict]:
    """The latest chance first, as it is the nearest to how the run was played."""
    for start in reversed(state.chances or (state,)):
        if way := (yield from find_way(start.dock, start.board, start.setup)):
            return _followed(start, places_of(way), state.tally.score)
    return Verdict(state.tally.score, (), ())


def _followed(start: State, places: tuple[Place, ...], score: int) -> Verdict:
    states = [start]
    for place in places:
        if not states[-1].is_over:  # a stage can be won before the dock is empty
            states.append(reduce(states[-1], place).state)
    return Verdict(score, places[: len(states) - 1], tuple(states))
