"""MatchMania, as the shell sees it."""

from game.core.cells import cell_name, cell_selector
from game.core.cues import Focus, Still
from game.core.inputs import Command, Input, Key, Press, Settle, Tick
from game.core.modes import Context, Modes, Options, Parameter
from game.core.puzzle import Puzzle, Screen, Seed, Standing, Status, Turn
from game.core.records import Record
from game.puzzles.match import codec, motion, view, words
from game.puzzles.match.controls import KEYS, Hand, interpret
from game.puzzles.match.events import Hinted, Swapped
from game.puzzles.match.replay import Replay
from game.puzzles.match.rules import Hint, State, Swap, TogglePause, new_game, reduce
from game.puzzles.match.scene import Scene

_Turn = Turn[State, Scene]


class Match(Puzzle[State, Scene]):
    guide = words.GUIDE
    modes = Modes(Parameter("mode", words.MODES))
    feat_label = words.LONGEST_CASCADE
    has_long_runs = True
    keys = KEYS
    shortcuts = (("h", "hint"), ("escape", "pause"), ("r", "new"))

    def deal(self, options: Options, seed: Seed) -> State:
        return new_game(int(seed), options["mode"] == "specials")

    def present(self, state: State) -> _Turn:
        begin = words.BEGIN_SPECIALS if state.has_specials else words.BEGIN
        remark = words.PAUSED if state.is_paused else words.RESUME if state.moves else begin
        cues = () if state.moves else motion.deal_in(len(state.board))
        return Turn(state, Scene(Replay(state.board)), remark, cues)

    def revisit(self, state: State, scene: Scene) -> _Turn:
        cues = motion.changes(scene.replay.shown, state.board)
        return Turn(state, Scene(Replay(state.board), Hand(scene.hand.cursor)), cues=cues)

    def points_to_come(self, scene: Scene) -> int:
        return scene.replay.points_to_come

    def respond(self, state: State, scene: Scene, event: Input) -> _Turn:
        match event:
            case Tick():
                return _next_beat(state, scene)
            case Settle():
                return Turn(state, scene._replace(replay=Replay(state.board)))
            case Command("pause"):
                return _toggle_pause(state, scene)
            case _ if state.is_paused:
                return Turn(state, scene)
            case Command("hint"):
                return _hint(state, scene)
        return _handle(state, scene, event)

    def view(self, state: State, scene: Scene, context: Context) -> Screen:
        return view.screen(state, scene)

    def standing(self, state: State) -> Standing:
        status: Status = "paused" if state.is_paused else "playing"
        return Standing(state.seed, state.score, status, state.moves, state.longest_cascade)

    def encode(self, state: State) -> Record:
        return codec.encode(state)

    def decode(self, options: Options, record: Record) -> State:
        return codec.decode(record, options["mode"] == "specials")


def _handle(state: State, scene: Scene, event: Input) -> _Turn:
    hand, swap = interpret(state.board, scene.replay.unsettled, scene.hand, event)
    if hand != scene.hand:
        scene = scene._replace(hand=hand)
    turn = _swap(state, scene, swap) if swap else Turn(state, scene)
    if isinstance(event, Key):
        return turn._replace(cues=(Focus(cell_selector(hand.cursor)), *turn.cues))
    return turn._replace(redraws=not isinstance(event, Press))


def _swap(state: State, scene: Scene, swap: Swap) -> _Turn:
    after, events = reduce(state, swap)
    cues, wait = motion.beat_for(events[0], scene.replay.shown)
    if not isinstance(events[0], Swapped):
        return Turn(state, scene, words.remark_on(events), cues, wait)
    move = " ".join(map(cell_name, sorted(events[0].pair)))
    scene = Scene(scene.replay.joining(events), scene.hand)
    return Turn(after, scene, words.remark_on(events), cues, wait, move)


def _next_beat(state: State, scene: Scene) -> _Turn:
    replay = scene.replay
    advanced = scene._replace(replay=replay.advanced())
    if not replay.waiting:
        # The last gems have landed and can be played, but are still bouncing.
        return Turn(state, advanced, wait=motion.BOUNCE_MS if replay.playing else 0)
    cues, wait = motion.beat_for(replay.waiting[0], replay.shown)
    return Turn(state, advanced, cues=cues, wait=wait)


def _toggle_pause(state: State, scene: Scene) -> _Turn:
    after = reduce(state, TogglePause()).state
    still = Scene(Replay(after.board), Hand(scene.hand.cursor), scene.hint)
    return Turn(after, still, words.PAUSED if after.is_paused else words.UNPAUSED, (Still(),))


def _hint(state: State, scene: Scene) -> _Turn:
    """A hint is about the settled board, so any cascade skips to its end."""
    after, events = reduce(state, Hint())
    (hinted,) = (event for event in events if isinstance(event, Hinted))
    cues = (Still(), *motion.beat_for(hinted, after.board).cues)
    scene = Scene(Replay(after.board), scene.hand, hinted.pair)
    return Turn(after, scene, words.remark_on(events), cues)
