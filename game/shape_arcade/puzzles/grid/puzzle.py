"""Shape Grid, as the shell sees it."""

from collections.abc import Iterable

from shape_arcade.kit.cues import Carry, Cue, Focus
from shape_arcade.kit.inputs import Activate, Command, Drag, Input, Key, Press, Release
from shape_arcade.kit.modes import Context, Options
from shape_arcade.kit.puzzle import Daily, Mark, Puzzle, Screen, Seed, Standing, Turn
from shape_arcade.kit.sounds import PICK, REFUSAL, Mood
from shape_arcade.puzzles.grid import coach
from shape_arcade.puzzles.grid.controls import narration
from shape_arcade.puzzles.grid.controls.pieces import chosen_piece
from shape_arcade.puzzles.grid.controls.routing import KEYS, interpret
from shape_arcade.puzzles.grid.hand import Hand
from shape_arcade.puzzles.grid.modes import GridModes
from shape_arcade.puzzles.grid.profile_store import ProfileKeeper
from shape_arcade.puzzles.grid.scene import Scene
from shape_arcade.puzzles.grid.views import board as board_view
from shape_arcade.puzzles.grid.views import motion
from shape_arcade.puzzles.grid.views import screen as view
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.rules.cells import cell_selector
from shape_arcade.rules.grid import codec
from shape_arcade.rules.grid.game import new_game, reduce
from shape_arcade.rules.grid.moves import Action, End, Place, Placed
from shape_arcade.rules.grid.powers import power_of
from shape_arcade.rules.grid.setups import setup_for
from shape_arcade.rules.grid.state import State
from shape_arcade.rules.records import Record

_Turn = Turn[State, Scene]


class Grid(Puzzle[State, Scene]):
    guide = words.GUIDE
    modes = GridModes()
    keeper = ProfileKeeper()
    score_label = words.SCORE
    feat_label = words.SCORE_ROWS["longest_combo"]
    daily = Daily(modes.slot({}), words.DAILY, words.DAILY_SUMMARY)
    has_undo = True
    keys = KEYS
    shortcuts = (("h", "hint"), ("r", "new"))

    def deal(self, options: Options, seed: Seed) -> State:
        return new_game(setup_for(options), int(seed))

    def present(self, state: State) -> _Turn:
        middle = state.setup.size // 2
        scene, remark = Scene(Hand((middle, middle))), words.opening_remark(state)
        return coach.judging(Turn(state, scene, remark, motion.DEAL_IN, motion.SETTLE_MS))

    def revisit(self, state: State, scene: Scene) -> _Turn:
        return coach.judging(Turn(state, Scene(Hand(scene.hand.cursor))))

    def points_to_come(self, scene: Scene) -> int:
        return scene.score_ahead

    def respond(self, state: State, scene: Scene, event: Input) -> _Turn:
        return coach.respond(state, scene, event) or _play(state, scene, event)

    def view(self, state: State, scene: Scene, context: Context) -> Screen:
        return view.screen(state, scene, context)

    def marks(self, state: State, scene: Scene) -> Iterable[Mark]:
        return board_view.marks(*scene.on_show(state))

    def mood(self, state: State) -> Mood:
        return "calm" if state.setup.is_zen else "lively"

    def standing(self, state: State) -> Standing:
        tally = state.tally
        moves = tally.pieces + tally.powers_used
        return Standing(state.seed, tally.score, state.outcome, moves, tally.longest_combo)

    def encode(self, state: State) -> Record:
        return codec.encode(state)

    def decode(self, options: Options, record: Record) -> State:
        return codec.decode(record, setup_for(options))


def _play(state: State, scene: Scene, event: Input) -> _Turn:
    if scene.step is not None:  # a review can be read, but not played
        intent = interpret(*scene.on_show(state), event)
        return Turn(state, scene, intent.remark)
    before = scene.hand
    hand, action, remark = interpret(state, before, event)
    if hand is not before:
        scene = scene._replace(hand=hand)
    if action:
        turn = _act(state, scene, action, _slip(before, event, action))
    else:
        shake = motion.REFUSAL if remark and remark.tone == "bad" else ()
        turn = Turn(state, scene, remark, shake + _returning(state, before, hand))
    if hand.grip and isinstance(event, Press | Drag):
        turn = turn._replace(cues=(Carry(event.at),))
    cues = (*turn.cues, *_pick_up(before, hand), *_focus(turn, event))
    return turn._replace(cues=cues, redraws=not isinstance(event, Drag))


def _act(state: State, scene: Scene, action: Action, slip: tuple[float, float]) -> _Turn:
    after, events = reduce(state, action)
    if after is state:
        refusal = None if isinstance(action, Place | End) else words.REFUSED[power_of(action)]
        return Turn(state, scene, refusal, (REFUSAL,))
    is_eventful = any(not isinstance(event, Placed) for event in events)
    turn = Turn(
        after,
        Scene(Hand(scene.hand.cursor)),
        words.remark_on(events, state, after),
        tuple(motion.cues_for(events, state, after, slip)),
        wait=motion.SETTLE_MS if is_eventful else motion.DROP_MS,
        move=_move_name(action),
    )
    return coach.judging(turn)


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


def _pick_up(before: Hand, after: Hand) -> tuple[Cue, ...]:
    held = after.position, after.power
    return () if held in ((None, None), (before.position, before.power)) else (PICK,)


def _returning(state: State, before: Hand, after: Hand) -> tuple[Cue, ...]:
    piece = chosen_piece(state, before)
    if piece and before.grip and not after.grip and before.position is not None:
        return motion.glide_home(piece, before.position, before.grip.dock_scale)
    return ()


def _focus(turn: _Turn, event: Input) -> tuple[Cue, ...]:
    """Focus goes to where the next key will act."""
    state, hand = turn.state, turn.scene.hand
    if state.is_over or not isinstance(event, Key | Command | Activate):
        return ()
    if isinstance(event, Key) and event.name in narration.READING_KEYS:
        return ()
    if hand.power == "wave":
        return (Focus(".picker :enabled"),) if turn.remark == words.ARMED["wave"] else ()
    if state.outcome == "stuck" and not hand.power:
        return (Focus("[data-action=rescue]"),)
    return (Focus(cell_selector(hand.cursor)),)
