"""The reducer. A whole cascade is settled at once; its events tell how."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from shape_arcade.rules.cells import Cell, are_neighbours
from shape_arcade.rules.chance import Pcg32, RandomSource
from shape_arcade.rules.interface import Step
from shape_arcade.rules.match.board import (
    Board,
    Pair,
    contains,
    has_move,
    is_legal,
    runs_in,
    swapped,
    with_gems,
)
from shape_arcade.rules.match.dealing import deal, refill, reshuffle
from shape_arcade.rules.match.events import (
    Event,
    Redealt,
    Refused,
    Shuffled,
    Swapped,
    Wave,
    board_after,
)
from shape_arcade.rules.match.specials import Blast, chain, hypercube_swap, specials_left

SIZE = 8
KINDS = 6
POINTS_PER_GEM = 40
HINT_COST = 100
DAILY_MOVES = 30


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
    move_limit: int | None = None

    @property
    def is_won(self) -> bool:
        return self.moves == self.move_limit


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
        case _ if state.is_won:
            return Step(state)
        case TogglePause():
            return Step(replace(state, is_paused=not state.is_paused))
        case _ if state.is_paused:
            return Step(state)
        case Hint():
            return Step(_pay_for_hint(state))
        case Swap(first, second):
            return _swap(state, (first, second))
    return Step(state)


def _pay_for_hint(state: State) -> State:
    if not state.has_specials or state.is_hint_paid:
        return state
    return replace(state, score=max(0, state.score - HINT_COST), is_hint_paid=True)


def cascade(state: State, pair: Pair, source: RandomSource) -> tuple[list[Wave], Board]:
    """The waves that a legal swap sets off, and the board that they leave."""
    board = swapped(state.board, *pair)
    waves: list[Wave] = []
    while wave := _wave(state, board, pair, len(waves) + 1, source):
        waves.append(wave)
        board = board_after(board, wave)
    return waves, board


def _swap(state: State, pair: Pair) -> Step[State, Event]:
    if not (are_neighbours(*pair) and all(contains(state.board, cell) for cell in pair)):
        return Step(state)
    if not is_legal(state.board, *pair):
        return Step(state, (Refused(pair),))

    generator = Pcg32(state.generator)
    waves, board = cascade(state, pair, generator)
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


def _wave(state: State, board: Board, pair: Pair, depth: int, source: RandomSource) -> Wave | None:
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
    falls = refill(with_gems(board, specials), removed - specials.keys(), state.kinds, source)
    return Wave(depth, POINTS_PER_GEM * len(removed) * depth, removed, blasts, specials, falls)


def _revival(board: Board, kinds: int, generator: Pcg32) -> Shuffled | Redealt:
    if origins := reshuffle(board, generator):
        return Shuffled(origins)
    return Redealt(deal(len(board), len(board[0]), kinds, generator))


def _in_runs(runs: Iterable[Sequence[Cell]]) -> frozenset[Cell]:
    return frozenset(cell for run in runs for cell in run)
