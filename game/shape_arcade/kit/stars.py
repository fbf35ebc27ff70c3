"""How good a result is, from no stars to three."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, ngettext, number
from shape_arcade.kit.tree import Node, el

MOST_STARS = 3


class Rating(NamedTuple):
    stars: int
    next_star: str = ""  # a sentence that says what one more would take


def rated_by_score(scores: Sequence[int], score: int, mistakes: int | None) -> Rating:
    """`scores` are the least for one star, two and three."""
    stars = sum(score >= least for least in scores)
    if stars == MOST_STARS:
        return Rating(stars)
    sentence = ngettext(
        "The first star takes {score} points.", "{stars} stars take {score} points.", stars + 1
    )
    return Rating(stars, sentence.format(stars=stars + 1, score=number(scores[stars])))


def stars_in_words(stars: int) -> str:
    return _("{stars} of 3 stars").format(stars=stars)


@cache
def star_row(stars: int) -> Node:
    """A picture only."""
    each = (el("i", icons.STAR, data_won=index < stars) for index in range(MOST_STARS))
    return el("span.stars", *each, aria_hidden=True)


def earned_stars(stars: int) -> Node:
    """At the head of a result."""
    label = stars_in_words(stars)
    return el("p.rating", star_row(stars), role="img", aria_label=label, data_stars=stars)
