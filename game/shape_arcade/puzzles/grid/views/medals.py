"""The medals, and the shelf that shows them."""

from functools import cache

from shape_arcade.kit.language import N_, _
from shape_arcade.kit.modes import Choice
from shape_arcade.kit.outline import rounded
from shape_arcade.kit.tree import Node, el
from shape_arcade.puzzles.grid.profile import Profile

_MEDALS = {
    "bronze": Choice(N_("Bronze Seal"), N_("5,000")),
    "silver": Choice(N_("Silver Seal"), N_("15,000 and a combo of 3")),
    "gold": Choice(N_("Gold Seal"), N_("30,000 before any power-up")),
    "platinum": Choice(N_("Master Platinum"), N_("50,000 and over 100 lines")),
}

# Each seal has its own emblem, so that they differ by more than their metal.
_EMBLEMS = {
    "bronze": rounded(((50, 26), (67, 56), (33, 56)), 4),
    "silver": rounded(((50, 27), (68, 45), (50, 63), (32, 45)), 4),
    "gold": rounded(((50, 26), (66, 35), (66, 55), (50, 64), (34, 55), (34, 35)), 3),
    "platinum": "M50 23q4 18 22 22q-18 4-22 22q-4-18-22-22q18-4 22-22",
}


@cache
def medal(name: str) -> Node:
    return el(
        f"svg.medal.{name}",
        el("path.ribbon", d="M30 66l-8 30l16-7l12 9l12-9l16 7l-8-30z"),
        el("circle.metal", cx=50, cy=45, r=38),
        el("circle.rim", cx=50, cy=45, r=30),
        el("path.emblem", d=_EMBLEMS[name]),
        viewBox="0 0 100 100",
        aria_hidden=True,
    )


def medal_name(name: str) -> str:
    return _(_MEDALS[name].label)


def medal_shelf(profile: Profile) -> Node:
    return el("ul.medals", *(_on_shelf(each, each in profile.medals) for each in _MEDALS))


def _on_shelf(name: str, is_earned: bool) -> Node:
    label, needs = map(_, _MEDALS[name])
    return el(
        "li",
        medal(name),
        el("b", label, aria_hidden=True),
        el("span.unseen", label if is_earned else _("{medal}, not yet earned").format(medal=label)),
        el("small", needs),
        data_earned=is_earned,
    )
