"""MatchMania's rules. A whole cascade is settled at once; its events tell how."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import compress
from typing import NamedTuple

from shape_arcade.rules.cells import Cell, are_neighbours
from shape_arcade.rules.chance import Pcg32, RandomSource
from shape_arcade.rules.interface import IllegalMove, Options, Rules, Seed, Standing, Status, Step
from shape_arcade.rules.match.board import (
    FIXED,
    Board,
    Gem,
    Pair,
    contains,
    gem_at,
    swapped,
    with_gems,
)
from shape_arcade.rules.match.codec import decode, encode
from shape_arcade.rules.match.dealing import deal, redeal, refill, reshuffle
from shape_arcade.rules.match.events import (
    Completed,
    Event,
    Redealt,
    Shuffled,
    Swapped,
    Wave,
    board_after,
)
from shape_arcade.rules.match.journey.obstacles import landed_pearls, struck
from shape_arcade.rules.match.journey.quest import Quest, quest_after
from shape_arcade.rules.match.moves import Move, PayForHint, Swap, all_moves, parse_move
from shape_arcade.rules.match.runs import every_pair, has_move, is_legal, runs_in, swap_flags
from shape_arcade.rules.match.specials import chain, hypercube_swap, specials_left
from shape_arcade.rules.match.state import KINDS, SIZE, State, has_specials, move_limit

POINTS_PER_GEM = 40
POINTS_PER_SPARE_MOVE = 1000
HINT_COST = 100


class Cascade(NamedTuple):
    """The waves that a legal swap sets off, and what they leave."""

    waves: list[Wave]
    board: Board
    quest: Quest | None


def new_game(
    seed: int, has_specials: bool = False, rows: int = SIZE, columns: int = SIZE, kinds: int = KINDS
) -> State:
    generator = Pcg32.seeded(seed)
    board = deal(rows, columns, kinds, generator)
    return State(seed, board, generator.state, has_specials, kinds)


def new(options: Options, seed: Seed) -> State:
    if "stage" in options:
        from shape_arcade.rules.match.journey.dealing import deal_stage

        return deal_stage(int(options["stage"]), int(seed))
    return replace(new_game(int(seed), has_specials(options)), move_limit=move_limit(options))


def legal_moves(state: State) -> list[Move]:
    if state.is_over:
        return []
    board = state.board
    swaps: list[Move] = list(compress(_every_swap(len(board), len(board[0])), swap_flags(board)))
    return [*swaps, PayForHint()] if is_hint_priced(state) else swaps


def apply(state: State, move: Move) -> Step[State, Event]:
    if state.is_over:
        raise IllegalMove("the run is over")
    if isinstance(move, Swap):
        return _swap(state, (move.first, move.second))
    if not is_hint_priced(state):
        raise IllegalMove("a hint costs nothing here, so it is no move")
    return Step(replace(state, score=max(0, state.score - HINT_COST), is_hint_paid=True))


def standing(state: State) -> Standing:
    status: Status = "won" if state.is_won else "lost" if state.is_over else "playing"
    return Standing(state.score, status, state.moves, state.longest_cascade)


def is_hint_priced(state: State) -> bool:
    """Only in Specials, and once for each position."""
    return state.has_specials and not (state.is_hint_paid or state.quest)


def is_aside(move: Move) -> bool:
    return isinstance(move, PayForHint)


def cascade(state: State, pair: Pair, source: RandomSource) -> Cascade:
    board, quest = swapped(state.board, *pair), state.quest
    waves: list[Wave] = []
    while wave := _wave(state, Cascade(waves, board, quest), pair, source):
        waves.append(wave)
        quest = quest and quest_after(quest, board, wave.removed, len(wave.specials))
        board = board_after(board, wave)
    return Cascade(waves, board, quest)


@cache
def _every_swap(rows: int, columns: int) -> list[Swap]:
    return [Swap(*pair) for pair in every_pair(rows, columns)]


def _swap(state: State, pair: Pair) -> Step[State, Event]:
    if not (are_neighbours(*pair) and all(contains(state.board, cell) for cell in pair)):
        raise IllegalMove("those cells are not neighbours on the board")
    if not is_legal(state.board, *pair):
        is_fixed = any(gem_at(state.board, cell) in FIXED for cell in pair)
        raise IllegalMove(
            "rocks and holes cannot be swapped" if is_fixed else "that swap lines up nothing"
        )

    generator = Pcg32(state.generator)
    waves, board, quest = cascade(state, pair, generator)
    events: list[Event] = [Swapped(pair), *waves]
    points = sum(wave.points for wave in waves)
    if quest and quest.is_done:
        bonus = POINTS_PER_SPARE_MOVE * (state.moves_left - 1)
        events.append(Completed(bonus))
        points += bonus
    elif not (has_move(board) or (quest and state.moves_left == 1)):
        events.append(_revival(board, state.kinds, generator))
        board = board_after(board, events[-1])
    after = replace(
        state,
        board=board,
        generator=generator.state,
        score=state.score + points,
        moves=state.moves + 1,
        longest_cascade=max(state.longest_cascade, len(waves)),
        is_hint_paid=False,
        quest=quest,
    )
    return Step(after, tuple(events))


def _wave(state: State, so_far: Cascade, pair: Pair, source: RandomSource) -> Wave | None:
    board, quest, depth = so_far.board, so_far.quest, len(so_far.waves) + 1
    specials: dict[Cell, Gem] = {}
    cracked: frozenset[Cell] = frozenset()
    if depth == 1 and (opening := hypercube_swap(board, pair)):
        removed, blasts = opening.cells, chain(board, opening.cells, [opening])
    else:
        runs = runs_in(board)
        if not (runs or quest):
            return None
        removed = _in_runs(runs)
        blasts = chain(board, removed)
        if state.has_specials:
            specials = specials_left(board, runs, pair if depth == 1 else ())
    removed = removed.union(*(blast.cells for blast in blasts))
    if quest:
        removed, cracked = struck(board, removed)
        removed |= landed_pearls(board)
    if not removed:
        return None
    falls = refill(with_gems(board, specials), removed.difference(specials), state.kinds, source)
    points = POINTS_PER_GEM * len(removed) * depth
    return Wave(depth, points, removed, blasts, specials, falls, cracked, quest)


def _revival(board: Board, kinds: int, generator: Pcg32) -> Shuffled | Redealt:
    if origins := reshuffle(board, generator):
        return Shuffled(origins)
    return Redealt(redeal(board, kinds, generator))


def _in_runs(runs: Iterable[Sequence[Cell]]) -> frozenset[Cell]:
    return frozenset(cell for run in runs for cell in run)


RULES = Rules(new, legal_moves, apply, standing, parse_move, encode, decode, is_aside, all_moves)
