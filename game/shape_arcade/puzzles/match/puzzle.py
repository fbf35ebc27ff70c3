"""MatchMania, as the shell sees it."""

from collections.abc import Iterable
from dataclasses import replace

from shape_arcade.kit import sounds
from shape_arcade.kit.cues import Focus, Still
from shape_arcade.kit.inputs import Command, Found, Input, Key, Press, Settle, Tick
from shape_arcade.kit.modes import DAILY, Context, Modes, Options, Parameter
from shape_arcade.kit.puzzle import Daily, Mark, Puzzle, Screen, Seed, Standing, Status, Turn
from shape_arcade.kit.reading import LINE_KEYS, STEP_KEYS
from shape_arcade.puzzles.match import motion, narration, view, words
from shape_arcade.puzzles.match.controls import KEYS, Hand, interpret
from shape_arcade.puzzles.match.playback import Replay
from shape_arcade.puzzles.match.scene import Scene
from shape_arcade.rules.cells import cell_name, cell_named, cell_selector
from shape_arcade.rules.match import codec
from shape_arcade.rules.match.board import gem_at
from shape_arcade.rules.match.events import Swapped
from shape_arcade.rules.match.game import (
    DAILY_MOVES,
    Hint,
    State,
    Swap,
    TogglePause,
    new_game,
    reduce,
)
from shape_arcade.rules.match.hints import rank_swaps
from shape_arcade.rules.records import Record

_Turn = Turn[State, Scene]


class Match(Puzzle[State, Scene]):
    guide = words.GUIDE
    modes = Modes(Parameter("mode", words.MODES))
    feat_label = words.LONGEST_CASCADE
    daily = Daily({"mode": "classic"}, words.DAILY, words.DAILY_SUMMARY)
    has_undo = True
    keys = KEYS
    shortcuts = (("h", "hint"), ("escape", "pause"), ("r", "new"))

    def deal(self, options: Options, seed: Seed) -> State:
        state = new_game(int(seed), options["mode"] == "specials")
        return replace(state, move_limit=_move_limit(options))

    def present(self, state: State) -> _Turn:
        cues = () if state.moves else motion.deal_in(len(state.board))
        return Turn(state, Scene(Replay(state.board)), words.opening_remark(state), cues)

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
                settled = scene._replace(replay=Replay(state.board))
                return Turn(state, settled, cues=motion.skipped(scene.replay.waiting))
            case Command("pause") if not state.is_won:
                return _toggle_pause(state, scene)
            case _ if state.is_paused or state.is_won:
                return Turn(state, scene)
            case Command("hint"):
                return _ask_for_hint(state, scene)
            case Found(hints):
                return _hint(state, scene._replace(hints=hints))
            case Key():
                return _press_key(state, scene, event)
        return _handle(state, scene, event)

    def view(self, state: State, scene: Scene, context: Context) -> Screen:
        return view.screen(state, scene)

    def marks(self, state: State, scene: Scene) -> Iterable[Mark]:
        touch = scene.hand.touch
        return (Mark(cell_selector(touch.cell), "data-pressed"),) if touch else ()

    def standing(self, state: State) -> Standing:
        status: Status = "won" if state.is_won else "paused" if state.is_paused else "playing"
        return Standing(state.seed, state.score, status, state.moves, state.longest_cascade)

    def encode(self, state: State) -> Record:
        return codec.encode(state)

    def decode(self, options: Options, record: Record) -> State:
        return codec.decode(record, options["mode"] == "specials", _move_limit(options))


def _move_limit(options: Options) -> int | None:
    return DAILY_MOVES if DAILY in options else None


def _press_key(state: State, scene: Scene, key: Key) -> _Turn:
    if (focused := cell_named(key.zone)) and focused != scene.hand.cursor:
        scene = scene._replace(hand=Hand(focused, scene.hand.selected))
    if key.name in LINE_KEYS:
        turn = Turn(state, scene, narration.line(key.name, state.board, scene.hand.cursor))
    elif key.name in STEP_KEYS:
        hand, remark = narration.step(key.name, state.board, scene)
        turn = Turn(
            state, scene._replace(replay=Replay(state.board), hand=hand), remark, (Still(),)
        )
    else:
        turn = _handle(state, scene, key)
    return turn._replace(cues=(Focus(cell_selector(turn.scene.hand.cursor)), *turn.cues))


def _handle(state: State, scene: Scene, event: Input) -> _Turn:
    hand, swap = interpret(state.board, scene.replay.unsettled, scene.hand, event)
    picked = hand.selected if hand.selected != scene.hand.selected else None
    if hand != scene.hand:
        scene = scene._replace(hand=hand)
    if swap:
        return _swap(state, scene, swap)
    if picked:
        return Turn(state, scene, words.selected(gem_at(state.board, picked)), (sounds.PICK,))
    return Turn(state, scene, redraws=not isinstance(event, Press))


def _swap(state: State, scene: Scene, swap: Swap) -> _Turn:
    after, events = reduce(state, swap)
    cues, wait = motion.beat_for(events[0], scene.replay.shown)
    if not isinstance(events[0], Swapped):
        return Turn(state, scene, words.REFUSED, cues, wait)
    move = " ".join(map(cell_name, sorted(events[0].pair)))
    scene = Scene(scene.replay.joining(events), scene.hand)
    return Turn(after, scene, words.remark_on(events, after), cues, wait, move)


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
    still = scene._replace(replay=Replay(after.board), hand=Hand(scene.hand.cursor))
    return Turn(after, still, words.PAUSED if after.is_paused else words.UNPAUSED, (Still(),))


def _ask_for_hint(state: State, scene: Scene) -> _Turn:
    """Asking again shows the next best, and after the last, the best again."""
    if not scene.hints:
        return Turn(state, scene, search=rank_swaps(state))
    return _hint(state, scene._replace(hint_index=(scene.hint_index + 1) % len(scene.hints)))


def _hint(state: State, scene: Scene) -> _Turn:
    """A hint is about the settled board, so any cascade skips to its end."""
    after = reduce(state, Hint()).state
    advice = scene.hints[scene.hint_index]
    remark = words.hint(advice, scene.hint_index, state.score - after.score)
    scene = scene._replace(replay=Replay(after.board), hand=Hand(advice.pair[0]))
    # Focus follows only from the board, so that the Hint button can be pressed again.
    follow = Focus(f".gems:focus-within {cell_selector(advice.pair[0])}")
    return Turn(after, scene, remark, (Still(), follow, *motion.beckon(advice.pair)))
