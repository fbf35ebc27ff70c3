"""A word over the board for a large clear, and a ribbon for a new best."""

from shape_arcade.kit.cues import Flourish
from shape_arcade.kit.language import N_, _
from shape_arcade.kit.tree import el
from shape_arcade.kit.widgets import sparks

_WORDS = (N_("Great!"), N_("Amazing!"), N_("Spectacular!"))


def praise(level: int, board: str) -> Flourish:
    """`level` counts from 1, and each is larger than the one before."""
    level = min(level, len(_WORDS))
    word = el("div", sparks(8 * level), el("b", _(_WORDS[level - 1])))
    return Flourish(el("div.praise", word, style=f"--level:{level}"), board, 1000)


def best_ribbon() -> Flourish:
    return Flourish(el("div.ribbon", el("b", _("New best!"))), ".stage", 1800)
