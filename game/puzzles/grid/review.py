"""Could a lost run have survived? Whether its last dock, as it was dealt, could all be placed."""

from collections.abc import Generator
from typing import NamedTuple

from game.puzzles.grid.actions import Place
from game.puzzles.grid.advice import places_of
from game.puzzles.grid.fitting import way_to_place
from game.puzzles.grid.rules import reduce
from game.puzzles.grid.state import State


class Verdict(NamedTuple):
    places: tuple[Place, ...]  # none, if no order fitted
    states: tuple[State, ...]  # as dealt, and after each of those placements


def judge(state: State) -> Generator[None, None, Verdict]:
    dealt = state.as_dealt or state
    places = places_of(way_to_place(dealt.dock, dealt.board, dealt.setup) or ())
    yield
    states = [dealt]
    for place in places:
        if not states[-1].is_over:  # a stage can be won before the dock is empty
            states.append(reduce(states[-1], place).state)
    return Verdict(places[: len(states) - 1], tuple(states))
