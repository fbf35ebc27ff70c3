"""Asking for a hint, and stepping through the way that a lost run could have survived."""

from shape_arcade.kit.cells import ARROWS, cell_selector
from shape_arcade.kit.cues import Focus
from shape_arcade.kit.inputs import Command, Found, Input, Key
from shape_arcade.kit.puzzle import PlayOn, Turn
from shape_arcade.kit.sounds import PLACE, SHIMMER
from shape_arcade.puzzles.grid.scene import Hand, Scene
from shape_arcade.puzzles.grid.words import coaching as words
from shape_arcade.rules.grid.hints.findings import Advice, Verdict
from shape_arcade.rules.grid.hints.rescue import Rescue, lockout_rescue
from shape_arcade.rules.grid.moves import Move
from shape_arcade.rules.grid.state import State

_Turn = Turn[Move, Scene]


def respond(state: State, scene: Scene, event: Input) -> _Turn | None:
    """None if the input is not the coach's."""
    match event:
        case Command("hint") if state.outcome == "playing":
            from shape_arcade.rules.grid.hints.advice import advise

            return Turn(scene, search=advise(state), help="asked")
        # The offer of a power-up already says as much, so this is no assistance.
        case Command("hint") if state.outcome == "stuck":
            rescue = lockout_rescue(state)
            hinted = scene._replace(hand=scene.hand._replace(rescue=rescue))
            return Turn(hinted, words.at_lockout(rescue))
        case Found(Advice() as advice):
            # A placement made first could ruin the rescue.
            place = None if advice.rescue else advice.place
            hand = scene.hand._replace(advice=place, rescue=advice.rescue, is_stepping=False)
            hand = hand if hand.grip else hand.emptied()  # so that Enter goes to the hint
            cues = SHIMMER, Focus(_lead(advice.rescue, hand))
            return Turn(scene._replace(hand=hand), words.hint(advice), cues, help="given")
        case Found(Verdict() as verdict):
            return Turn(scene._replace(verdict=verdict), words.verdict(verdict, state))
        case Key("escape") if scene.step is not None:
            return respond(state, scene, Command("way-out"))
        case Key(name) if scene.step is not None and name in ARROWS:
            return respond(state, scene, Command("way-out", str(scene.step + sum(ARROWS[name]))))
        case Command() if scene.verdict and scene.verdict.places:
            return _way_out(state, scene, scene.verdict, event)
    return None


def _lead(rescue: Rescue | None, hand: Hand) -> str:
    return f"[data-power={rescue.power}]" if rescue else cell_selector(hand.cursor)


def _way_out(state: State, scene: Scene, verdict: Verdict, command: Command) -> _Turn | None:
    match command:
        case Command("way-out", ""):
            back = (Focus("[data-action=way-out]"),)
            return Turn(scene._replace(step=None), words.verdict(verdict, state), back)
        case Command("way-out", number) if int(number) in range(len(verdict.states)):
            step = int(number)
            cues = (Focus(".result .primary"),) if scene.step is None else (PLACE,)
            return Turn(scene._replace(step=step), words.way_out_step(verdict, step), cues)
        case Command("play-on") if scene.step is not None:
            way = PlayOn[Move](verdict.rewind, verdict.places[: scene.step])
            return Turn(Scene(scene.on_show(state)[1]), words.PLAYING_ON.translated, play_on=way)
    return None
