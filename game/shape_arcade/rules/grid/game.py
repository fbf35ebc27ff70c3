"""Shape Grid's rules. Each step of a move takes a state, notes its events, and gives the next."""

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.chance import Pcg32
from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.clearing import Clears, count_triangle_clusters, find_clears, lines_of
from shape_arcade.rules.grid.codec import decode, encode
from shape_arcade.rules.grid.dealing import add_anchors, deal_dock, draw_piece
from shape_arcade.rules.grid.events import (
    Cleared,
    Dealt,
    Dissolved,
    Event,
    LevelReached,
    Placed,
    PowerUsed,
)
from shape_arcade.rules.grid.fitting import any_fits, places_for
from shape_arcade.rules.grid.masks import cells_in, offset_of
from shape_arcade.rules.grid.moves import (
    End,
    Move,
    Place,
    PowerUse,
    SwapPiece,
    all_moves,
    parse_move,
)
from shape_arcade.rules.grid.powers import (
    board_after,
    helpful_powers,
    power_of,
    reward_for,
    useful_uses,
)
from shape_arcade.rules.grid.scoring import medals_reached
from shape_arcade.rules.grid.setups import Setup, setup_for
from shape_arcade.rules.grid.state import MOST_OF_A_POWER, POWERS, State
from shape_arcade.rules.interface import IllegalMove, Options, Rules, Seed, Standing, Step

_LAST_LEVEL_WITHOUT_ANCHORS = 15


def new_game(setup: Setup, seed: int) -> State:
    generator = Pcg32.seeded(seed)
    board = add_anchors(Blocks(), setup.anchors, setup, generator)
    dock = deal_dock(board, setup, 1, generator)
    state = State(setup, seed, generator.state, board, dock)
    return _check_lockout(state._replace(rack=()) if setup.is_zen else state, [])


def new(options: Options, seed: Seed) -> State:
    return new_game(setup_for(options), int(seed))


def legal_moves(state: State) -> list[Move]:
    if state.is_over:
        return []
    places: list[Move] = [
        Place(position, cell)
        for position, piece in enumerate(state.dock)
        if piece
        for cell in cells_in(places_for(piece, state.board, state.setup))
    ]
    uses = (use for power in filter(state.holds, POWERS) for use in useful_uses(power, state))
    return [*places, *uses, *([End()] if state.outcome == "stuck" else [])]


def apply(state: State, move: Move) -> Step[State, Event]:
    if state.is_over:
        raise IllegalMove("the run is over")
    if isinstance(move, End):
        if state.outcome != "stuck":
            raise IllegalMove("a run can be ended only when no piece fits")
        return Step(state._replace(outcome="lost"))
    events: list[Event] = []
    acted = _place(state, move, events) if isinstance(move, Place) else _use(state, move, events)
    return Step(_conclude(_reward(acted, state.level, events), events), tuple(events))


def standing(state: State) -> Standing:
    tally = state.tally
    moves = tally.pieces + tally.powers_used
    return Standing(tally.score, state.outcome, moves, tally.longest_combo)


def pieces_placed(state: State) -> int:
    return state.tally.pieces


def piece_at(state: State, position: int) -> Blocks | None:
    return state.dock[position] if 0 <= position < len(state.dock) else None


def can_place(state: State, piece: Blocks, cell: Cell) -> bool:
    if min(cell) < 0 or max(cell) >= state.setup.size:
        return False
    return bool(places_for(piece, state.board, state.setup) >> offset_of(cell) & 1)


def preview(state: State, piece: Blocks, cell: Cell) -> Clears:
    """What placing there would clear."""
    offset = offset_of(cell)
    return find_clears(state.board.adding(piece, offset), state.setup, piece.filled << offset)


def _place(state: State, place: Place, events: list[Event]) -> State:
    piece = _docked(state, place.position)
    if not can_place(state, piece, place.cell):
        raise IllegalMove(f"piece {place.position + 1} does not fit there")
    offset = offset_of(place.cell)
    events.append(Placed(piece.filled << offset))
    tally = state.tally
    placed = state._replace(
        board=state.board.adding(piece, offset),
        dock=_dock_with(state, place.position, None),
        tally=tally._replace(pieces=tally.pieces + 1, cells=tally.cells + piece.filled.bit_count()),
    )
    cleared = _clear(placed, events)
    combo = 0 if cleared is placed else state.combo + 1
    if combo > tally.longest_combo:
        cleared = cleared._replace(tally=cleared.tally._replace(longest_combo=combo))
    return cleared if combo == state.combo else cleared._replace(combo=combo)


def _use(state: State, use: PowerUse, events: list[Event]) -> State:
    power = power_of(use)
    if not state.holds(power):
        raise IllegalMove(f"no {power} is held")
    if isinstance(use, SwapPiece):
        used = _swap(state, use.position)
    else:
        used = state._replace(board=board_after(use, state.board, state.setup.size))
    if used == state:
        raise IllegalMove(f"that use of the {power} would change nothing")
    events.append(PowerUsed(use, state.board))
    rack = list(state.rack)
    if not state.is_unlimited(power):
        rack.remove(power)
    tally = state.tally._replace(powers_used=state.tally.powers_used + 1)
    return _clear(used._replace(rack=tuple(rack), tally=tally), events)


def _docked(state: State, position: int) -> Blocks:
    if piece := piece_at(state, position):
        return piece
    raise IllegalMove(f"the dock has no piece {position + 1}")


def _swap(state: State, position: int) -> State:
    piece = _docked(state, position)
    generator = Pcg32(state.generator)
    fresh = draw_piece(state.setup, state.level, generator, unlike=piece.filled)
    return state._replace(dock=_dock_with(state, position, fresh), generator=generator.state)


def _dock_with(state: State, position: int, piece: Blocks | None) -> tuple[Blocks | None, ...]:
    return (*state.dock[:position], piece, *state.dock[position + 1 :])


def _clear(state: State, events: list[Event]) -> State:
    clears = find_clears(state.board, state.setup)
    if not clears.cells:
        return state
    events.append(Cleared(clears, state.board.within(clears.cells)))
    tally = state.tally.counting(clears, count_triangle_clusters(state.board, clears.clusters))
    return state._replace(board=state.board.without(clears.cells), tally=tally)


def _reward(state: State, level_before: int, events: list[Event]) -> State:
    for level in range(level_before + 1, state.level + 1):
        reward = reward_for(level)
        if reward and state.rack.count(reward) < MOST_OF_A_POWER:
            state = state._replace(rack=tuple(sorted((*state.rack, reward))))
        else:
            reward = None
        events.append(LevelReached(level, reward))
    medals = state.medals.union(() if state.setup.is_zen else medals_reached(state.tally))
    return state if medals == state.medals else state._replace(medals=medals)


def _conclude(state: State, events: list[Event]) -> State:
    quota = state.setup.quota
    if quota and all(state.progress(goal) == goal.target for goal in quota):
        return state._replace(outcome="won")
    return _check_lockout(state if any(state.dock) else _deal(state, events), events)


def _deal(state: State, events: list[Event]) -> State:
    generator = Pcg32(state.generator)
    gained = max(0, state.level - _LAST_LEVEL_WITHOUT_ANCHORS)
    anchors, tenths = divmod(state.anchor_tenths + gained, 10)
    board = add_anchors(state.board, anchors, state.setup, generator)
    dock = deal_dock(board, state.setup, state.level, generator)
    events.append(Dealt(board.anchors & ~state.board.anchors))
    return state._replace(board=board, dock=dock, anchor_tenths=tenths, generator=generator.state)


def _check_lockout(state: State, events: list[Event]) -> State:
    while not any_fits(state.dock, state.board, state.setup):
        if not state.setup.is_zen:
            return state._replace(outcome="stuck" if any(helpful_powers(state)) else "lost")
        filled = state.board.filled
        fullest = max(lines_of(state.setup), key=lambda line: (line & filled).bit_count())
        events.append(Dissolved(state.board.within(fullest)))
        state = state._replace(board=state.board.without(fullest))
    return state if state.outcome == "playing" else state._replace(outcome="playing")


RULES = Rules(
    new,
    legal_moves,
    apply,
    standing,
    parse_move,
    encode,
    decode,
    all_moves=all_moves,
    pace=pieces_placed,
)
