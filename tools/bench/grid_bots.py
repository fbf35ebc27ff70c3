"""Seeded players of Shape Grid. They use no power-ups."""

import random
from collections import deque
from collections.abc import Callable, Iterator
from heapq import nlargest
from typing import NamedTuple

from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.fitting import Way, after_placing, empty_cells, places_for
from shape_arcade.rules.grid.game import apply, new_game
from shape_arcade.rules.grid.hints.advice import places_of
from shape_arcade.rules.grid.masks import STRIDE, offsets_in
from shape_arcade.rules.grid.moves import Place
from shape_arcade.rules.grid.setups import Setup
from shape_arcade.rules.grid.state import State

Bot = Callable[[State, random.Random], list[Place]]

_BEAM = 12
_NOISE = 4


class _Plan(NamedTuple):
    worth: float
    cleared: int
    board: Blocks
    moves: Way

    @property
    def places(self) -> list[Place]:
        return list(places_of(self.moves))


def random_player(state: State, chance: random.Random) -> list[Place]:
    moves = [
        Place(position, divmod(offset, STRIDE))
        for position, piece in enumerate(state.dock)
        if piece
        for offset in offsets_in(places_for(piece, state.board, state.setup))
    ]
    return [chance.choice(moves)]


def casual_player(state: State, chance: random.Random) -> list[Place]:
    plans = _extensions(_Plan(0, 0, state.board, ()), state)
    return max(plans, key=lambda plan: plan.worth + chance.uniform(0, _NOISE)).places


def expert_player(state: State, chance: random.Random) -> list[Place]:
    beam = [_Plan(0, 0, state.board, ())]
    while True:
        # Two orders often lead to one board, which would crowd the beam.
        longer = {plan.board: plan for start in beam for plan in _extensions(start, state)}
        if not longer:
            return beam[0].places
        beam = nlargest(_BEAM, longer.values(), key=lambda plan: plan.worth)


def play(bot: Bot, setup: Setup, seed: int) -> Iterator[tuple[Place, State]]:
    """Each move, with the state after it, up to the first lockout or the win."""
    state, chance = new_game(setup, seed), random.Random(seed)
    while state.outcome == "playing":
        for place in bot(state, chance):
            state = apply(state, place).state
            yield place, state
            if state.outcome != "playing":
                return


def ending(bot: Bot, setup: Setup, seed: int) -> State:
    return deque(play(bot, setup, seed), maxlen=1)[0][1]


def _extensions(plan: _Plan, state: State) -> Iterator[_Plan]:
    used = [position for position, _ in plan.moves]
    for position, piece in enumerate(state.dock):
        if piece is None or position in used:
            continue
        filled = plan.board.filled.bit_count() + piece.filled.bit_count()
        for offset in offsets_in(places_for(piece, plan.board, state.setup)):
            board = after_placing(piece, offset, plan.board, state.setup)
            cleared = plan.cleared + filled - board.filled.bit_count()
            worth = cleared - 0.5 * _perimeter(empty_cells(board, state.setup))
            yield _Plan(worth, cleared, board, (*plan.moves, (position, offset)))


def _perimeter(cells: int) -> int:
    return (cells ^ cells << 1).bit_count() + (cells ^ cells << STRIDE).bit_count()
