"""What Shape Grid's hints and its verdict on a lost run say."""

from shape_arcade.kit.language import N_, _, number
from shape_arcade.kit.reading import place_name
from shape_arcade.kit.status import StatusMessage
from shape_arcade.puzzles.grid.words.descriptions import (
    COLOR_NAMES,
    clears_name,
    line_name,
    outline_name,
)
from shape_arcade.rules.grid.game import preview
from shape_arcade.rules.grid.hints.findings import Advice, Verdict
from shape_arcade.rules.grid.hints.rescue import Rescue
from shape_arcade.rules.grid.moves import Erase, Place, PowerUse, Recolor
from shape_arcade.rules.grid.outlines import FAMILY_OF
from shape_arcade.rules.grid.state import State

QUESTION = N_("Could I have survived?")
YES = N_("Yes: the last dock could have been placed.")
NO = N_("No: no order fitted the last dock.")
SHOW_ME = N_("Show me")
STEP = N_("Step {step} of {count}")
ALL_PLACED = N_("All placed")
NEXT = N_("Next")
BACK = N_("Step back")
PLAY_ON = N_("Play on")
PLAYING_ON_ASSISTS = N_("Playing on makes this an assisted run.")
SUMMARY = N_("Back to the summary")
PLAYING_ON = StatusMessage(N_("Play on from here, as an assisted run."), "tip")

_FITS = {
    "exact": N_("The {piece} fills this gap exactly."),
    "edge": N_("The {piece} hugs the edge, which keeps the middle open."),
    "snug": N_("The {piece} fits snugly here, which wastes little room."),
    "loose": N_("The {piece} goes here to keep room for what follows."),
}


def hint(advice: Advice) -> StatusMessage:
    """The board shows the place, so that is only spoken."""
    where, rescue = _where(advice.place), advice.rescue
    if advice.misfit is None:
        return StatusMessage(_reason(advice), "tip", where)
    trouble = _("No order fits the whole dock.")
    if rescue is None:
        cure = _("A Swap could help, but you hold none.")
        return StatusMessage(f"{trouble} {cure}", "bad", where)
    if rescue.power == "swap":
        cure = _("A Swap could trade the {piece}.").format(piece=outline_name(advice.misfit))
    else:
        cure = remedy(rescue.uses[0])
    return StatusMessage(f"{trouble} {cure}", "bad", _blocks_to_erase(rescue))


def at_lockout(rescue: Rescue) -> StatusMessage:
    if rescue.power == "swap":
        return StatusMessage(_("No piece fits. A Swap could bring one that does."), "tip")
    trouble = _("No piece fits.")
    return StatusMessage(f"{trouble} {remedy(rescue.uses[0])}", "tip", _blocks_to_erase(rescue))


def remedy(use: PowerUse) -> str:
    match use:
        case Erase():
            return _("Erase a marked block to make room.")
        case Recolor(old, new):
            sentence = _("A Wave from {old} to {new} makes room.")
            return sentence.format(old=_(COLOR_NAMES[old]), new=_(COLOR_NAMES[new]))
    return _("A Rotate now makes room.")


def _blocks_to_erase(rescue: Rescue) -> str:
    cells = [use.cell for use in rescue.uses if isinstance(use, Erase)]
    return _("A block to erase is at {place}.").format(place=place_name(cells[0])) if cells else ""


def verdict(found: Verdict, lost: State) -> StatusMessage:
    if found.places:
        sentence = _("The run ends at {score} points, but its last dock could have been placed.")
    else:
        sentence = _("The run ends at {score} points: no order fitted its last dock.")
    return StatusMessage(sentence.format(score=number(lost.tally.score)))


def way_out_step(found: Verdict, step: int) -> StatusMessage:
    if found.states[step].outcome == "won":
        return StatusMessage(_("That wins the stage. Play on to take the win."), "good")
    if step == len(found.places):
        return StatusMessage(_("That places the dock. You can play on from here."), "good")
    state, place = found.states[step], found.places[step]
    piece = state.dock[place.position]
    if piece is None:
        raise LookupError("the way places a piece that is not in the dock")
    clears = preview(state, piece, place.cell)
    sentence = (
        _("The {piece} goes here, and clears {clears}.")
        if clears.cells
        else _("The {piece} goes here.")
    )
    text = sentence.format(piece=outline_name(piece), clears=clears_name(clears))
    return StatusMessage(text, "tip", _where(place))


def _where(place: Place) -> str:
    sentence = _("Piece {key}, top left corner at {place}.")
    return sentence.format(key=place.position + 1, place=place_name(place.cell))


def _reason(advice: Advice) -> str:
    first, later, line = advice.first, advice.sets_up, ""
    other, clears = advice.makes_room_for, first.clears
    if not clears.cells and later:
        other, clears = later.piece, later.clears
    is_twin = other is not None and FAMILY_OF[other.filled] == FAMILY_OF[first.piece.filled]
    if first.clears.cells and is_twin:
        sentence = _("The {piece} clears {clears}, which makes room for its twin.")
    elif first.clears.cells and other:
        sentence = _("The {piece} clears {clears}, which makes room for the {other}.")
    elif first.clears.cells:
        # Translators: a hint. The piece is a name such as "big T", and is never capitalised.
        sentence = _("The {piece} clears {clears}.")
    elif later and is_twin:
        sentence = _("The {piece} sets up its twin to clear {clears}.")
    elif later:
        sentence = _("The {piece} sets up the {other} to clear {clears}.")
    elif advice.nearly_fills and advice.fit != "exact":
        line, gaps = line_name(advice.nearly_fills[0]), advice.nearly_fills[1]
        sentence = (
            _("The {piece} leaves {line} just one block short.")
            if gaps == 1
            else _("The {piece} leaves {line} just two blocks short.")
        )
    else:
        sentence = _(_FITS[advice.fit])
    names = {"piece": outline_name(first.piece), "other": other and outline_name(other)}
    return sentence.format(**names, clears=clears_name(clears), line=line)
