"""Everything that MatchMania says."""

from collections.abc import Sequence

from game.core.cells import Cell
from game.core.modes import Choice
from game.core.puzzle import Guide, KeyHelp
from game.core.remark import Remark
from game.core.widgets import number
from game.puzzles.match.board import Gem, Pair
from game.puzzles.match.events import Event, Hinted, Redealt, Refused, Shuffled, Wave
from game.puzzles.match.looks import COLORS, SHAPES

MODES = {
    "classic": Choice(
        "Classic", "Match three, set off cascades, and play for as long as you like."
    ),
    "specials": Choice(
        "Specials", "Long matches leave bombs, crosses and hypercubes. Hints cost 100."
    ),
}

BOARD = "Gems"
MOVES = "Moves"
CASCADE = "Cascade"
LONGEST_CASCADE = "Longest cascade"
HINT = "Hint"
PAUSE = "Pause"
PLAY = "Play"
RESTART = "Restart"
NEW = "New"
PAUSED_TITLE = "Paused"
PAUSED_HELP = "Tap to play on"
SHUFFLING = "No more moves - shuffling"

BEGIN = Remark("Swipe a gem, or tap two, to line up three of a kind.")
BEGIN_SPECIALS = Remark("Line up four or more gems to make a special one.")
RESUME = Remark("Your run is as you left it.")
PAUSED = Remark("Paused.")
UNPAUSED = Remark("Play on.")

_SPECIALS = {
    "bomb": "A bomb! Match it to clear the gems around it.",
    "cross": "A cross! Match it to clear its row and column.",
    "hypercube": "A hypercube! Swap it to clear a whole kind.",
}

GUIDE = Guide(
    rules=(
        "Swap two neighbouring gems to line up three or more of a kind. Swipe a gem, "
        "or tap it and then its neighbour.",
        "Each gem earns 40 points. When falling gems match again, the second wave counts double, "
        "the third triple, and so on.",
        "There is no clock and no way to lose. If no move is left, the gems are shuffled.",
        "In Specials, four in a line leave a bomb, which clears the 3×3 around it. An L, T or + "
        "leaves a cross, which clears its row and column. Five in a line leave a hypercube: swap "
        "it with a gem to clear every gem of that kind. A hint there costs 100 points.",
    ),
    keys=(
        KeyHelp(("←", "↑", "↓", "→"), "Move, or swap a selected gem"),
        KeyHelp(("Enter",), "Select (or Space)"),
        KeyHelp(("H",), "Hint"),
        KeyHelp(("Esc",), "Pause"),
        KeyHelp(("R",), "New board"),
    ),
)


def gem_name(gem: Gem) -> str:
    if gem.kind is None:
        return "hypercube"
    name = f"{COLORS[gem.kind]} {SHAPES[gem.kind]}"
    return name if gem.power == "gem" else f"{name} {gem.power}"


def remark_on(events: Sequence[Event]) -> Remark:
    """A whole move is told at once, however long its cascade."""
    match events[0]:
        case Refused():
            return Remark("That swap lines up nothing.")
        case Hinted(pair, cost):
            price = f" That cost {cost} points." if cost else ""
            return Remark(_hint(pair) + price)
    waves = [event for event in events if isinstance(event, Wave)]
    gems = sum(len(wave.removed) for wave in waves)
    points = number(sum(wave.points for wave in waves))
    if len(waves) == 1:
        sentences = [f"{gems} gems for {points} points."]
    else:
        sentences = [f"Cascade ×{len(waves)}: {gems} gems for {points} points."]
    if isinstance(events[-1], Shuffled | Redealt):
        sentences.append(f"{SHUFFLING}.")
    elif made := [gem for wave in waves for gem in wave.specials.values()]:
        sentences.append(_SPECIALS[made[-1].power])
    return Remark(" ".join(sentences), "good")


def _hint(pair: Pair) -> str:
    first, second = pair
    if first[0] == second[0]:
        return f"Swap {_place(first)} with the gem to its right."
    return f"Swap {_place(first)} with the gem below it."


def _place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"
