"""Arming a power-up, and choosing its piece, its cell or its colours."""

from shape_arcade.kit.cells import ARROWS, cell_named
from shape_arcade.kit.inputs import Activate, Cancel, Command, Drag, Drop, Input, Key, Press, Tap
from shape_arcade.kit.language import _
from shape_arcade.kit.status import StatusMessage
from shape_arcade.puzzles.grid.controls.aiming import stepped
from shape_arcade.puzzles.grid.controls.pieces import PIECE_KEYS
from shape_arcade.puzzles.grid.scene import DOCK_ZONES, Hand, Intent
from shape_arcade.puzzles.grid.words import coaching
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.puzzles.grid.words.descriptions import COLOR_NAMES
from shape_arcade.rules.grid.blocks import COLORS
from shape_arcade.rules.grid.moves import Erase, Recolor, Rotate, SwapPiece
from shape_arcade.rules.grid.state import Power, State

POWER_KEYS: dict[str, Power] = {"s": "swap", "e": "eraser", "w": "wave", "t": "rotate"}
COLOR_KEYS = {str(index + 1): index for index in range(len(COLORS))}


def arm(state: State, hand: Hand, power: Power) -> Intent:
    """Pressing an armed power-up again puts it back."""
    if power == hand.power:
        return Intent(hand.emptied(), message=words.PUT_BACK.translated)
    if not state.holds(power):
        return Intent(
            hand,
            message=StatusMessage(_(words.NOT_HELD).format(power=_(words.POWERS[power].label))),
        )
    armed = hand.emptied()._replace(power=power)
    match hand.rescue and hand.rescue.uses:
        case [Erase(cell), *_others] if power == "eraser":  # so that Enter follows the hint
            marked = StatusMessage(coaching.remedy(Erase(cell)), "tip")
            return Intent(armed._replace(cursor=cell), message=marked)
    return Intent(armed, message=words.ARMED[power].translated)


def interpret(state: State, hand: Hand, event: Input) -> Intent:
    if hand.power == "swap":
        return _swap(hand, event)
    if hand.power == "rotate":
        return _rotate(hand, event)
    return _erase(state, hand, event) if hand.power == "eraser" else _wave(state, hand, event)


def _swap(hand: Hand, event: Input) -> Intent:
    match event:
        case Tap(zone) | Activate(zone) if zone in DOCK_ZONES:
            return Intent(hand, SwapPiece(DOCK_ZONES[zone]))
        case Key(name, repeat=False) if name in PIECE_KEYS:
            return Intent(hand, SwapPiece(PIECE_KEYS[name]))
    return Intent(hand)


def _rotate(hand: Hand, event: Input) -> Intent:
    match event:
        case Tap(zone) | Activate(zone) if cell_named(zone):
            return Intent(hand, Rotate())
        case Key("enter" | "space", repeat=False):
            return Intent(hand, Rotate())
    return Intent(hand)


def _erase(state: State, hand: Hand, event: Input) -> Intent:
    """A finger can slide to the right block, or off the board, before it lets go."""
    match event:
        case Press(zone=zone) | Drag(zone=zone):
            aim = cell_named(zone)
            return Intent(hand if aim == hand.aim else hand._replace(aim=aim))
        case Tap(zone) | Drop(zone=zone) | Activate(zone):
            cell = cell_named(zone)
            return Intent(hand._replace(aim=None), cell and Erase(cell))
        case Cancel():
            return Intent(hand._replace(aim=None))
        case Key("enter" | "space", repeat=False):
            return Intent(hand, Erase(hand.cursor))
        case Key(name) if name in ARROWS:
            cursor = stepped(hand.cursor, ARROWS[name], (state.setup.size, state.setup.size))
            return Intent(hand._replace(cursor=cursor, aim=cursor))
    return Intent(hand)


def _wave(state: State, hand: Hand, event: Input) -> Intent:
    match event:
        case Command("color", name) if name in COLORS:
            color = COLORS.index(name)
        case Key(name, repeat=False) if name in COLOR_KEYS:
            color = COLOR_KEYS[name]
        case _:
            return Intent(hand)
    if hand.color is not None and color != hand.color:
        return Intent(hand, Recolor(hand.color, color))
    if not state.board.colors[color]:
        return Intent(hand, message=words.REFUSED["wave"].translated)
    if color == hand.color:
        return Intent(hand._replace(color=None), message=words.ARMED["wave"].translated)
    question = StatusMessage(_(words.CHANGE_TO).format(color=_(COLOR_NAMES[color])), "tip")
    return Intent(hand._replace(color=color), message=question)
