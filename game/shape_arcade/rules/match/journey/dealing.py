"""A stage's first position."""

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.chance import Pcg32
from shape_arcade.rules.match.board import (
    BOULDER,
    HOLE,
    HYPERCUBE,
    PEARL,
    ROCK,
    Board,
    Gem,
    Power,
    gem_at,
    with_gems,
)
from shape_arcade.rules.match.dealing import deal
from shape_arcade.rules.match.journey.quest import TILE, Need, Quest
from shape_arcade.rules.match.journey.stages import STAGES, Stage
from shape_arcade.rules.match.state import SIZE, State

# What the signs of a layout mean.
_LAID = {"_": HOLE, "o": ROCK, "%": ROCK, "O": BOULDER, "@": PEARL, "*": HYPERCUBE}
_TILES = {"1": 1, "2": 2, "%": 1}
_MOUNTED: dict[str, Power] = {"b": "bomb", "+": "cross"}


def deal_stage(number: int, seed: int) -> State:
    stage, generator = STAGES[number], Pcg32.seeded(seed)
    board = deal(SIZE, SIZE, stage.kinds, generator, laid_in(stage))
    mounted = {
        cell: Gem(gem_at(board, cell).kind, _MOUNTED[sign])
        for cell, sign in stage.signs.items()
        if sign in _MOUNTED
    }
    tiles = tiles_in(stage)
    counts = {**counted_on(board, tiles), **stage.collect}
    return State(
        seed,
        with_gems(board, mounted),
        generator.state,
        stage.has_specials,
        stage.kinds,
        move_limit=stage.moves,
        quest=Quest(number, tuple(Need(goal, counts[goal]) for goal in stage.goals), tiles),
    )


def laid_in(stage: Stage) -> dict[Cell, Gem]:
    return {cell: _LAID[sign] for cell, sign in stage.signs.items() if sign in _LAID}


def tiles_in(stage: Stage) -> tuple[Cell, ...]:
    return tuple(cell for cell, sign in stage.signs.items() for _ in range(_TILES.get(sign, 0)))


def counted_on(board: Board, tiles: tuple[Cell, ...]) -> dict[str, int]:
    """The goals that ask for all there are."""
    gems = [gem for row in board for gem in row]
    rocks = gems.count(ROCK) + gems.count(BOULDER)
    return {TILE: len(tiles), "rock": rocks, "pearl": gems.count(PEARL)}
