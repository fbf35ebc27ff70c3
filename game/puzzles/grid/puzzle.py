"""Shape Grid, as the shell sees it."""

from collections.abc import Iterable

from game.core.cells import cell_selector
from game.core.cues import Carry, Cue, Focus
from game.core.inputs import Command, Drag, Input, Key, Press, Release
from game.core.modes import Context, Options
from game.core.puzzle import Mark, Puzzle, Screen, Seed, Standing, Turn
from game.core.records import Record
from game.puzzles.grid import board_view, codec, motion, view, words
from game.puzzles.grid.actions import Action, End, Place, Placed
from game.puzzles.grid.controls import KEYS, interpret
from game.puzzles.grid.hand import Hand
from game.puzzles.grid.keeper import ProfileKeeper
from game.puzzles.grid.modes import GridModes
from game.puzzles.grid.piece_controls import chosen_piece
from game.puzzles.grid.powers import power_of
from game.puzzles.grid.rules import new_game, reduce
from game.puzzles.grid.setups import setup_for
from game.puzzles.grid.state import State

_Turn = Turn[State, Hand]


class Grid(Puzzle[State, Hand]):
    guide = words.GUIDE
    modes = GridModes()
    keeper = ProfileKeeper()
    score_label = words.SCORE
    feat_label = words.SCORE_ROWS["longest_combo"]
    has_long_runs = True
    keys = KEYS
    shortcuts = (("r", "new"),)

    def deal(self, options: Options, seed: Seed) -> State:
        return new_game(setup_for(options), int(seed))

    def present(self, state: State) -> _Turn:
        middle = state.setup.size // 2
        return Turn(
            state,
            Hand((middle, middle)),
            words.opening_remark(state),
            motion.DEAL_IN,
            motion.SETTLE_MS,
        )

    def revisit(self, state: State, scene: Hand) -> _Turn:
        return Turn(state, scene.emptied())

    def respond(self, state: State, scene: Hand, event: Input) -> _Turn:
        hand, action, remark = interpret(state, scene, event)
        if action:
            turn = _act(state, hand, action, _slip(scene, event, action))
        else:
            cues = motion.REFUSAL if remark and remark.tone == "bad" else ()
            turn = Turn(state, hand, remark, cues + _returning(state, scene, hand))
        if hand.grip and isinstance(event, Press | Drag):
            turn = turn._replace(cues=(Carry(event.at),))
        return turn._replace(
            cues=turn.cues + _focus(turn, event), redraws=not isinstance(event, Drag)
        )

    def view(self, state: State, scene: Hand, context: Context) -> Screen:
        return view.screen(state, scene, context)

    def marks(self, state: State, scene: Hand) -> Iterable[Mark]:
        return board_view.marks(state, scene)

    def standing(self, state: State) -> Standing:
        tally = state.tally
        moves = tally.pieces + tally.powers_used
        return Standing(state.seed, tally.score, state.outcome, moves, tally.longest_combo)

    def encode(self, state: State) -> Record:
        return codec.encode(state)

    def decode(self, options: Options, record: Record) -> State:
        return codec.decode(record, setup_for(options))


def _act(state: State, hand: Hand, action: Action, slip: tuple[float, float]) -> _Turn:
    after, events = reduce(state, action)
    if after is state:
        refusal = None if isinstance(action, Place | End) else words.REFUSED[power_of(action)]
        return Turn(state, hand, refusal)
    is_eventful = any(not isinstance(event, Placed) for event in events)
    return Turn(
        after,
        hand.emptied(),
        words.remark_on(events, state, after),
        tuple(motion.cues_for(events, state, after, slip)),
        wait=motion.SETTLE_MS if is_eventful else motion.DROP_MS,
        move=_move_name(action),
    )


def _move_name(action: Action) -> str:
    """Saved with undone moves, so spelled out here and not taken from the classes' names."""
    match action:
        case End():
            return "end"
        case Place(position, (row, column)):
            return f"place {position} {row},{column}"
    return " ".join([power_of(action), *(str(value) for value in vars(action).values())])


def _slip(hand: Hand, event: Input, action: Action) -> tuple[float, float]:
    if not (hand.grip and isinstance(event, Release) and isinstance(action, Place)):
        return 0, 0
    row, column = hand.grip.corner_at(event.at)
    return row - action.cell[0], column - action.cell[1]


def _returning(state: State, before: Hand, after: Hand) -> tuple[Cue, ...]:
    piece = chosen_piece(state, before)
    if piece and before.grip and not after.grip and before.position is not None:
        return motion.glide_home(piece, before.position, before.grip.dock_scale)
    return ()


def _focus(turn: _Turn, event: Input) -> tuple[Cue, ...]:
    """Focus goes to where the next key will act."""
    state, hand = turn.state, turn.scene
    if state.is_over or not isinstance(event, Key | Command):
        return ()
    if hand.power == "wave":
        return (Focus(".picker :enabled"),) if turn.remark == words.ARMED["wave"] else ()
    if state.outcome == "stuck" and not hand.power:
        return (Focus("[data-action=rescue]"),)
    return (Focus(cell_selector(hand.cursor)),)
