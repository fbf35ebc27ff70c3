"""The reducer. A whole cascade is settled at once; its events tell how."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from game.core.cells import Cell, are_neighbours
from game.core.chance import Pcg32
from game.core.step import Step
from game.puzzles.match.board import (
    Board,
    Pair,
    contains,
    has_move,
    is_legal,
    legal_swaps,
    runs_in,
    swapped,
    with_gems,
)
from game.puzzles.match.dealing import deal, refill, reshuffle
from game.puzzles.match.events import (
    Event,
    Hinted,
    Redealt,
    Refused,
    Shuffled,
    Swapped,
    Wave,
    board_after,
)
from game.puzzles.match.specials import Blast, chain, hypercube_swap, specials_left

SIZE = 8
KINDS = 6
POINTS_PER_GEM = 40
HINT_COST = 100


@dataclass(frozen=True)
class State:
    seed: int
    board: Board
    generator: int
    has_specials: bool = False
    kinds: int = KINDS
    score: int = 0
    moves: int = 0
    longest_cascade: int = 0
    is_paused: bool = False
    is_hint_paid: bool = False


@dataclass(frozen=True)
class Swap:
    first: Cell
    second: Cell


@dataclass(frozen=True)
class Hint:
    pass


@dataclass(frozen=True)
class TogglePause:
    pass


Action = Swap | Hint | TogglePause


def new_game(
    seed: int, has_specials: bool = False, rows: int = SIZE, columns: int = SIZE, kinds: int = KINDS
) -> State:
    generator = Pcg32.seeded(seed)
    board = deal(rows, columns, kinds, generator)
    return State(seed, board, generator.state, has_specials, kinds)


def reduce(state: State, action: Action) -> Step[State, Event]:
    match action:
        case TogglePause():
            return Step(replace(state, is_paused=not state.is_paused))
        case _ if state.is_paused:
            return Step(state)
        case Hint():
            return _hint(state)
        case Swap(first, second):
            return _swap(state, (first, second))
    return Step(state)


def _hint(state: State) -> Step[State, Event]:
    pair = max(
        legal_swaps(state.board),
        key=lambda pair: len(_in_runs(runs_in(swapped(state.board, *pair)))),
    )
    if not state.has_specials or state.is_hint_paid:
        return Step(state, (Hinted(pair, 0),))
    cost = min(HINT_COST, state.score)
    return Step(replace(state, score=state.score - cost, is_hint_paid=True), (Hinted(pair, cost),))


def _swap(state: State, pair: Pair) -> Step[State, Event]:
    if not (are_neighbours(*pair) and all(contains(state.board, cell) for cell in pair)):
        return Step(state)
    if not is_legal(state.board, *pair):
        return Step(state, (Refused(pair),))

    generator = Pcg32(state.generator)
    board = swapped(state.board, *pair)
    waves: list[Wave] = []
    while wave := _wave(state, board, pair, len(waves) + 1, generator):
        waves.append(wave)
        board = board_after(board, wave)
    events: list[Event] = [Swapped(pair), *waves]
    if not has_move(board):
        events.append(_revival(board, state.kinds, generator))
        board = board_after(board, events[-1])
    after = replace(
        state,
        board=board,
        generator=generator.state,
        score=state.score + sum(wave.points for wave in waves),
        moves=state.moves + 1,
        longest_cascade=max(state.longest_cascade, len(waves)),
        is_hint_paid=False,
    )
    return Step(after, tuple(events))


def _wave(state: State, board: Board, pair: Pair, depth: int, generator: Pcg32) -> Wave | None:
    blasts: tuple[Blast, ...]
    if depth == 1 and (opening := hypercube_swap(board, pair)):
        removed, specials = opening.cells, {}
        blasts = chain(board, removed, [opening])
    elif runs := runs_in(board):
        removed = _in_runs(runs)
        specials = (
            specials_left(board, runs, pair if depth == 1 else ()) if state.has_specials else {}
        )
        blasts = chain(board, removed)
    else:
        return None
    removed = removed.union(*(blast.cells for blast in blasts))
    falls = refill(with_gems(board, specials), removed - specials.keys(), state.kinds, generator)
    return Wave(depth, POINTS_PER_GEM * len(removed) * depth, removed, blasts, specials, falls)


def _revival(board: Board, kinds: int, generator: Pcg32) -> Shuffled | Redealt:
    if origins := reshuffle(board, generator):
        return Shuffled(origins)
    return Redealt(deal(len(board), len(board[0]), kinds, generator))


def _in_runs(runs: Iterable[Sequence[Cell]]) -> frozenset[Cell]:
    return frozenset(cell for run in runs for cell in run)
