"""Could a lost run have survived? Whether its last dock could all have been placed."""

from collections.abc import Generator, Iterable, Iterator

from shape_arcade.rules.grid.fitting import find_way
from shape_arcade.rules.grid.game import apply
from shape_arcade.rules.grid.hints.advice import places_of
from shape_arcade.rules.grid.hints.findings import Verdict
from shape_arcade.rules.grid.moves import Place
from shape_arcade.rules.grid.state import State


def judge(lost: State, earlier: Iterable[State]) -> Generator[None, None, Verdict | None]:
    """`earlier` runs backward. The latest chance is tried first, as it is nearest to the play."""
    for rewind, start in _chances(lost, earlier):
        if start is lost and None in lost.dock:
            return None  # nothing is known of how this dock arrived
        if way := (yield from find_way(start.dock, start.board, start.setup)):
            return _followed(rewind, start, places_of(way))
    return Verdict(0, (), ())


def _chances(state: State, earlier: Iterable[State]) -> Iterator[tuple[int, State]]:
    """The run after each power-up used on this dock, and then as the dock arrived."""
    rewind = 0
    for before in earlier:
        if before.dock.count(None) > state.dock.count(None):
            break
        if before.tally.powers_used < state.tally.powers_used and state.outcome == "playing":
            yield rewind, state
        rewind, state = rewind + 1, before
    yield rewind, state


def _followed(rewind: int, start: State, places: tuple[Place, ...]) -> Verdict:
    states = [start]
    for place in places:
        if not states[-1].is_over:  # a stage can be won before the dock is empty
            states.append(apply(states[-1], place).state)
    return Verdict(rewind, places[: len(states) - 1], tuple(states))
