"""Everything that Shape Grid says."""

from collections.abc import Sequence

from shape_arcade.kit.language import _, ngettext
from shape_arcade.kit.modes import Choice
from shape_arcade.kit.reading import place_name
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.widgets import number
from shape_arcade.puzzles.grid.words.descriptions import clears_name, outline_name
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.clearing import Clears
from shape_arcade.rules.grid.events import (
    Cleared,
    Dealt,
    Dissolved,
    Event,
    LevelReached,
    Placed,
    PowerUsed,
)
from shape_arcade.rules.grid.powers import power_of
from shape_arcade.rules.grid.setups import STAGES, Goal
from shape_arcade.rules.grid.state import State

POWERS = {
    "swap": Choice("Swap", "Single Swap"),
    "eraser": Choice("Eraser", "Cell Eraser"),
    "wave": Choice("Wave", "Color Wave"),
    "rotate": Choice("Rotate", "Grid Rotate"),
}
ARCHITECT = "Architect of The Vector Field"
UNLOCKS = {
    "theme-blueprint": "the Blueprint theme, in the settings",
    "theme-sunset": "the Sunset theme, in the settings",
    "theme-aurora": "the Aurora theme, in the settings",
    "layout-regions": "the Regions layout",
    "layout-anchored": "the Anchored layout",
    "title-architect": f"the title {ARCHITECT}",
}
SCORE_ROWS = {
    "cells": "Cells placed",
    "lines": "Lines",
    "extra_lines": "Multi-line bonus",
    "clusters": "Clusters",
    "resonances": "Dual Resonance",
    "longest_combo": "Longest combo",
}
_GOALS = {
    "lines": "Clear {} lines",
    "clusters": "Clear {} clusters",
    "anchors": "Clear all {} anchors",
    "combo": "Reach a combo of {}",
    "resonances": "Make {} Dual Resonances",
    "triangles": "Clear {} triangle clusters",
    "level": "Reach level {}",
}
TIPS = {
    "cluster": "Four or more touching blocks of one shape or colour clear too: a cluster.",
    "fusion": "Here a cluster is four touching blocks alike in both shape and colour.",
    "dual": "A dual is a shape in another colour. It matches by its shape or its colour.",
    "prism": "The rainbow prism counts as every shape and every colour.",
    "anchor": "A grey anchor joins no cluster. Only a full line removes it.",
    "region": "Each outlined region clears when it is full, just like a line.",
    "swap": "You hold a Swap: it trades one dock piece for a fresh one.",
    "eraser": "You earned an Eraser: it removes one block, but not an anchor.",
    "wave": "You earned a Wave: it turns every block of one colour into another.",
    "rotate": "You earned a Rotate: it turns the board a quarter turn clockwise.",
}

SCORE = "Equilibrium"
BOARD = "The Vector Field"
DOCK = "Dock"
RACK = "Power-ups"
UNLIMITED = "unlimited"
COMBO = "Combo"
LEVEL = "Level"
CAPACITY = "Capacity"
COMBO_UNIT = "in a row"
CAPACITY_UNIT = "board filled"
HINT = "Hint"
CANCEL = "Cancel"
USE_POWER = "Use a power-up"
END_GAME = "End game"
NO_ROOM = "No piece fits"
COLORS_TITLE = "Colours"
CHANGE_TO = "Turn {color} into which colour? A number counts the blocks that would clear."
WOULD_CLEAR = "{color}, clears {count}"
MULTI_LINE = "{count} lines"
COMBO_OF = "Combo {count}"
RESONANCE = "Dual Resonance"
LEVEL_UP = "Level {level}"
MEDAL_EARNED = "You earned the {medal}!"
SIZE = "{size}×{size}"
STAGE = "Stage {stage}"
STAGE_STATES = {"won": "{stage}, won", "open": "{stage}", "locked": "{stage}, locked"}
NEXT_GOAL = "{stage}: {goal}."
LAYOUT = "Layout"
MEDALS_TITLE = "Medals"
ASSISTED_TOP_TEN = "Assisted runs"
NO_ENTRIES = "Finish a run, and it will be listed here."
ENTRY = "{pieces} pieces · seed {seed}"

LOST_TITLE = "No room left"
WON_TITLE = "Stage {stage} cleared!"
PLAY_AGAIN = "Play again"
SAME_DEAL = "Same deal"
NEXT_STAGE = "Next stage"
UNLOCKED = "Unlocked: {unlock}."
PIECES_PLACED = "Pieces placed"
TIME_PLAYED = "Time played"
RANK = "Top ten"
ASSISTED_RANK = "Assisted top ten"
RANKED = "No. {rank}"
UNRANKED = "Not placed"
NO_MEDALS = "None"
ASSISTED_MEDALS = "None when assisted"

BEGIN = StatusMessage("Drag a piece onto the board. Fill a row or a column to clear it.")
RESUME = StatusMessage("Your run is as you left it.")
CHOSEN = StatusMessage("Tap the board to see where it goes, and tap the tick to place it.")
CHOSEN_BY_MOUSE = StatusMessage("Point at the board, and click to place it.")
PIECE_FIRST = StatusMessage("Choose a piece from the dock first.")
PUT_BACK = StatusMessage("Put back.")
FITS_NOWHERE = StatusMessage("That piece fits nowhere just now.", "bad")
NO_FIT = StatusMessage("The piece does not fit there.", "bad")
STUCK = StatusMessage("No piece fits: use a power-up, or end the game.", "bad")
ARMED = {
    "swap": StatusMessage("Choose the piece to trade for a fresh one.", "tip"),
    "eraser": StatusMessage("Choose the block to erase. Anchors stay.", "tip"),
    "wave": StatusMessage("Choose a colour, and then the colour that it becomes.", "tip"),
    "rotate": StatusMessage("Tap the board, or press Enter, to turn it as shown.", "tip"),
}
REFUSED = {
    "swap": StatusMessage("There is no piece there to swap.", "bad"),
    "eraser": StatusMessage("The Eraser needs a block that is not an anchor.", "bad"),
    "wave": StatusMessage("The Wave needs a colour that is on the board, and another one.", "bad"),
    "rotate": StatusMessage("Turning this board would change nothing.", "bad"),
}
NOT_HELD = "You hold no {power}."
_USED = {
    "swap": "piece swapped",
    "eraser": "block erased",
    "wave": "colours changed",
    "rotate": "board turned",
}


def goal_name(goal: Goal) -> str:
    return _GOALS[goal.measure].format(goal.target)


def quota_name(quota: Sequence[Goal]) -> str:
    return " and ".join(map(goal_name, quota)).capitalize().replace("dual res", "Dual Res")


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"


def aim_message(cell: Cell, clears: Clears | None) -> StatusMessage:
    return StatusMessage(f"{place_name(cell).capitalize()}: {_prospect(clears)}.")


def step_message(
    index: int, count: int, piece: Blocks, cell: Cell, clears: Clears
) -> StatusMessage:
    place = f"Place {index} of {count} for the {outline_name(piece)}"
    return StatusMessage(f"{place}, {place_name(cell)}: {_prospect(clears)}.", "reading")


def _prospect(clears: Clears | None) -> str:
    if clears is None:
        return "no room"
    return f"clears {clears_name(clears)}" if clears.cells else "fits"


def opening_message(state: State) -> StatusMessage:
    if state.outcome != "playing":
        return _outcome_message(state)
    if state.tally.pieces:
        return RESUME
    if state.setup == STAGES[max(STAGES)]:
        return StatusMessage(_("The final test: even strong play loses it about as often as not."))
    return StatusMessage(f"{quota_name(state.setup.quota)} to win.") if state.setup.quota else BEGIN


def message_on(events: Sequence[Event], before: State, state: State) -> StatusMessage:
    """A whole move, as one sentence."""
    if state.outcome != "playing":
        return _outcome_message(state)
    points = number(state.tally.score - before.tally.score)
    has_cleared = any(isinstance(event, Cleared) for event in events)
    clauses = []
    for event in events:
        match event:
            case Placed() if not has_cleared:
                clauses.append(f"placed for {points} points")
            case PowerUsed(use):
                clauses.append(_USED[power_of(use)])
            case Cleared(clears):
                clauses.append(f"cleared {clears_name(clears)} for {points} points")
            case LevelReached(level, reward):
                gift = f" brings one {POWERS[reward].label}" if reward else ""
                clauses.append(f"level {level}{gift}")
            case Dealt(anchors):
                clauses.append("new pieces, and an anchor dropped" if anchors else "new pieces")
            case Dissolved():
                count = sum(isinstance(each, Dissolved) for each in events)
                dissolved = ngettext(
                    "{count} line dissolved to make room",
                    "{count} lines dissolved to make room",
                    count,
                )
                clauses.append(dissolved.format(count=count))
    sentence = "; ".join(dict.fromkeys(clauses))
    return StatusMessage(
        f"{sentence[0].upper()}{sentence[1:]}.", "good" if has_cleared else "plain"
    )


def _outcome_message(state: State) -> StatusMessage:
    score = number(state.tally.score)
    if state.outcome == "won":
        return StatusMessage(f"Goal reached, with {score} points.", "good")
    return (
        STUCK
        if state.outcome == "stuck"
        else StatusMessage(f"No piece fits, and the run ends at {score} points.")
    )
