"""Keeps the profile up to date, and marks what is new in it: a medal, or a thing first met."""

from collections.abc import Iterator

from shape_arcade.kit.modes import Context
from shape_arcade.kit.profile import Keeper, Recorded
from shape_arcade.kit.status import Remark
from shape_arcade.kit.tree import Node
from shape_arcade.puzzles.grid import profile
from shape_arcade.puzzles.grid.modes import medal_shelf
from shape_arcade.puzzles.grid.profile import Profile
from shape_arcade.puzzles.grid.views import motion
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.rules.grid.scoring import MEDALS
from shape_arcade.rules.grid.state import POWERS, State
from shape_arcade.rules.records import Record


class ProfileKeeper(Keeper[State, Profile]):
    empty = Profile()

    def record(self, before: State, state: State, context: Context, now: int) -> Recorded[Profile]:
        known: Profile = context.profile
        earned = profile.achieved(state, context, now)
        medal = next(
            (each for each in reversed(MEDALS) if each in earned.medals - before.medals), None
        )
        tip = next((topic for topic in _topics_met(state) if topic not in known.tips_seen), None)
        remark = None
        if state.outcome == "playing" and medal:
            remark = Remark(words.MEDAL_EARNED.format(medal=words.MEDALS[medal].label), "good")
        elif state.outcome == "playing" and tip:
            remark = Remark(words.TIPS[tip], "tip")
            earned = earned._replace(tips_seen=frozenset({tip}))
        return Recorded(profile.merge(known, earned), remark, motion.medal(medal) if medal else ())

    def merge(self, first: Profile, second: Profile) -> Profile:
        return profile.merge(first, second)

    def awards(self, kept: Profile) -> frozenset[object]:
        return frozenset({*kept.medals, *kept.stages_won, *kept.unlocks, *kept.entries})

    def themes(self, kept: Profile) -> frozenset[str]:
        unlocks = (each.partition("-") for each in kept.unlocks)
        return frozenset(name for kind, _, name in unlocks if kind == "theme")

    def showcase(self, kept: Profile) -> Node:
        return medal_shelf(kept)

    def encode(self, kept: Profile) -> Record:
        return profile.encode(kept)

    def decode(self, record: Record) -> Profile:
        return profile.decode(record)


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
