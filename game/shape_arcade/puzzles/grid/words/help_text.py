"""How to play Shape Grid, in each mode."""

from collections.abc import Iterator

from shape_arcade.kit.language import N_
from shape_arcade.kit.reading import LINE_HELP
from shape_arcade.kit.screen import Guide, KeyHelp
from shape_arcade.puzzles.grid.words.messages import TIPS
from shape_arcade.rules.grid.state import State

GUIDE = Guide(
    keys=(
        KeyHelp(("1", "2", "3"), N_("Choose a piece")),
        KeyHelp(("←", "↑", "↓", "→"), N_("Move it")),
        KeyHelp(("Enter",), N_("Place (or Space)")),
        KeyHelp(("Esc",), N_("Put back")),
        KeyHelp(("S", "E", "W", "T"), N_("Swap, Eraser, Wave, Rotate")),
        KeyHelp(("H",), N_("Hint")),
        KeyHelp(("R",), N_("New game")),
    ),
    reading_keys=(
        KeyHelp(("N", "P"), N_("Next or previous place where the piece fits")),
        KeyHelp(("PgDn", "PgUp"), N_("The same")),
        KeyHelp(("D",), N_("Read the dock")),
        *LINE_HELP,
    ),
)


def rules(state: State) -> Iterator[str]:
    setup = state.setup
    yield N_(
        "Drag a piece from the dock onto the board. Or tap it, tap the board, and tap the tick on "
        "its shadow. "
        "Pieces cannot be turned."
    )
    if setup.is_zen:
        yield N_("The run never ends. When no piece fits, the fullest line dissolves, unscored.")
    elif setup.quota:
        yield N_("Reach the goal beside the score to win the stage, before you run out of room.")
    else:
        yield N_("The run ends when no piece fits, unless a power-up can help.")
    yield N_(
        "A full row or column clears, for 150. Each further line in the same move adds 400 more."
    )
    if setup.has_regions:
        yield TIPS["region"]
    if setup.is_fusion:
        yield N_(
            "Four or more touching blocks alike in both shape and colour clear as a cluster, for "
            "200 and up."
        )
    else:
        yield N_(
            "Four or more touching blocks of one shape, or of one colour, clear as a cluster, for "
            "200 and up."
        )
    yield N_("A line and a cluster at once is a Dual Resonance, for 500 more.")
    yield N_("Clearing on move after move builds a combo. Your longest earns 250 for each step.")
    if not (setup.is_fusion or setup.is_zen):
        yield TIPS["dual"]
    yield TIPS["prism"]
    if setup.anchors or not setup.is_zen:
        yield TIPS["anchor"]
    if setup.is_zen:
        yield N_("Swap trades a piece for a fresh one, as often as you like. Hints are free.")
    else:
        yield N_(
            "Every fourth level brings a power-up, up to two of each. Swap trades a piece, Eraser "
            "removes a block, Wave changes one colour into another, and Rotate turns the board."
        )
        yield N_(
            "A hint plans the whole dock, and makes the run assisted. When a run is lost, the "
            "summary says whether its last dock could have been placed, and shows how."
        )
    yield N_(
        "Tips: hug the edges, keep room for large pieces, plan the dock’s order, "
        "and group like with like."
    )
