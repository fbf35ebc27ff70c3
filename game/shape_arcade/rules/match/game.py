"""MatchMania's rules. A whole cascade is settled at once; its events tell how."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from shape_arcade.rules.cells import Cell, are_neighbours
from shape_arcade.rules.chance import Pcg32, RandomSource
from shape_arcade.rules.interface import IllegalMove, Options, Rules, Seed, Standing, Status, Step
from shape_arcade.rules.match.board import (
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
from shape_arcade.rules.match.codec import decode, encode
from shape_arcade.rules.match.dealing import deal, refill, reshuffle
from shape_arcade.rules.match.events import (
    Event,
    Redealt,
    Shuffled,
    Swapped,
    Wave,
    board_after,
)
from shape_arcade.rules.match.moves import Move, PayForHint, Swap, parse_move
from shape_arcade.rules.match.specials import Blast, chain, hypercube_swap, specials_left
from shape_arcade.rules.match.state import KINDS, SIZE, State, has_specials, move_limit

POINTS_PER_GEM = 40
HINT_COST = 100


def new_game(
    seed: int, has_specials: bool = False, rows: int = SIZE, columns: int = SIZE, kinds: int = KINDS
) -> State:
    generator = Pcg32.seeded(seed)
    board = deal(rows, columns, kinds, generator)
    return State(seed, board, generator.state, has_specials, kinds)


def new(options: Options, seed: Seed) -> State:
    return replace(new_game(int(seed), has_specials(options)), move_limit=move_limit(options))


def legal_moves(state: State) -> list[Move]:
    if state.is_won:
        return []
    swaps: list[Move] = [Swap(*pair) for pair in legal_swaps(state.board)]
    return [*swaps, PayForHint()] if is_hint_priced(state) else swaps


def apply(state: State, move: Move) -> Step[State, Event]:
    if state.is_won:
        raise IllegalMove("the run is over")
    if isinstance(move, Swap):
        return _swap(state, (move.first, move.second))
    if not is_hint_priced(state):
        raise IllegalMove("a hint costs nothing here, so it is no move")
    return Step(replace(state, score=max(0, state.score - HINT_COST), is_hint_paid=True))


def standing(state: State) -> Standing:
    status: Status = "won" if state.is_won else "playing"
    return Standing(state.score, status, state.moves, state.longest_cascade)


def is_hint_priced(state: State) -> bool:
    """Only in Specials, and once for each position."""
    return state.has_specials and not state.is_hint_paid


def is_aside(move: Move) -> bool:
    return isinstance(move, PayForHint)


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
        raise IllegalMove("those cells are not neighbours on the board")
    if not is_legal(state.board, *pair):
        raise IllegalMove("that swap lines up nothing")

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


RULES = Rules(new, legal_moves, apply, standing, parse_move, encode, decode, is_aside)
