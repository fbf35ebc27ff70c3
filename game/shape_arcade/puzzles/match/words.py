"""Everything that MatchMania says."""

from collections.abc import Sequence

from shape_arcade.kit.language import N_, _, ngettext
from shape_arcade.kit.reading import place_name
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.widgets import number
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.advice import Advice
from shape_arcade.rules.match.board import COLORS, SHAPES, Board, Gem, Pair, Run, gem_at
from shape_arcade.rules.match.events import Event, Redealt, Shuffled, Wave, specials_left_by
from shape_arcade.rules.match.state import DAILY_MOVES, State

WON_TITLE = "All moves played!"

BOARD = "Gems"
MOVES = "Moves"
CASCADE = "Cascade"
HINT = "Hint"
PAUSE = "Pause"
PLAY = "Play"
PAUSED_TITLE = "Paused"
PAUSED_HELP = "Tap to play on"
SHUFFLING = "No more moves - shuffling"

BEGIN = StatusMessage("Swipe a gem, or tap two, to line up three of a kind.")
BEGIN_SPECIALS = StatusMessage("Line up four or more gems to make a special one.")
BEGIN_DAILY = StatusMessage(
    f"Line up three of a kind. Score all that you can in {DAILY_MOVES} moves."
)
REFUSED = StatusMessage("That swap lines up nothing.")
DESELECTED = StatusMessage("No gem is selected.")
RESUME = StatusMessage("Your run is as you left it.")
PAUSED = StatusMessage("Paused.")
UNPAUSED = StatusMessage("Play on.")

_WITHOUT_KIND = {
    "hypercube": N_("hypercube"),
    "pearl": N_("pearl"),
    "rock": N_("rock"),
    "boulder": N_("boulder"),
    "hole": N_("hole"),
}
_IMMOVABLE = {
    "rock": N_("A rock does not move. Clear a gem beside it to break it."),
    "boulder": N_("A boulder does not move. Clear gems beside it twice to break it."),
    "hole": N_("That is a hole. No gem can go there."),
}
_LENGTHS = {3: "three", 4: "four", 5: "five"}
_SPECIALS = {
    "bomb": "a bomb, which clears the gems around it",
    "cross": "a cross, which clears its row and column",
    "hypercube": "a hypercube: swap it to clear a whole kind",
}


def gem_name(gem: Gem) -> str:
    if gem.kind is None:
        return _(_WITHOUT_KIND[gem.power])
    name = f"{COLORS[gem.kind]} {SHAPES[gem.kind]}"
    return name if gem.power == "gem" else f"{name} {gem.power}"


def contents_name(gem: Gem, tiles: int) -> str:
    if not tiles:
        return gem_name(gem)
    name = ngettext("{gem} on a tile", "{gem} on {tiles} tiles", tiles)
    return name.format(gem=gem_name(gem), tiles=tiles)


def cell_name(cell: Cell, gem: Gem, tiles: int, is_hinted: bool) -> str:
    name = f"{contents_name(gem, tiles)}, {place_name(cell)}"
    return f"{name}, hint" if is_hinted else name


def opening_message(state: State) -> StatusMessage:
    if state.is_won:
        return StatusMessage(
            f"All {state.moves} moves are played, for {number(state.score)} points."
        )
    if state.moves:
        return RESUME
    return BEGIN_DAILY if state.move_limit else BEGIN_SPECIALS if state.has_specials else BEGIN


def message_on(events: Sequence[Event], state: State) -> StatusMessage:
    """A whole move is told at once, however long its cascade."""
    waves = [event for event in events if isinstance(event, Wave)]
    gems = sum(len(wave.removed) for wave in waves)
    points = number(sum(wave.points for wave in waves))
    sentence = f"{gems} gems for {points} points"
    if len(waves) > 1:
        sentence = f"Cascade ×{len(waves)}: {sentence}"
    if state.is_won:
        sentence += f", which ends the run at {number(state.score)}"
    elif isinstance(events[-1], Shuffled | Redealt):
        sentence = f"{SHUFFLING}, after {sentence[0].lower()}{sentence[1:]}"
    elif left := specials_left_by(waves):
        sentence += f", and {_SPECIALS[left[-1].power]}"
    return StatusMessage(f"{sentence}.", "good")


def selected(gem: Gem) -> StatusMessage:
    return StatusMessage(f"{gem_name(gem).capitalize()} selected. Now choose a neighbour.")


def immovable(gem: Gem) -> StatusMessage:
    return StatusMessage(_(_IMMOVABLE[gem.power]))


def offer(index: int, count: int, board: Board, pair: Pair) -> StatusMessage:
    first, second = (gem_name(gem_at(board, cell)) for cell in pair)
    return StatusMessage(
        f"Swap {index} of {count}: {first} at {place_name(pair[0])}, with {second} {_side(pair)}. "
        "Enter plays it.",
        "reading",
    )


def hint(advice: Advice, rank: int, cost: int) -> StatusMessage:
    """The board shows the swap, so its place is only spoken."""
    lead = f"Next best ({rank + 1})" if rank else "Best"
    price = f" That cost {cost} points." if cost else ""
    reason = f"{lead}: {_reason(advice)}, with {number(advice.points)} points in sight.{price}"
    return StatusMessage(reason, "tip", where_to_swap(advice.pair))


def hint_taken(cost: int) -> StatusMessage:
    return StatusMessage(_("A hint was taken, for {cost} points.").format(cost=cost))


def where_to_swap(pair: Pair) -> str:
    if pair[0][0] == pair[1][0]:
        sentence = _("Swap {place} with the gem to its right.")
    else:
        sentence = _("Swap {place} with the gem below it.")
    return sentence.format(place=place_name(pair[0]))


def _reason(advice: Advice) -> str:
    reasons = [_pattern(advice.runs)] if advice.runs else []
    if advice.fires:
        reasons.append(f"sets off a {advice.fires.power}")
    elif (waves := len(advice.cascade)) > 1:
        more = "a second match" if waves == 2 else f"{waves - 1} more matches"
        reasons.append(f"should set off {more}")  # a new gem can spoil it
    elif advice.makes:
        reasons.append(f"leaves a {advice.makes.power}")
    return ", which ".join(reasons)


def _pattern(runs: Sequence[Run]) -> str:
    longest = max(runs, key=len)
    if len(runs) > 1 and len(longest) < 5:
        is_crossed = len({cell for run in runs for cell in run}) < sum(map(len, runs))
        return "two lines that meet" if is_crossed else "two matches at once"
    line = "row" if longest[0][0] == longest[1][0] else "column"
    return f"{_LENGTHS[len(longest)]} in a {line}"


def _side(pair: Pair) -> str:
    return "to its right" if pair[0][0] == pair[1][0] else "below it"
