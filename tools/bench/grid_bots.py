"""Seeded players of Shape Grid. They use no power-ups."""

import random
from collections.abc import Iterator, Mapping
from heapq import nlargest
from typing import NamedTuple

import shape_arcade
from shape_arcade import Game
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.grid.blocks import ANCHOR, COLORS, PRISM, SHAPES, Block, Blocks, blocks_from
from shape_arcade.rules.grid.fitting import Way, after_placing, empty_cells, places_for
from shape_arcade.rules.grid.hints.advice import places_of
from shape_arcade.rules.grid.hints.evaluation import edges_of
from shape_arcade.rules.grid.masks import offsets_in
from shape_arcade.rules.grid.moves import Place
from shape_arcade.rules.grid.setups import Setup, setup_for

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


class _Sight(NamedTuple):
    """What a player sees, as masks, which are quicker to search."""

    board: Blocks
    dock: list[Blocks | None]
    setup: Setup


def random_player(game: Game, chance: random.Random) -> list[Place]:
    return [chance.choice([move for move in game.legal_moves() if isinstance(move, Place)])]


def casual_player(game: Game, chance: random.Random) -> list[Place]:
    sight = _sight(game)
    plans = _extensions(_Plan(0, 0, sight.board, ()), sight)
    return max(plans, key=lambda plan: plan.worth + chance.uniform(0, _NOISE)).places


def expert_player(game: Game, chance: random.Random) -> list[Place]:
    sight = _sight(game)
    beam = [_Plan(0, 0, sight.board, ())]
    while True:
        # Two orders often lead to one board, which would crowd the beam.
        longer = {plan.board: plan for start in beam for plan in _extensions(start, sight)}
        if not longer:
            return beam[0].places
        beam = nlargest(_BEAM, longer.values(), key=lambda plan: plan.worth)


def hint_follower(game: Game, chance: random.Random) -> list[Place]:
    """Where the hint is a power-up, the dock is lost without one."""
    hint = game.hint()
    return [hint] if isinstance(hint, Place) else casual_player(game, chance)


def _sight(game: Game) -> _Sight:
    dock = [None if piece is None else _masks(piece) for piece in game.dock]
    return _Sight(_masks(game.board), dock, setup_for(game.options))


def _masks(seen: Mapping[Cell, shape_arcade.Block]) -> Blocks:
    def block(kind: str, shape: str | None, color: str | None) -> Block:
        if shape and color:
            return Block("block", SHAPES.index(shape), COLORS.index(color))
        return PRISM if kind == "prism" else ANCHOR

    return blocks_from({cell: block(*each) for cell, each in seen.items()})


def _extensions(plan: _Plan, sight: _Sight) -> Iterator[_Plan]:
    used = [position for position, _ in plan.moves]
    for position, piece in enumerate(sight.dock):
        if piece is None or position in used:
            continue
        filled = plan.board.filled.bit_count() + piece.filled.bit_count()
        for offset in offsets_in(places_for(piece, plan.board, sight.setup)):
            board = after_placing(piece, offset, plan.board, sight.setup)
            cleared = plan.cleared + filled - board.filled.bit_count()
            worth = cleared - 0.5 * edges_of(empty_cells(board, sight.setup))
            yield _Plan(worth, cleared, board, (*plan.moves, (position, offset)))
