"""Everything that Shape Matching says."""

from shape_arcade.puzzles.pairs.families import DESIGNS
from shape_arcade.rules.pairs import ladders
from shape_arcade.rules.pairs.families import Variant
from shape_arcade.rules.pairs.layouts import Form

NAMES: dict[str, str] = {
    Form.ARCH: "Arch",
    Form.DIAMOND: "Diamond",
    Form.HEXAGON: "Hexagon",
    Form.CHEVRON: "Chevron",
    Form.CAPSULE: "Capsule",
}

DESCRIPTIONS = {
    Form.ARCH: "a rounded top on two legs",
    Form.DIAMOND: "four sides, standing on a corner",
    Form.HEXAGON: "six equal sides",
    Form.CHEVRON: "a band bent up to a point",
    Form.CAPSULE: "a bar with round ends",
}
TOYS = {toy: toy.capitalize() for toy in ladders.TOYS}

BOARD = "Board"
BOARD_OF = "{number} of {last}"
GRID = "Pieces on the left, silhouettes on the right"
ROW = "{key}, {label}"
PIECE = "{name} piece"
SILHOUETTE = "{name} silhouette"
DESCRIBED_PIECE = "{name} piece: {description}"
DESCRIBED_SILHOUETTE = "Silhouette: {description}"
TRIED = "{silhouette}, already tried"
THAT_SILHOUETTE = "that silhouette"
SPARE = "Mistakes"
SPARE_BY_MISTAKES = ("1 spare", "No spare", "2 made")
SHUFFLE = "Shuffle"
TRY_CHALLENGE = "Try Challenge"
NEW_LAYOUT = "New layout"
NEW_RUN = "New run"
ONWARD = "Next board"

BEGIN = "Drag each piece to its silhouette, or tap one and then the other."
RESUME = "Your run is as you left it: {count} of {all} matched."
SELECTED = "{name} selected. Now choose its silhouette."
WAITING = "{name} silhouette selected. Now choose its piece."
MATCHED = "{name} matched, {left} to go."
PIECE_FIRST = "Choose a piece on the left first."
MISSED = "{source} does not fit {target}, and the next mistake ends the run."
MISSED_ON_BOARD = "{source} does not fit there. Another mistake on this board ends the run."
MISSED_AGAIN = "You already tried {source} on {target}. It used your spare mistake."
WOBBLED = "{source} does not fit there, so try another."
WELL_DONE = "Well done! The arrow brings more."
WON = "All five matched, and you win with {score} points!"
LADDER_WON = "All ten boards matched, and you win with {score} points!"
LOST = "Deadlock: {source} does not fit {target}, and the run ends at {score} points."

BOARD_BEGINS = "Board {number}: {news}."
NOTHING_NEW = "five more pairs, and one spare mistake"
NEW_ON_BOARD = {
    1: "the silhouettes have no names, so look closely",
    2: "new forms",
    ladders.FIRST_QUARTER_TURNED: "the silhouettes are turned",
    ladders.FIRST_FREELY_TURNED: "the silhouettes can be at any angle",
    ladders.FIRST_ALIKE: "look-alikes, which differ in a detail",
    ladders.FIRST_MIRRORED: "turned look-alikes, and a mirror image is another form",
}

PERFECT_TITLE = "Perfect!"
WON_TITLE = "All matched!"
LOST_TITLE = "Deadlock"
MISFIT = "{source} on {target}"
DIFFERENCE = "Stripes mark what did not fit"


def variant_name(variant: Variant, row: int | None) -> str:
    """Look-alikes are told apart by a letter."""
    name = variant.family.capitalize()
    return name if row is None else f"{name} {'ABCDE'[row]}"


def variant_description(variant: Variant, turn: int) -> str:
    _, first, second, facing = DESIGNS[variant.family]
    details = f"{variant.family} with {first[variant.first]} and {second[variant.second]}"
    if facing:
        details += f", {facing[variant.is_mirrored]}"
    return f"{details}, and then turned {turn} degrees" if turn else details
