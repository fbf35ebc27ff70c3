"""What a stage says: its goals, what a move did for them, why a hint helps, and its rules."""

from collections.abc import Iterator, Sequence

from shape_arcade.kit.language import N_, _, ngettext, number
from shape_arcade.kit.status import StatusMessage
from shape_arcade.puzzles.match import help_text
from shape_arcade.puzzles.match.journey.stage_names import STAGE_NAMES
from shape_arcade.puzzles.match.words import FIRES, MAKES, where_to_swap
from shape_arcade.rules.match.advice import Advice
from shape_arcade.rules.match.board import SHAPES, SPECIALS, Board, swapped
from shape_arcade.rules.match.events import (
    Event,
    Redealt,
    Shuffled,
    Wave,
    specials_left_by,
)
from shape_arcade.rules.match.journey.quest import (
    MADE,
    TILE,
    Need,
    Quest,
    gains_between,
    quest_after,
)
from shape_arcade.rules.match.journey.stages import STAGES
from shape_arcade.rules.match.journey.worth import pearl_descent, rock_hits
from shape_arcade.rules.match.state import State

FEW_MOVES = 3

_NEEDS = {
    "square": N_("Blue squares to collect: {count}."),
    "diamond": N_("Red diamonds to collect: {count}."),
    "pentagon": N_("Green pentagons to collect: {count}."),
    "octagon": N_("Yellow octagons to collect: {count}."),
    "triangle": N_("Pink triangles to collect: {count}."),
    "star": N_("Orange stars to collect: {count}."),
    MADE: N_("Specials to make: {count}."),
    "bomb": N_("Bombs to set off: {count}."),
    "cross": N_("Crosses to set off: {count}."),
    "hypercube": N_("Hypercubes to set off: {count}."),
    TILE: N_("Tiles to clear: {count}."),
    "rock": N_("Rocks to break: {count}."),
    "pearl": N_("Pearls to bring down: {count}."),
}
_MADE = {
    "bomb": N_("You made a bomb. Match it to clear the gems around it."),
    "cross": N_("You made a cross. Match it to clear its row and column."),
    "hypercube": N_("You made a hypercube. Swap it with a gem to clear that shape."),
}
_SIGN_RULES = {
    "12%": N_("Clearing a gem takes away one tile from under it. A bright tile is two deep."),
    "oO%": N_(
        "Rocks do not move, and gems fall past them. A blast breaks one, and so does clearing a "
        "gem beside it. A boulder takes two hits."
    ),
    "@": N_(
        "A pearl falls like a gem, and leaves when it reaches the bottom of its column. Swap it "
        "with a gem that then lines up. No blast harms it."
    ),
    "_": N_("Gems fall past a hole. No line can cross it, but a blast can."),
}


def need_name(need: Need) -> str:
    return _(_NEEDS[need.goal]).format(count=need.left)


def opening(state: State, quest: Quest) -> StatusMessage:
    if state.is_over:
        return _ending(state, quest)
    return StatusMessage(_(STAGE_NAMES[quest.stage].help), "tip", _standing(state, quest))


def report(events: Sequence[Event], state: State, before: Quest, quest: Quest) -> StatusMessage:
    """The goals are in view, so how they stand is only spoken."""
    if state.is_over:
        return _ending(state, quest)
    left = state.moves_left
    if left <= FEW_MOVES:
        warning = ngettext("This is your last move.", "Only {moves} moves are left.", left)
        return StatusMessage(warning.format(moves=left), "bad", _needs(quest))
    return StatusMessage(_news(events, before, quest), "good", _standing(state, quest))


def hint(board: Board, quest: Quest, advice: Advice, rank: int) -> StatusMessage:
    sentence = _("Next best ({rank}). {reason}") if rank else _("Best swap. {reason}")
    text = sentence.format(rank=rank + 1, reason=_reason(board, quest, advice))
    return StatusMessage(text, "tip", where_to_swap(advice.pair))


def rules(stage_number: int) -> Iterator[str]:
    stage = STAGES[stage_number]
    yield help_text.SWAPPING
    yield N_(
        "Meet every goal before the moves run out. A win earns one star, and moves to spare earn "
        "two or three, and 1,000 points each."
    )
    yield STAGE_NAMES[stage_number].help
    yield from (rule for signs, rule in _SIGN_RULES.items() if set(signs) & set(stage.layout))
    if stage.has_specials:
        yield help_text.SPECIALS
    yield N_(
        "Hints are free. If you undo and then play a different move, a win earns two stars at most."
    )


def _standing(state: State, quest: Quest) -> str:
    moves = _("Moves left: {count}.").format(count=state.moves_left)
    return f"{_needs(quest)} {moves}"


def _needs(quest: Quest) -> str:
    return " ".join(need_name(need) for need in quest.needs if need.left)


def _ending(state: State, quest: Quest) -> StatusMessage:
    if not state.is_won:
        return StatusMessage(_("You are out of moves."), "bad", _needs(quest))
    sentence = _("Stage {stage} is won, with {points} points.")
    return StatusMessage(sentence.format(stage=quest.stage, points=number(state.score)), "good")


def _news(events: Sequence[Event], before: Quest, quest: Quest) -> str:
    waves = [event for event in events if isinstance(event, Wave)]
    gains = gains_between(before, quest)
    if isinstance(events[-1], Shuffled | Redealt):
        return _("No swap was left, so the gems are shuffled.")
    if any(goal in gains and not left for goal, left in quest.needs):
        return _("One goal is met. {rest}").format(rest=_needs(quest))
    if "pearl" in gains:
        count = gains["pearl"]
        return ngettext("A pearl is home.", "{count} pearls are home.", count).format(count=count)
    if specials := specials_left_by(waves):
        return _(_MADE[specials[-1].power])
    sentence = _("Cascade ×{waves}: {points} points.") if len(waves) > 1 else _("{points} points.")
    return sentence.format(waves=len(waves), points=number(sum(wave.points for wave in waves)))


def _reason(board: Board, quest: Quest, advice: Advice) -> str:
    """Of the first wave, which is certain. A new gem can spoil a later one."""
    first = advice.cascade[:1]
    wave = first[0]
    after = quest_after(quest, swapped(board, *advice.pair), wave.removed, len(wave.specials))
    gains = gains_between(quest, after)
    shapes = sum(gains.get(shape, 0) for shape in SHAPES)
    if after.is_done:
        return _("It wins the stage.")
    if fired := next((special for special in SPECIALS if special in gains), None):
        return _(FIRES[fired])
    if "pearl" in gains:
        return _("It brings a pearl home.")
    if pearl_descent(board, advice.pair, first) > 0:
        return _("It brings a pearl nearer to the bottom.")
    if made := next(iter(wave.specials.values()), None):
        return _(MAKES[made.power])
    if count := gains.get(TILE):
        return ngettext("It clears a tile.", "It clears {count} tiles.", count).format(count=count)
    if count := rock_hits(board, first):
        return ngettext("It hits a rock.", "It hits {count} rocks.", count).format(count=count)
    if shapes:
        sentence = ngettext(
            "It collects a gem that you need.", "It collects {count} gems that you need.", shapes
        )
        return sentence.format(count=shapes)
    if len(advice.cascade) > 1:
        return _("It should set off a cascade.")
    return _("It does nothing for the goal yet, but it stirs the board.")
