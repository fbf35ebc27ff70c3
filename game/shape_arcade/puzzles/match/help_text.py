"""How to play MatchMania, in each mode."""

from collections.abc import Iterator

from shape_arcade.kit.language import N_
from shape_arcade.kit.reading import LINE_HELP
from shape_arcade.kit.screen import Guide, KeyHelp
from shape_arcade.rules.match.state import State

GUIDE = Guide(
    keys=(
        KeyHelp(("←", "↑", "↓", "→"), N_("Move, or swap a selected gem")),
        KeyHelp(("Enter",), N_("Select (or Space)")),
        KeyHelp(("H",), N_("Hint; again for the next best")),
        KeyHelp(("Esc",), N_("Pause")),
        KeyHelp(("R",), N_("New board")),
    ),
    reading_keys=(
        KeyHelp(("N", "P"), N_("Next or previous legal swap; Enter plays it")),
        KeyHelp(("PgDn", "PgUp"), N_("The same")),
        *LINE_HELP,
    ),
)

SWAPPING = N_(
    "Swap two neighbouring gems to line up three or more of a kind. Swipe a gem, "
    "or tap it and then its neighbour."
)
SPECIALS = N_(
    "Four in a line leave a bomb, which clears the 3×3 around it. An L, T or + leaves a "
    "cross, which clears its row and column. Five in a line leave a hypercube: swap it "
    "with a gem to clear every gem of that kind."
)


def rules(state: State) -> Iterator[str]:
    yield SWAPPING
    yield N_(
        "Each gem earns 40 points. When falling gems match again, the second wave counts double, "
        "the third triple, and so on."
    )
    if state.move_limit:
        yield N_("There is no clock, but the run ends when its moves are played.")
    else:
        yield N_("There is no clock and no way to lose.")
    yield N_("If no swap is left, the gems are shuffled.")
    if state.has_specials:
        yield SPECIALS
        yield N_("A hint costs 100 points, once for each position.")
    else:
        yield N_("Hints are free.")
