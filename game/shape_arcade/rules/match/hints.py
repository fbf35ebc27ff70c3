"""Ranks the legal swaps by what can be seen to follow. It never looks at the gems to come."""

from collections.abc import Generator
from itertools import count

from shape_arcade.rules.match.advice import Advice
from shape_arcade.rules.match.board import HYPERCUBE, Pair, gem_at, swapped
from shape_arcade.rules.match.events import Wave
from shape_arcade.rules.match.game import cascade
from shape_arcade.rules.match.journey import worth as journey
from shape_arcade.rules.match.runs import legal_swaps, runs_in
from shape_arcade.rules.match.state import State

_SWAPS_PER_SLICE = 20

# In points: a special will go off later.
_SPECIALS = {"bomb": 200, "cross": 350, "hypercube": 400}


class _Blanks:
    """Stands in for chance: each new gem is of a kind of its own, and so matches nothing."""

    def __init__(self) -> None:
        self._kinds = count(-1, -1)

    def below(self, limit: int) -> int:
        return next(self._kinds)


def rank_swaps(state: State) -> Generator[None, None, tuple[Advice, ...]]:
    """The best first. Among equals, the one that stirs the board most."""
    ranking = []
    for index, pair in enumerate(legal_swaps(state.board), start=1):
        ranking.append(weigh(state, pair))
        if index % _SWAPS_PER_SLICE == 0:
            yield
    return tuple(sorted(ranking, key=lambda advice: (-advice.worth, -advice.stirs)))


def weigh(state: State, pair: Pair) -> Advice:
    worth, waves = foresee(state, pair)
    has_cube = any(gem_at(state.board, cell) == HYPERCUBE for cell in pair)
    return Advice(
        pair,
        worth,
        stirs=sum(len(wave.falls) for wave in waves),
        points=sum(wave.points for wave in waves),
        runs=() if has_cube else tuple(runs_in(swapped(state.board, *pair))),
        fires=next((blast.gem for wave in waves for blast in wave.blasts), None),
        makes=next((gem for wave in waves for gem in wave.specials.values()), None),
        cascade=tuple(waves),
    )


def foresee(state: State, pair: Pair) -> tuple[int, list[Wave]]:
    """What a swap is worth, and the waves that it can be seen to set off."""
    waves, _, quest = cascade(state, pair, _Blanks())
    if state.quest and quest:
        return journey.worth(state.board, pair, waves, state.quest, quest), waves
    made = (gem for wave in waves for gem in wave.specials.values())
    return sum(wave.points for wave in waves) + sum(_SPECIALS[gem.power] for gem in made), waves
