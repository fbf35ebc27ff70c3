"""Shape Matching, as the shell sees it."""

from shape_arcade.kit.cues import Animate, Carry, Cue, Flourish, Focus
from shape_arcade.kit.inputs import Command, Drag, Input, Key
from shape_arcade.kit.modes import DAILY, Context, Modes, Options, Parameter
from shape_arcade.kit.puzzle import Daily, Puzzle, Screen, Seed, Standing, Status, Turn
from shape_arcade.kit.reading import LINE_KEYS
from shape_arcade.puzzles.pairs import feedback, view, words
from shape_arcade.puzzles.pairs import messages as remarks
from shape_arcade.puzzles.pairs.controls import (
    SOURCE_KEYS,
    TARGET_KEYS,
    Intent,
    Scene,
    cursor_after,
    interpret,
    zone_at,
)
from shape_arcade.rules.cells import ARROWS
from shape_arcade.rules.pairs import board as rules
from shape_arcade.rules.pairs import codec
from shape_arcade.rules.pairs.board import Restart, Shuffle
from shape_arcade.rules.pairs.game import MODES, Game, Onward, new_game, reduce
from shape_arcade.rules.records import Record, as_choice

_Turn = Turn[Game, Scene]

_REDEALS: dict[str, tuple[rules.Action, ...]] = {
    "restart": (Restart(),),
    "shuffle": (Shuffle(),),
    "new": (Restart(), Shuffle()),
}


class _PairsModes(Modes):
    def has_default_deal(self, options: Options) -> bool:
        return options["mode"] == "classic"

    def keeps_displaced(self, options: Options) -> bool:
        return options["mode"] == "challenge"

    def keeps_score(self, options: Options) -> bool:
        return options["mode"] != "practice"


class Pairs(Puzzle[Game, Scene]):
    guide = words.GUIDE
    modes = _PairsModes(Parameter("mode", words.MODES))
    feat_label = words.HIGHEST_BOARD
    daily = Daily({"mode": "challenge"}, words.DAILY, words.DAILY_SUMMARY)
    keys = frozenset({*SOURCE_KEYS, *TARGET_KEYS, *ARROWS, *LINE_KEYS})

    def deal(self, options: Options, seed: Seed) -> Game:
        return new_game(as_choice(options["mode"], "mode", MODES), seed, DAILY in options)

    def redeal(self, options: Options, state: Game, action: str, fresh_seed: int) -> Game | None:
        if state.mode != "classic":
            return super().redeal(options, state, action, fresh_seed)
        board = state.board
        for each in _REDEALS[action]:
            board = rules.reduce(board, each).state
        return None if board is state.board else Game(board)

    def present(self, state: Game) -> _Turn:
        return Turn(state, Scene(), remarks.opening(state), feedback.deal_in())

    def respond(self, state: Game, scene: Scene, event: Input) -> _Turn:
        match event:
            case Key(name) if not (name.isdigit() or state.board.is_over):
                return _look_around(state, scene, event)
            case Command("onward"):
                return _act(state, scene, Intent(None, Onward()), event)
        return _act(state, scene, interpret(state.board, scene.gesture, event), event)

    def view(self, state: Game, scene: Scene, context: Context) -> Screen:
        return view.screen(state, scene)

    def standing(self, state: Game) -> Standing:
        board = state.board
        status: Status = "won" if state.is_won else "lost" if board.is_lost else "playing"
        highest = state.number if state.mode == "challenge" else 0
        return Standing(board.layout.seed, state.score, status, state.pairs, highest)

    def encode(self, state: Game) -> Record:
        return codec.encode(state)

    def decode(self, options: Options, record: Record) -> Game:
        return codec.decode(record, as_choice(options["mode"], "mode", MODES), DAILY in options)


def _look_around(game: Game, scene: Scene, key: Key) -> _Turn:
    cursor = cursor_after(game.board, scene.cursor, key)
    remark = remarks.line(key.name, game, cursor) if key.name in LINE_KEYS else None
    focus = Focus(f"[data-zone={zone_at(game.board, cursor)}]")
    return Turn(game, scene._replace(cursor=cursor), remark, (focus,))


def _act(game: Game, scene: Scene, intent: Intent, event: Input) -> _Turn:
    gesture, action = intent
    after, events = reduce(game, action) if action else (game, ())
    was_held = scene.gesture.held if scene.gesture else None
    is_held = gesture.held if gesture else None

    cues: list[Cue] = []
    for each in events:
        cues += feedback.cues_for(each, game, was_held is not None)
    if was_held and not is_held and after.pairs == game.pairs:
        cues += feedback.glide_home(game, was_held)
    is_moving = any(isinstance(cue, Animate | Flourish) for cue in cues)
    if is_held and isinstance(event, Drag):
        cues.append(Carry(event.at))
    # After a pair, the keys begin again among the pieces.
    cursor = cursor_after(game.board, scene.cursor, event) if after.pairs == game.pairs else (0, 0)
    if (gesture, cursor) != scene:
        scene = Scene(gesture, cursor)
    remark = remarks.on_event(events[-1], after) if events else None
    return Turn(after, scene, remark, tuple(cues), feedback.MOVE_MS if is_moving else 0)
