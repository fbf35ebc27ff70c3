"""How each family of Challenge's forms is drawn, and how its variations are spoken."""

from collections.abc import Callable
from typing import NamedTuple

from shape_arcade.kit.language import N_, NP_, _, npgettext
from shape_arcade.puzzles.pairs import drafting
from shape_arcade.puzzles.pairs.drafting import Outline

Variation = Callable[[int], str]  # how each value is spoken, after the word "with"


class Design(NamedTuple):
    name: str
    draw: Callable[[int, int], Outline]
    first: Variation
    second: Variation
    facing: tuple[str, ...] = ()  # as drawn and as mirrored, if those differ


def _named(*phrases: str) -> Variation:
    return lambda value: _(phrases[value - 1])


_RIGHTWARD = N_("facing right"), N_("facing left")
_CUTS = _named(NP_("with", "shallow cuts"), NP_("with", "deep cuts"))

DESIGNS = {
    "key": Design(
        N_("Key"),
        drafting.key,
        _named(
            NP_("with", "a round head"), NP_("with", "a square head"), NP_("with", "a pointed head")
        ),
        lambda n: npgettext("with", "{n} tooth", "{n} teeth", n).format(n=n),
        _RIGHTWARD,
    ),
    "flag": Design(
        N_("Flag"),
        drafting.flag,
        _named(
            NP_("with", "a pointed end"), NP_("with", "a square end"), NP_("with", "a forked end")
        ),
        _named(
            NP_("with", "a narrow cloth"),
            NP_("with", "a middling cloth"),
            NP_("with", "a broad cloth"),
        ),
        _RIGHTWARD,
    ),
    "pinwheel": Design(
        N_("Pinwheel"),
        drafting.pinwheel,
        lambda n: npgettext("with", "{n} blade", "{n} blades", n).format(n=n),
        _named(NP_("with", "a small hub"), NP_("with", "a large hub")),
        (N_("swept clockwise"), N_("swept anticlockwise")),
    ),
    "bolt": Design(
        N_("Bolt"),
        drafting.bolt,
        lambda n: npgettext("with", "{n} stroke", "{n} strokes", n).format(n=n),
        _named(NP_("with", "a thin body"), NP_("with", "a thick body")),
        _RIGHTWARD[::-1],
    ),
    "hook": Design(
        N_("Hook"),
        drafting.hook,
        _named(
            NP_("with", "a short tip"), NP_("with", "a middling tip"), NP_("with", "a long tip")
        ),
        _named(NP_("with", "a plain top"), NP_("with", "a barred top"), NP_("with", "a round top")),
        _RIGHTWARD[::-1],
    ),
    "stairs": Design(
        N_("Stairs"),
        drafting.stairs,
        lambda n: npgettext("with", "{n} step", "{n} steps", n).format(n=n),
        _named(NP_("with", "a steep slope"), NP_("with", "a gentle slope")),
        (N_("rising to the right"), N_("rising to the left")),
    ),
    "boot": Design(
        N_("Boot"),
        drafting.boot,
        _named(
            NP_("with", "a short leg"), NP_("with", "a middling leg"), NP_("with", "a tall leg")
        ),
        _named(NP_("with", "a flat heel"), NP_("with", "a low heel"), NP_("with", "a high heel")),
        _RIGHTWARD,
    ),
    "fish": Design(
        N_("Fish"),
        drafting.fish,
        _named(
            NP_("with", "a small tail"), NP_("with", "a forked tail"), NP_("with", "a fanned tail")
        ),
        _named(NP_("with", "its fin at the back"), NP_("with", "its fin at the front")),
        _RIGHTWARD,
    ),
    "boat": Design(
        N_("Boat"),
        drafting.boat,
        _named(
            NP_("with", "a pointed sail"),
            NP_("with", "a curved sail"),
            NP_("with", "a forked sail"),
        ),
        _named(NP_("with", "a shallow hull"), NP_("with", "a deep hull")),
        _RIGHTWARD,
    ),
    "house": Design(
        N_("House"),
        drafting.house,
        _named(NP_("with", "a low roof"), NP_("with", "a steep roof")),
        _named(
            NP_("with", "its door far from the chimney"),
            NP_("with", "a middle door"),
            NP_("with", "its door under the chimney"),
        ),
        (N_("chimney on the right"), N_("chimney on the left")),
    ),
    "tag": Design(
        N_("Tag"),
        drafting.tag,
        _named(
            NP_("with", "a notch at the front"),
            NP_("with", "a notch at the middle"),
            NP_("with", "a notch at the back"),
        ),
        _named(NP_("with", "a shallow cut"), NP_("with", "a deep cut")),
        _RIGHTWARD[::-1],
    ),
    "star": Design(
        N_("Star"),
        drafting.star,
        lambda n: npgettext("with", "{n} point", "{n} points", n).format(n=n),
        _CUTS,
    ),
    "gear": Design(
        N_("Gear"),
        drafting.gear,
        lambda n: npgettext("with", "{n} tooth", "{n} teeth", n).format(n=n),
        _CUTS,
    ),
    "flower": Design(
        N_("Flower"),
        drafting.flower,
        lambda n: npgettext("with", "{n} petal", "{n} petals", n).format(n=n),
        _CUTS,
    ),
    "crown": Design(
        N_("Crown"),
        drafting.crown,
        lambda n: npgettext("with", "{n} point", "{n} points", n).format(n=n),
        _CUTS,
    ),
    "arrow": Design(
        N_("Arrow"),
        drafting.arrow,
        _named(NP_("with", "a narrow head"), NP_("with", "a wide head")),
        _named(
            NP_("with", "a plain tail"),
            NP_("with", "a feathered tail"),
            NP_("with", "a round tail"),
        ),
    ),
    "tree": Design(
        N_("Tree"),
        drafting.tree,
        lambda n: npgettext("with", "{n} tier", "{n} tiers", n).format(n=n),
        _named(NP_("with", "a thin trunk"), NP_("with", "a stout trunk")),
    ),
}
