"""Everything that Shape Matching says."""

from shape_arcade.kit.language import N_, NP_, _, in_turn, ngettext
from shape_arcade.puzzles.pairs.families import DESIGNS
from shape_arcade.rules.pairs import ladders
from shape_arcade.rules.pairs.families import Variant
from shape_arcade.rules.pairs.layouts import Form

NAMES: dict[str, str] = {
    Form.ARCH: N_("Arch"),
    Form.DIAMOND: N_("Diamond"),
    Form.HEXAGON: N_("Hexagon"),
    Form.CHEVRON: N_("Chevron"),
    Form.CAPSULE: N_("Capsule"),
}

DESCRIPTIONS = {
    Form.ARCH: N_("a rounded top on two legs"),
    Form.DIAMOND: N_("four sides, standing on a corner"),
    Form.HEXAGON: N_("six equal sides"),
    Form.CHEVRON: N_("a band bent up to a point"),
    Form.CAPSULE: N_("a bar with round ends"),
}
TOYS = {
    "circle": N_("Circle"),
    "heart": N_("Heart"),
    "star": N_("Star"),
    "moon": N_("Moon"),
    "house": N_("House"),
    "square": N_("Square"),
    "triangle": N_("Triangle"),
    "fish": N_("Fish"),
    "tree": N_("Tree"),
    "cloud": N_("Cloud"),
    "flower": N_("Flower"),
    "drop": NP_("a shape", "Drop"),
}

BOARD = N_("Board")
BOARD_OF = N_("{number} of {last}")
GRID = N_("Pieces on the left, silhouettes on the right")
PIECE = N_("{name} piece")
SILHOUETTE = N_("{name} silhouette")
DESCRIBED_PIECE = N_("{name} piece: {description}")
DESCRIBED_SILHOUETTE = N_("Silhouette: {description}")
TRIED = N_("{silhouette}, already tried")
SPARE = N_("Mistakes")
SPARE_BY_MISTAKES = (N_("1 spare"), N_("No spare"), N_("2 made"))
SHUFFLE = N_("Shuffle")
TRY_CHALLENGE = N_("Try Challenge")
NEW_LAYOUT = N_("New layout")
NEW_RUN = N_("New run")
ONWARD = N_("Next board")

BEGIN = N_("Drag each piece to its silhouette, or tap one and then the other.")
RESUME = N_("Your run is as you left it: {count} of {all} matched.")
SELECTED = N_("{name} selected. Now choose its silhouette.")
WAITING = N_("{name} silhouette selected. Now choose its piece.")
MATCHED = N_("{name} matched, {left} to go.")
PIECE_FIRST = N_("Choose a piece on the left first.")
MISSED = N_("{source} does not fit {target}, and the next mistake ends the run.")
MISSED_ON_BOARD = N_("{source} does not fit there. Another mistake on this board ends the run.")
MISSED_AGAIN = N_("You already tried {source} on {target}. It used your spare mistake.")
MISSED_THERE_AGAIN = N_(
    "You already tried {source} on that silhouette. It used your spare mistake."
)
WOBBLED = N_("{source} does not fit there, so try another.")
WELL_DONE = N_("Well done! The arrow brings more.")
WON = N_("All five matched, and you win with {score} points!")
LADDER_WON = N_("All ten boards matched, and you win with {score} points!")
LOST = N_("Deadlock: {source} does not fit {target}, and the run ends at {score} points.")
LOST_ON_BOARD = N_(
    "Deadlock: {source} does not fit that silhouette, and the run ends at {score} points."
)

NOTHING_NEW = N_("Board {number}: five more pairs, and one spare mistake.")
NEW_ON_BOARD = {
    1: N_("Board {number}: the silhouettes have no names, so look closely."),
    2: N_("Board {number}: new forms."),
    ladders.FIRST_QUARTER_TURNED: N_("Board {number}: the silhouettes are turned."),
    ladders.FIRST_FREELY_TURNED: N_("Board {number}: the silhouettes can be at any angle."),
    ladders.FIRST_ALIKE: N_("Board {number}: look-alikes, which differ in a detail."),
    ladders.FIRST_MIRRORED: N_(
        "Board {number}: turned look-alikes, and a mirror image is another form."
    ),
}

PERFECT_TITLE = N_("Perfect!")
WON_TITLE = N_("All matched!")
LOST_TITLE = N_("Deadlock")
MISFIT = N_("{source} on {target}")
DIFFERENCE = N_("Stripes mark what did not fit")


def variant_name(variant: Variant, row: int | None) -> str:
    """Look-alikes are told apart by a letter."""
    name = _(DESIGNS[variant.family].name)
    return name if row is None else f"{name} {'ABCDE'[row]}"


def variant_description(variant: Variant, turn: int) -> str:
    name, _draw, first, second, facing = DESIGNS[variant.family]
    # Translators: for a screen reader, as in "Key with a round head and 2 teeth".
    sentence = _("{form} with {first} and {second}")
    details = [
        sentence.format(form=_(name), first=first(variant.first), second=second(variant.second))
    ]
    if facing:
        details.append(_(facing[variant.is_mirrored]))
    if turn:
        turned = ngettext("then turned {angle} degree", "then turned {angle} degrees", turn)
        details.append(turned.format(angle=turn))
    return in_turn(details)
