"""The moves that are left, and what the stage still needs."""

from collections.abc import Iterator

from shape_arcade.kit import icons
from shape_arcade.kit.language import NP_, _, cached_words
from shape_arcade.kit.stars import star_row
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import gauge
from shape_arcade.puzzles.match.journey import art, words
from shape_arcade.rules.match.board import SHAPES, SPECIALS
from shape_arcade.rules.match.journey.quest import MADE, TILE, Need
from shape_arcade.rules.match.journey.stages import STAGES
from shape_arcade.rules.match.state import State

_VERBS = {
    MADE: NP_("a goal’s verb, above a count", "Make"),
    TILE: NP_("a goal’s verb, above a count", "Clear"),
    "rock": NP_("a goal’s verb, above a count", "Break"),
    "pearl": NP_("a goal’s verb, above a count", "Drop"),
    **dict.fromkeys(SPECIALS, NP_("a goal’s verb, above a count", "Set off")),
    **dict.fromkeys(SHAPES, NP_("a goal’s verb, above a count", "Collect")),
}


def moves_gauge(state: State, stage: int) -> Node:
    """With the stars that a win on the next move would earn."""
    left = state.moves_left
    stars = STAGES[stage].stars(left if state.is_won else left - 1)
    reading = el(
        "b", str(left), data_moves_left=left, data_low=left <= words.FEW_MOVES and not state.is_won
    )
    return gauge(
        "left", _("Moves left"), el("dd", reading, star_row(stars if left or state.is_won else 0))
    )


@cached_words(4)
def needs_gauge(needs: tuple[Need, ...]) -> Node:
    return gauge("needs", _("Goals:"), el("dd", *chips(needs)))


def chips(needs: tuple[Need, ...]) -> Iterator[Node]:
    """CSS draws the verb and the count, so that they are read out only once, as a sentence."""
    for need in needs:
        yield el(
            "span.need",
            el("span", art.goal_picture(need.goal), aria_hidden=True),
            el("i", data_shows=need.left, data_verb=_(_VERBS[need.goal]), aria_hidden=True)
            if need.left
            else icons.CHECK,
            el("span.unseen", words.need_name(need)),
            key=need.goal,
            title=words.need_name(need),
            data_goal=need.goal,
            data_left=need.left,
        )
