"""What Shape Grid's hints and its verdict on a lost run say."""

from shape_arcade.kit.language import _
from shape_arcade.kit.reading import place_name
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.widgets import number
from shape_arcade.puzzles.grid.words.descriptions import clears_name, line_name, outline_name
from shape_arcade.rules.grid.blocks import COLORS, Blocks
from shape_arcade.rules.grid.game import preview
from shape_arcade.rules.grid.hints.findings import Advice, Verdict
from shape_arcade.rules.grid.hints.rescue import Rescue
from shape_arcade.rules.grid.moves import Erase, Place, PowerUse, Recolor
from shape_arcade.rules.grid.state import State

QUESTION = "Could I have survived?"
YES = "Yes: the last dock could have been placed."
NO = "No: no order fitted the last dock."
SHOW_ME = "Show me"
STEP = "Step {step} of {count}"
ALL_PLACED = "All placed"
NEXT = "Next"
BACK = "Step back"
PLAY_ON = "Play on"
PLAYING_ON_ASSISTS = "Playing on makes this an assisted run."
SUMMARY = "Back to the summary"
PLAYING_ON = StatusMessage("Play on from here, as an assisted run.", "tip")

_GAPS = {1: "one block", 2: "two blocks"}
_FITS = {
    "exact": "fills this gap exactly",
    "edge": "hugs the edge, which keeps the middle open",
    "snug": "fits snugly here, which wastes little room",
    "loose": "goes here to keep room for what follows",
}


def hint(advice: Advice) -> StatusMessage:
    """The board shows the place, so that is only spoken."""
    where, rescue = _where(advice.place), advice.rescue
    if advice.misfit is None:
        return StatusMessage(
            f"The {outline_name(advice.first.piece)} {_reason(advice)}.", "tip", where
        )
    trouble = _("No order fits the whole dock.")
    if rescue is None:
        return StatusMessage(
            f"{trouble} {_('A Swap could help, but you hold none.')}", "bad", where
        )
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
            return sentence.format(old=COLORS[old], new=COLORS[new])
    return _("A Rotate now makes room.")


def _blocks_to_erase(rescue: Rescue) -> str:
    cells = [use.cell for use in rescue.uses if isinstance(use, Erase)]
    return _("A block to erase is at {place}.").format(place=place_name(cells[0])) if cells else ""


def verdict(found: Verdict, lost: State) -> StatusMessage:
    ending = f"The run ends at {number(lost.tally.score)} points"
    if found.places:
        return StatusMessage(f"{ending}, but its last dock could have been placed.")
    return StatusMessage(f"{ending}: no order fitted its last dock.")


def way_out_step(found: Verdict, step: int) -> StatusMessage:
    if found.states[step].outcome == "won":
        return StatusMessage(_("That wins the stage. Play on to take the win."), "good")
    if step == len(found.places):
        return StatusMessage("That places the dock. You can play on from here.", "good")
    state, place = found.states[step], found.places[step]
    piece = state.dock[place.position]
    if piece is None:
        raise LookupError("the way places a piece that is not in the dock")
    clears = preview(state, piece, place.cell)
    effect = f", and clears {clears_name(clears)}" if clears.cells else ""
    return StatusMessage(f"The {outline_name(piece)} goes here{effect}.", "tip", _where(place))


def _where(place: Place) -> str:
    return f"Piece {place.position + 1}, top left corner at {place_name(place.cell)}."


def _reason(advice: Advice) -> str:
    def name(piece: Blocks) -> str:
        is_twin = outline_name(piece) == outline_name(advice.first.piece)
        return f"other {outline_name(piece)}" if is_twin else outline_name(piece)

    if advice.first.clears.cells:
        cleared = f"clears {clears_name(advice.first.clears)}"
        if advice.makes_room_for:
            return f"{cleared}, which makes room for the {name(advice.makes_room_for)}"
        return cleared
    if later := advice.sets_up:
        return f"sets up the {name(later.piece)} to clear {clears_name(later.clears)}"
    if advice.nearly_fills and advice.fit != "exact":
        line, gaps = advice.nearly_fills
        return f"leaves {line_name(line)} just {_GAPS[gaps]} short"
    return _FITS[advice.fit]
