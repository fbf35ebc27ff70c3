"""Hands input to the power-up that is armed, or else to the pieces."""

from shape_arcade.kit.cells import ARROWS, cell_named
from shape_arcade.kit.inputs import Command, Input, Key
from shape_arcade.kit.reading import READING_KEYS, STEP_KEYS
from shape_arcade.puzzles.grid.controls import narration
from shape_arcade.puzzles.grid.controls import pieces as piece_controls
from shape_arcade.puzzles.grid.controls import powers as power_controls
from shape_arcade.puzzles.grid.controls.powers import COLOR_KEYS, POWER_KEYS, arm
from shape_arcade.puzzles.grid.scene import Hand, Intent
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.rules.grid.hints.rescue import lockout_rescue
from shape_arcade.rules.grid.moves import End
from shape_arcade.rules.grid.state import POWERS, State

KEYS = frozenset({*ARROWS, *COLOR_KEYS, *POWER_KEYS, *narration.KEYS, "enter", "space", "escape"})


def interpret(state: State, hand: Hand, event: Input) -> Intent:
    if isinstance(event, Key):
        if (focused := cell_named(event.zone)) and focused != hand.cursor:
            hand = hand._replace(cursor=focused)
        if event.name in READING_KEYS:
            return Intent(hand, message=narration.read(event.name, state, hand))
        if event.name in STEP_KEYS and not state.is_over:
            return narration.step(event.name, state, hand)
    return Intent(hand) if state.is_over else _play(state, hand, event)


def _play(state: State, hand: Hand, event: Input) -> Intent:
    match event:
        case Key("escape") | Command("cancel"):
            return (
                Intent(hand)
                if hand == hand.emptied()
                else Intent(hand.emptied(), message=words.PUT_BACK.translated)
            )
        case Key(name, repeat) if name in POWER_KEYS:
            return Intent(hand) if repeat else arm(state, hand, POWER_KEYS[name])
        case Command("power", name) if name in POWERS:
            return arm(state, hand, name)
        case Command("rescue") if state.outcome == "stuck":
            rescue = lockout_rescue(state)
            return arm(state, hand._replace(rescue=rescue), rescue.power)
        case Command("end"):
            return Intent(hand.emptied(), End())
        case _ if hand.power:
            return power_controls.interpret(state, hand, event)
        case Key(name) if name in COLOR_KEYS.keys() - piece_controls.PIECE_KEYS.keys():
            return Intent(hand)
    intent = piece_controls.interpret(state, hand, event)
    return (
        intent._replace(message=words.STUCK.translated)
        if intent.message and state.outcome == "stuck"
        else intent
    )
