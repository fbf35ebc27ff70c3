"""How to play Shape Matching, in each mode."""

from collections.abc import Iterator

from shape_arcade.kit.language import N_
from shape_arcade.kit.reading import LINE_HELP
from shape_arcade.kit.screen import Guide, KeyHelp
from shape_arcade.rules.pairs.state import State

GUIDE = Guide(
    keys=(
        KeyHelp(("1", "2", "3", "4", "5"), N_("Choose a piece")),
        KeyHelp(("6", "7", "8", "9", "0"), N_("Choose a silhouette")),
        KeyHelp(("←", "↑", "↓", "→", "Enter"), N_("Move, and choose")),
    ),
    reading_keys=LINE_HELP,
)


def rules(state: State) -> Iterator[str]:
    yield N_(
        "Pair each piece on the left with its silhouette on the right. Drag it across, "
        "or tap the piece and then the silhouette."
    )
    if state.mode == "practice":
        yield N_("Either column may be tapped or dragged first, and a wrong pair only wobbles.")
        yield N_("There is no score or clock, and no way to lose. The big arrow brings more.")
    elif state.mode == "classic":
        yield N_("Each pair earns 200 points. Match all five to win with 1,000. There is no clock.")
        yield N_("You have one spare mistake. A second, different mistake ends the run.")
        yield N_("Restart plays the same layout again. Shuffle deals the next one.")
    else:
        yield N_("Each pair earns 200 points, and five finish a board. There is no clock.")
        if state.last:
            yield N_(
                "Finish ten boards to win. Silhouettes are soon turned, and then nearly alike."
            )
        else:
            yield N_("The boards never end. Silhouettes are soon turned, and then nearly alike.")
        yield N_("Each board has one spare mistake. A second, different mistake ends the run.")
        yield N_("After a mistake, stripes mark where the two outlines differ.")
