"""Shape Matching, as the shell sees it."""

from game.core.cues import Carry, Cue
from game.core.inputs import Drag, Input
from game.core.modes import Context, Modes, Options, Parameter
from game.core.puzzle import Puzzle, Screen, Seed, Standing, Status, Turn
from game.core.records import Record
from game.puzzles.pairs import codec, feedback, view, words
from game.puzzles.pairs.controls import SOURCE_KEYS, TARGET_KEYS, Gesture, interpret
from game.puzzles.pairs.layouts import layout_for
from game.puzzles.pairs.rules import Action, Restart, Shuffle, State, reduce

Scene = Gesture | None

_REDEALS: dict[str, tuple[Action, ...]] = {
    "restart": (Restart(),),
    "shuffle": (Shuffle(),),
    "new": (Restart(), Shuffle()),
}


class Pairs(Puzzle[State, Scene]):
    guide = words.GUIDE
    modes = Modes(Parameter("mode", words.MODES))
    has_default_deal = True
    keys = frozenset(SOURCE_KEYS + TARGET_KEYS)

    def deal(self, options: Options, seed: Seed) -> State:
        return State(layout_for(seed))

    def redeal(self, options: Options, state: State, action: str, fresh_seed: int) -> State | None:
        dealt = state
        for each in _REDEALS[action]:
            dealt = reduce(dealt, each).state
        return None if dealt is state else dealt

    def present(self, state: State) -> Turn[State, Scene]:
        return Turn(state, None, feedback.opening_remark(state), feedback.DEAL_IN)

    def respond(self, state: State, scene: Scene, event: Input) -> Turn[State, Scene]:
        gesture, action = interpret(state, scene, event)
        after, events = reduce(state, action) if action else (state, ())
        was_held = scene.held if scene else None
        is_held = gesture.held if gesture else None

        cues: list[Cue] = []
        for each in events:
            cues += feedback.cues_for(each, was_held is not None)
        if was_held and not is_held and was_held in after.sources:
            cues += feedback.glide_home(was_held)
        wait = feedback.MOVE_MS if cues else 0
        if is_held and isinstance(event, Drag):
            cues.append(Carry(event.at))
        remark = feedback.remark_on(events[-1], after) if events else None
        return Turn(after, gesture, remark, tuple(cues), wait)

    def view(self, state: State, scene: Scene, context: Context) -> Screen:
        return view.screen(state, scene)

    def standing(self, state: State) -> Standing:
        status: Status = "won" if state.is_won else "lost" if state.is_lost else "playing"
        return Standing(state.layout.seed, state.score, status, len(state.matched))

    def encode(self, state: State) -> Record:
        return codec.encode(state)

    def decode(self, options: Options, record: Record) -> State:
        return codec.decode(record)
