"""Everything that MatchMania says."""

from collections.abc import Sequence

from shape_arcade.kit.language import N_, _, as_sentence, ngettext, number
from shape_arcade.kit.reading import place_name
from shape_arcade.kit.status import StatusMessage
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.advice import Advice
from shape_arcade.rules.match.board import Board, Gem, Pair, Run, gem_at
from shape_arcade.rules.match.events import Event, Redealt, Shuffled, Wave, specials_left_by
from shape_arcade.rules.match.state import State

WON_TITLE = N_("All moves played!")

BOARD = N_("Gems")
MOVES = N_("Moves")
CASCADE = N_("Cascade")
HINT = N_("Hint")
PAUSE = N_("Pause")
PLAY = N_("Play")
PAUSED_TITLE = N_("Paused")
PAUSED_HELP = N_("Tap to play on")
SHUFFLING = N_("No more moves - shuffling")

BEGIN = StatusMessage(N_("Swipe a gem, or tap two, to line up three of a kind."))
BEGIN_SPECIALS = StatusMessage(N_("Line up four or more gems to make a special one."))
BEGIN_DAILY = StatusMessage(N_("Line up three of a kind. Score all that you can in 30 moves."))
REFUSED = StatusMessage(N_("That swap lines up nothing."))
DESELECTED = StatusMessage(N_("No gem is selected."))
RESUME = StatusMessage(N_("Your run is as you left it."))
PAUSED = StatusMessage(N_("Paused."))
UNPAUSED = StatusMessage(N_("Play on."))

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
# By kind.
_GEMS = {
    "gem": (
        N_("blue square"),
        N_("red diamond"),
        N_("green pentagon"),
        N_("yellow octagon"),
        N_("pink triangle"),
        N_("orange star"),
    ),
    "bomb": (
        N_("blue square bomb"),
        N_("red diamond bomb"),
        N_("green pentagon bomb"),
        N_("yellow octagon bomb"),
        N_("pink triangle bomb"),
        N_("orange star bomb"),
    ),
    "cross": (
        N_("blue square cross"),
        N_("red diamond cross"),
        N_("green pentagon cross"),
        N_("yellow octagon cross"),
        N_("pink triangle cross"),
        N_("orange star cross"),
    ),
}
_LEFT = {
    "bomb": N_("That leaves a bomb, which clears the gems around it."),
    "cross": N_("That leaves a cross, which clears its row and column."),
    "hypercube": N_("That leaves a hypercube: swap it to clear a whole kind."),
}
_LINES = {
    "row": {3: N_("three in a row"), 4: N_("four in a row"), 5: N_("five in a row")},
    "column": {3: N_("three in a column"), 4: N_("four in a column"), 5: N_("five in a column")},
}
MAKES = {
    "bomb": N_("It makes a bomb."),
    "cross": N_("It makes a cross."),
    "hypercube": N_("It makes a hypercube."),
}
FIRES = {
    "bomb": N_("It sets off a bomb."),
    "cross": N_("It sets off a cross."),
    "hypercube": N_("It sets off a hypercube."),
}


def gem_name(gem: Gem) -> str:
    if gem.kind is None:
        return _(_WITHOUT_KIND[gem.power])
    return _(_GEMS[gem.power][gem.kind])


def contents_name(gem: Gem, tiles: int) -> str:
    if not tiles:
        return gem_name(gem)
    name = ngettext("{gem} on a tile", "{gem} on {tiles} tiles", tiles)
    return name.format(gem=gem_name(gem), tiles=tiles)


def cell_name(cell: Cell, gem: Gem, tiles: int, is_hinted: bool) -> str:
    name = _("{contents}, {place}, hint") if is_hinted else _("{contents}, {place}")
    return name.format(contents=contents_name(gem, tiles), place=place_name(cell))


def opening_message(state: State) -> StatusMessage:
    if state.is_won:
        return StatusMessage(_all_played(state))
    if state.moves:
        return RESUME.translated
    begin = BEGIN_DAILY if state.move_limit else BEGIN_SPECIALS if state.has_specials else BEGIN
    return begin.translated


def message_on(events: Sequence[Event], state: State) -> StatusMessage:
    """A whole move is told at once, however long its cascade."""
    waves = [event for event in events if isinstance(event, Wave)]
    gems = sum(len(wave.removed) for wave in waves)
    points = number(sum(wave.points for wave in waves))
    if len(waves) > 1:
        sentence = ngettext(
            "Cascade ×{waves}: {gems} gem for {points} points.",
            "Cascade ×{waves}: {gems} gems for {points} points.",
            gems,
        )
    else:
        sentence = ngettext(
            "{gems} gem for {points} points.", "{gems} gems for {points} points.", gems
        )
    scored, news = sentence.format(waves=len(waves), gems=gems, points=points), ""
    if state.is_won:
        news = _all_played(state)
    elif isinstance(events[-1], Shuffled | Redealt):
        news = as_sentence(_(SHUFFLING))
    elif left := specials_left_by(waves):
        news = _(_LEFT[left[-1].power])
    return StatusMessage(f"{scored} {news}".strip(), "good")


def _all_played(state: State) -> str:
    return _("All moves are played, for {points} points.").format(points=number(state.score))


def selected(gem: Gem) -> StatusMessage:
    return StatusMessage(_("Selected: {gem}. Now choose a neighbour.").format(gem=gem_name(gem)))


def immovable(gem: Gem) -> StatusMessage:
    return StatusMessage(_(_IMMOVABLE[gem.power]))


def offer(index: int, count: int, board: Board, pair: Pair) -> StatusMessage:
    first, second = (gem_name(gem_at(board, cell)) for cell in pair)
    if pair[0][0] == pair[1][0]:
        sentence = _(
            "Swap {index} of {count}: {first} at {place}, with {second} to its right. Enter plays "
            "it."
        )
    else:
        sentence = _(
            "Swap {index} of {count}: {first} at {place}, with {second} below it. Enter plays it."
        )
    holes = {"index": index, "count": count, "first": first, "second": second}
    return StatusMessage(sentence.format(**holes, place=place_name(pair[0])), "reading")


def hint(advice: Advice, rank: int, cost: int) -> StatusMessage:
    """The board shows the swap, so its place is only spoken."""
    if rank:
        lead = _("Next best ({rank}): {pattern}, with {points} points in sight.")
    else:
        # Translators: a hint. The pattern is a message such as "three in a row".
        lead = _("Best: {pattern}, with {points} points in sight.")
    sentences = (
        lead.format(rank=rank + 1, pattern=_pattern(advice.runs), points=number(advice.points)),
        _effect(advice),
        _("That cost {cost} points.").format(cost=cost) if cost else "",
    )
    return StatusMessage(" ".join(filter(None, sentences)), "tip", where_to_swap(advice.pair))


def hint_taken(cost: int) -> StatusMessage:
    return StatusMessage(_("A hint was taken, for {cost} points.").format(cost=cost))


def where_to_swap(pair: Pair) -> str:
    if pair[0][0] == pair[1][0]:
        sentence = _("Swap {place} with the gem to its right.")
    else:
        sentence = _("Swap {place} with the gem below it.")
    return sentence.format(place=place_name(pair[0]))


def _effect(advice: Advice) -> str:
    if advice.fires:
        return _(FIRES[advice.fires.power]) if advice.runs else ""
    if more := len(advice.cascade) - 1:  # a new gem can spoil it
        sentence = ngettext(
            "It should set off {count} more match.", "It should set off {count} more matches.", more
        )
        return sentence.format(count=more)
    return _(MAKES[advice.makes.power]) if advice.makes else ""


def _pattern(runs: Sequence[Run]) -> str:
    if not runs:
        return _("a swap that sets off the hypercube")
    longest = max(runs, key=len)
    if len(runs) > 1 and len(longest) < 5:
        is_crossed = len({cell for run in runs for cell in run}) < sum(map(len, runs))
        return _("two lines that meet") if is_crossed else _("two matches at once")
    return _(_LINES["row" if longest[0][0] == longest[1][0] else "column"][len(longest)])
