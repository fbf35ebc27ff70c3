"""Everything that Shape Grid says."""

from collections.abc import Sequence

from shape_arcade.kit.language import N_, NP_, _, ngettext, number
from shape_arcade.kit.modes import Choice
from shape_arcade.kit.status import StatusMessage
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
    "swap": Choice(NP_("a power-up", "Swap"), N_("Single Swap")),
    "eraser": Choice(NP_("a power-up", "Eraser"), N_("Cell Eraser")),
    "wave": Choice(NP_("a power-up", "Wave"), N_("Color Wave")),
    "rotate": Choice(NP_("a power-up", "Rotate"), N_("Grid Rotate")),
}
ARCHITECT = N_("Architect of The Vector Field")
UNLOCKS = {
    "theme-blueprint": N_("Unlocked: the Blueprint theme, in the settings."),
    "theme-sunset": N_("Unlocked: the Sunset theme, in the settings."),
    "theme-aurora": N_("Unlocked: the Aurora theme, in the settings."),
    "layout-regions": N_("Unlocked: the Regions layout."),
    "layout-anchored": N_("Unlocked: the Anchored layout."),
    "title-architect": N_("Unlocked: the title Architect of The Vector Field."),
}
SCORE_ROWS = {
    "cells": N_("Cells placed"),
    "lines": N_("Lines"),
    "extra_lines": N_("Multi-line bonus"),
    "clusters": N_("Clusters"),
    "resonances": N_("Dual Resonance"),
    "longest_combo": N_("Longest combo"),
}
TIPS = {
    "cluster": N_("Four or more touching blocks of one shape or colour clear too: a cluster."),
    "fusion": N_("Here a cluster is four touching blocks alike in both shape and colour."),
    "dual": N_("A dual is a shape in another colour. It matches by its shape or its colour."),
    "prism": N_("The rainbow prism counts as every shape and every colour."),
    "anchor": N_("A grey anchor joins no cluster. Only a full line removes it."),
    "region": N_("Each outlined region clears when it is full, just like a line."),
    "swap": N_("You hold a Swap: it trades one dock piece for a fresh one."),
    "eraser": N_("You earned an Eraser: it removes one block, but not an anchor."),
    "wave": N_("You earned a Wave: it turns every block of one colour into another."),
    "rotate": N_("You earned a Rotate: it turns the board a quarter turn clockwise."),
}

SCORE = N_("Equilibrium")
BOARD = N_("The Vector Field")
DOCK = N_("Dock")
RACK = N_("Power-ups")
UNLIMITED = N_("unlimited")
COMBO = N_("Combo")
LEVEL = N_("Level")
CAPACITY = N_("Capacity")
COMBO_UNIT = N_("in a row")
CAPACITY_UNIT = N_("board filled")
HINT = N_("Hint")
CANCEL = N_("Cancel")
USE_POWER = N_("Use a power-up")
END_GAME = N_("End game")
NO_ROOM = N_("No piece fits")
COLORS_TITLE = N_("Colours")
CHANGE_TO = N_("Turn {color} into which colour? A number counts the blocks that would clear.")
WOULD_CLEAR = N_("{color}, clears {count}")
COMBO_OF = N_("Combo {count}")
RESONANCE = N_("Dual Resonance")
LEVEL_UP = N_("Level {level}")
MEDAL_EARNED = N_("You earned the {medal}!")
STAGE_STATES = {
    "won": N_("Stage {stage}, won"),
    "open": N_("Stage {stage}"),
    "locked": N_("Stage {stage}, locked"),
}
NEXT_GOAL = N_("Stage {stage}: {goal}.")
LAYOUT = N_("Layout")
MEDALS_TITLE = N_("Medals")
ASSISTED_TOP_TEN = N_("Assisted runs")
NO_ENTRIES = N_("Finish a run, and it will be listed here.")

LOST_TITLE = N_("No room left")
WON_TITLE = N_("Stage {stage} cleared!")
PLAY_AGAIN = N_("Play again")
SAME_DEAL = N_("Same deal")
NEXT_STAGE = N_("Next stage")
PIECES_PLACED = N_("Pieces placed")
TIME_PLAYED = N_("Time played")
RANK = N_("Top ten")
ASSISTED_RANK = N_("Assisted top ten")
RANKED = N_("No. {rank}")
UNRANKED = N_("Not placed")
NO_MEDALS = NP_("medals", "None")
ASSISTED_MEDALS = N_("None when assisted")

BEGIN = StatusMessage(N_("Drag a piece onto the board. Fill a row or a column to clear it."))
RESUME = StatusMessage(N_("Your run is as you left it."))
CHOSEN = StatusMessage(N_("Tap the board to see where it goes, and tap the tick to place it."))
CHOSEN_BY_MOUSE = StatusMessage(N_("Point at the board, and click to place it."))
PIECE_FIRST = StatusMessage(N_("Choose a piece from the dock first."))
PUT_BACK = StatusMessage(N_("Put back."))
FITS_NOWHERE = StatusMessage(N_("That piece fits nowhere just now."), "bad")
NO_FIT = StatusMessage(N_("The piece does not fit there."), "bad")
STUCK = StatusMessage(N_("No piece fits: use a power-up, or end the game."), "bad")
ARMED = {
    "swap": StatusMessage(N_("Choose the piece to trade for a fresh one."), "tip"),
    "eraser": StatusMessage(N_("Choose the block to erase. Anchors stay."), "tip"),
    "wave": StatusMessage(N_("Choose a colour, and then the colour that it becomes."), "tip"),
    "rotate": StatusMessage(N_("Tap the board, or press Enter, to turn it as shown."), "tip"),
}
REFUSED = {
    "swap": StatusMessage(N_("There is no piece there to swap."), "bad"),
    "eraser": StatusMessage(N_("The Eraser needs a block that is not an anchor."), "bad"),
    "wave": StatusMessage(
        N_("The Wave needs a colour that is on the board, and another one."), "bad"
    ),
    "rotate": StatusMessage(N_("Turning this board would change nothing."), "bad"),
}
NOT_HELD = N_("You hold no {power}.")
_USED = {
    "swap": N_("The piece is swapped."),
    "eraser": N_("The block is erased."),
    "wave": N_("The colours are changed."),
    "rotate": N_("The board is turned."),
}
_REWARDS = {
    "swap": N_("Level {level} brings a Swap."),
    "eraser": N_("Level {level} brings an Eraser."),
    "wave": N_("Level {level} brings a Wave."),
    "rotate": N_("Level {level} brings a Rotate."),
}


def goal_name(goal: Goal) -> str:
    n = goal.target
    names = {
        "lines": ngettext("Clear {n} line", "Clear {n} lines", n),
        "clusters": ngettext("Clear {n} cluster", "Clear {n} clusters", n),
        "anchors": ngettext("Clear {n} anchor", "Clear all {n} anchors", n),
        "combo": _("Reach a combo of {n}"),
        "resonances": ngettext("Make {n} Dual Resonance", "Make {n} Dual Resonances", n),
        "triangles": ngettext("Clear {n} triangle cluster", "Clear {n} triangle clusters", n),
        "level": _("Reach level {n}"),
    }
    return names[goal.measure].format(n=n)


def quota_name(quota: Sequence[Goal]) -> str:
    return " + ".join(map(goal_name, quota))


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    pattern = _("{minutes} min {seconds} s") if minutes else _("{seconds} s")
    return pattern.format(minutes=minutes, seconds=seconds)


def aim_message(cell: Cell, clears: Clears | None) -> StatusMessage:
    if clears is None:
        sentence = _("Row {row}, column {column}: no room.")
    elif clears.cells:
        sentence = _("Row {row}, column {column}: clears {clears}.")
    else:
        sentence = _("Row {row}, column {column}: fits.")
    return StatusMessage(
        sentence.format(row=cell[0] + 1, column=cell[1] + 1, clears=clears and clears_name(clears))
    )


def step_message(
    index: int, count: int, piece: Blocks, cell: Cell, clears: Clears
) -> StatusMessage:
    place = _("Place {index} of {count} for the {piece}.").format(
        index=index, count=count, piece=outline_name(piece)
    )
    return StatusMessage(f"{place} {aim_message(cell, clears).text}", "reading")


def opening_message(state: State) -> StatusMessage:
    if state.outcome != "playing":
        return _outcome_message(state)
    if state.tally.pieces:
        return RESUME.translated
    if state.setup == STAGES[max(STAGES)]:
        return StatusMessage(_("The final test: it is long, and even strong play can lose it."))
    if state.setup.quota:
        return StatusMessage(_("To win: {goal}.").format(goal=quota_name(state.setup.quota)))
    return BEGIN.translated


def message_on(events: Sequence[Event], before: State, state: State) -> StatusMessage:
    """A sentence for each thing that a move did."""
    if state.outcome != "playing":
        return _outcome_message(state)
    points = number(state.tally.score - before.tally.score)
    has_cleared = any(isinstance(event, Cleared) for event in events)
    sentences = []
    for event in events:
        match event:
            case Placed() if not has_cleared:
                sentences.append(_("Placed for {points} points.").format(points=points))
            case PowerUsed(use):
                sentences.append(_(_USED[power_of(use)]))
            case Cleared(clears):
                cleared = _("Cleared {clears} for {points} points.")
                sentences.append(cleared.format(clears=clears_name(clears), points=points))
            case LevelReached(level, reward):
                sentences.append(
                    (_(_REWARDS[reward]) if reward else _("Level {level}.")).format(level=level)
                )
            case Dealt(anchors):
                sentences.append(
                    _("New pieces, and an anchor dropped.") if anchors else _("New pieces.")
                )
            case Dissolved():
                count = sum(isinstance(each, Dissolved) for each in events)
                dissolved = ngettext(
                    "{count} line dissolved to make room.",
                    "{count} lines dissolved to make room.",
                    count,
                )
                sentences.append(dissolved.format(count=count))
    return StatusMessage(" ".join(dict.fromkeys(sentences)), "good" if has_cleared else "plain")


def _outcome_message(state: State) -> StatusMessage:
    score = number(state.tally.score)
    if state.outcome == "won":
        return StatusMessage(_("Goal reached, with {score} points.").format(score=score), "good")
    if state.outcome == "stuck":
        return STUCK.translated
    return StatusMessage(
        _("No piece fits, and the run ends at {score} points.").format(score=score)
    )
