"""Random runs of Shape Grid by its bare rules, as this text is also run inside the page."""

import random

from shape_arcade.rules.grid.game import apply, legal_moves, new_game
from shape_arcade.rules.grid.moves import Place
from shape_arcade.rules.grid.setups import Setup
from shape_arcade.rules.grid.state import State


def random_place(state: State, chance: random.Random) -> Place:
    return chance.choice([move for move in legal_moves(state) if isinstance(move, Place)])


def random_run(setup: Setup, seed: int) -> list[State]:
    """From the deal to the first lockout."""
    states, chance = [new_game(setup, seed)], random.Random(seed)
    while states[-1].outcome == "playing":
        states.append(apply(states[-1], random_place(states[-1], chance)).state)
    return states
