"""Everything that Shape Matching says."""

from game.core.modes import Choice
from game.core.puzzle import Guide, KeyHelp
from game.puzzles.pairs.layouts import Form

NAMES = {
    Form.ARCH: "Arch",
    Form.DIAMOND: "Diamond",
    Form.HEXAGON: "Hexagon",
    Form.CHEVRON: "Chevron",
    Form.CAPSULE: "Capsule",
}

MODES = {"classic": Choice("Classic")}

PIECES = "Pieces"
SILHOUETTES = "Silhouettes"
PIECE = "{name} piece"
SILHOUETTE = "{name} silhouette"
TRIED_SILHOUETTE = "{name} silhouette, already tried"
SPARE = "Mistakes"
SPARE_BY_MISTAKES = ("1 spare", "No spare", "2 made")
RESTART = "Restart"
SHUFFLE = "Shuffle"
NEW_LAYOUT = "New layout"

BEGIN = "Drag each piece to its silhouette, or tap one and then the other."
RESUME = "Your run is as you left it: {count} of 5 matched."
SELECTED = "{name} selected. Now choose its silhouette."
MATCHED = "{name} matched. {left} to go."
PIECE_FIRST = "Choose a piece on the left first."
MISSED = "{source} does not fit {target}. The next mistake ends the run."
MISSED_AGAIN = "You already tried {source} on {target}. Choose another silhouette."
WON = "All five matched. You win with 1,000 points!"
LOST = "Deadlock: {source} does not fit {target}. The run ends at {score} points."

PERFECT_TITLE = "Perfect!"
WON_TITLE = "All matched!"
LOST_TITLE = "Deadlock"
MISFIT = "{source} on {target}"

GUIDE = Guide(
    rules=(
        "Pair each piece on the left with its silhouette on the right. Drag it across, "
        "or tap the piece and then the silhouette.",
        "Each pair earns 200 points. Match all five to win with 1,000. There is no clock.",
        "You have one spare mistake. A second, different mistake ends the run.",
        "Restart plays the same layout again. Shuffle deals the next one.",
    ),
    keys=(
        KeyHelp(("1", "2", "3", "4", "5"), "Choose a piece"),
        KeyHelp(("6", "7", "8", "9", "0"), "Choose a silhouette"),
    ),
)
