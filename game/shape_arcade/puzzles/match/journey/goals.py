"""The moves that are left, and what the stage still needs."""

from collections.abc import Iterator
from functools import lru_cache

from shape_arcade.kit import icons
from shape_arcade.kit.language import _
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import gauge
from shape_arcade.puzzles.match.journey import art, words
from shape_arcade.rules.match.journey.quest import Need


def moves_gauge(left: int, is_won: bool) -> Node:
    is_low = left <= words.FEW_MOVES and not is_won
    reading = el("dd", str(left), data_moves_left=left, data_low=is_low)
    return gauge("left", _("Moves left"), reading)


@lru_cache(maxsize=4)
def needs_gauge(needs: tuple[Need, ...]) -> Node:
    return gauge("needs", _("Goal"), el("dd", *chips(needs)))


def chips(needs: tuple[Need, ...]) -> Iterator[Node]:
    """The count is drawn by CSS, so that it is read out only once, in words."""
    for need in needs:
        yield el(
            "span.need",
            el("span", art.goal_picture(need.goal), aria_hidden=True),
            el("i", data_shows=need.left, aria_hidden=True) if need.left else icons.CHECK,
            el("span.unseen", words.need_name(need)),
            key=need.goal,
            title=words.need_name(need),
            data_goal=need.goal,
            data_left=need.left,
        )
