"""Keeps the profile up to date, and marks what is new in it: a medal, or a thing first met."""

from collections.abc import Iterator

from shape_arcade.kit.language import _
from shape_arcade.kit.profile import Context, Recorded
from shape_arcade.kit.status import StatusMessage
from shape_arcade.puzzles.grid import profile
from shape_arcade.puzzles.grid.views import motion
from shape_arcade.puzzles.grid.views.medals import medal_name
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.rules.grid.scoring import MEDALS
from shape_arcade.rules.grid.state import POWERS, State


def record(before: State, state: State, context: Context, now: int) -> Recorded:
    known, earned = profile.profile_in(context), profile.achieved(state, context, now)
    medal = next((each for each in reversed(MEDALS) if each in earned.medals - before.medals), None)
    tip = next((topic for topic in _topics_met(state) if topic not in known.tips_seen), None)
    message = None
    if state.outcome == "playing" and medal:
        message = StatusMessage(_(words.MEDAL_EARNED).format(medal=medal_name(medal)), "good")
    elif state.outcome == "playing" and tip:
        message = StatusMessage(_(words.TIPS[tip]), "tip")
        earned = earned._replace(tips_seen=frozenset({tip}))
    cues = motion.award(medal) if medal else ()
    return Recorded(profile.merge(known, earned), earned.medals, message, cues)


def _topics_met(state: State) -> Iterator[str]:
    """The most pressing first, since only one is explained at a time."""
    pieces = [piece for piece in state.dock if piece]
    if state.board.anchors:
        yield "anchor"
    if not state.tally.pieces:
        return  # the opening line says how to play
    if state.setup.is_fusion:
        yield "fusion"
    else:
        yield "cluster"
        if any(each.has_dual for each in (*pieces, state.board)):
            yield "dual"
    if any(each.prisms for each in (*pieces, state.board)):
        yield "prism"
    if state.setup.has_regions:
        yield "region"
    if state.tally.pieces >= 3:
        yield from filter(state.holds, POWERS)
