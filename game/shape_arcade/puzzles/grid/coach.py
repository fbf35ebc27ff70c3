"""Asking for a hint, and stepping through the way that a lost run could have survived."""

from shape_arcade.kit.cues import Focus
from shape_arcade.kit.inputs import Command, Found, Input, Key
from shape_arcade.kit.puzzle import Turn
from shape_arcade.kit.sounds import PLACE, SHIMMER
from shape_arcade.puzzles.grid.scene import Scene
from shape_arcade.puzzles.grid.words import coaching as words
from shape_arcade.rules.cells import ARROWS
from shape_arcade.rules.grid.hints.advice import Advice, advise
from shape_arcade.rules.grid.hints.verdict import Verdict, judge
from shape_arcade.rules.grid.powers import lockout_rescue
from shape_arcade.rules.grid.state import State

_Turn = Turn[State, Scene]


def judging(turn: _Turn) -> _Turn:
    """Any turn that puts a lost run on screen starts the search for its verdict."""
    return turn._replace(search=judge(turn.state)) if turn.state.outcome == "lost" else turn


def respond(state: State, scene: Scene, event: Input) -> _Turn | None:
    """None if the input is not the coach's."""
    match event:
        case Command("hint") if state.outcome == "playing":
            return Turn(state, scene, search=advise(state), help="asked")
        # The offer of a power-up already says as much, so this is no assistance.
        case Command("hint") if state.outcome == "stuck":
            return Turn(state, scene, words.at_lockout(lockout_rescue(state)))
        case Found(Advice() as advice):
            hinted = scene._replace(
                hand=scene.hand._replace(advice=advice.place, is_stepping=False)
            )
            return Turn(state, hinted, words.hint(advice), (SHIMMER,), help="given")
        case Found(Verdict() as verdict):
            return Turn(state, scene._replace(verdict=verdict), words.verdict(verdict))
        case Key("escape") if scene.step is not None:
            return respond(state, scene, Command("review"))
        case Key(name) if scene.step is not None and name in ARROWS:
            return respond(state, scene, Command("review", str(scene.step + sum(ARROWS[name]))))
        case Command() if scene.verdict and scene.verdict.places:
            return _review(state, scene, scene.verdict, event)
    return None


def _review(state: State, scene: Scene, verdict: Verdict, command: Command) -> _Turn | None:
    match command:
        case Command("review", ""):
            back = (Focus("[data-action=review]"),)
            return Turn(state, scene._replace(step=None), words.verdict(verdict), back)
        case Command("review", number) if int(number) in range(len(verdict.states)):
            step = int(number)
            cues = (Focus(".result .primary"),) if scene.step is None else (PLACE,)
            return Turn(state, scene._replace(step=step), words.review_step(verdict, step), cues)
        case Command("play-on") if scene.step is not None:
            resumed = verdict.states[scene.step]
            _, hand = scene.on_show(state)
            move = f"play on {scene.step}"
            return judging(Turn(resumed, Scene(hand), words.PLAYING_ON, move=move, help="given"))
    return None
