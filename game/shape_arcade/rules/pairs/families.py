"""The families of Challenge's forms. Their order and variations are part of what a seed means.

Any two forms of a family differ by 6% of their area or more, however they are turned, and forms
of different builds by far more. The tests measure that, so no board needs checking as it is dealt.
"""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from shape_arcade.puzzles.pairs import drafting
from shape_arcade.puzzles.pairs.drafting import Outline

Variation = Mapping[int, str]  # each value, and how it is spoken


class Family(NamedTuple):
    draw: Callable[[int, int], Outline]
    first: Variation
    second: Variation
    facing: tuple[str, ...] = ()  # as drawn and as mirrored, if those differ


class Variant(NamedTuple):
    family: str
    first: int
    second: int
    is_mirrored: bool = False

    @property
    def id(self) -> str:
        return f"{self.family}-{self.first}-{self.second}{'-mirrored' * self.is_mirrored}"


def _named(phrase: str, names: str) -> Variation:
    return {value: phrase.format(name) for value, name in enumerate(names.split(), start=1)}


def _counted(things: str, least: int, most: int) -> Variation:
    return {count: f"{count} {things}" for count in range(least, most + 1)}


def _facing(phrase: str, own: str = "right", mirrored: str = "left") -> tuple[str, ...]:
    return phrase.format(own), phrase.format(mirrored)


_CUTS = _named("{} cuts", "shallow deep")

FAMILIES = {
    "key": Family(
        drafting.key,
        _named("a {} head", "round square pointed"),
        {1: "1 tooth", 2: "2 teeth", 3: "3 teeth"},
        _facing("pointing {}"),
    ),
    "flag": Family(
        drafting.flag,
        _named("a {} end", "pointed square forked"),
        _named("a {} cloth", "narrow middling broad"),
        _facing("flying {}"),
    ),
    "pinwheel": Family(
        drafting.pinwheel,
        _counted("blades", 4, 7),
        _named("a {} hub", "small large"),
        _facing("swept {}", "clockwise", "anticlockwise"),
    ),
    "bolt": Family(
        drafting.bolt,
        _counted("strokes", 2, 4),
        _named("a {} body", "thin thick"),
        _facing("striking {}", "left", "right"),
    ),
    "hook": Family(
        drafting.hook,
        _named("a {} tip", "short middling long"),
        _named("a {} top", "plain barred round"),
        _facing("curling {}", "left", "right"),
    ),
    "stairs": Family(
        drafting.stairs,
        _counted("steps", 2, 4),
        _named("a {} slope", "steep gentle"),
        _facing("rising to the {}"),
    ),
    "boot": Family(
        drafting.boot,
        _named("a {} leg", "short middling tall"),
        _named("a {} heel", "flat low high"),
        _facing("walking {}"),
    ),
    "fish": Family(
        drafting.fish,
        _named("a {} tail", "small forked fanned"),
        _named("its fin at the {}", "back front"),
        _facing("swimming {}"),
    ),
    "boat": Family(
        drafting.boat,
        _named("a {} sail", "pointed curved forked"),
        _named("a {} hull", "shallow deep"),
        _facing("sailing {}"),
    ),
    "house": Family(
        drafting.house,
        _named("a {} roof", "low steep"),
        {1: "its door far from the chimney", 2: "a middle door", 3: "its door under the chimney"},
        _facing("chimney on the {}"),
    ),
    "tag": Family(
        drafting.tag,
        _named("a notch at the {}", "front middle back"),
        _named("a {} cut", "shallow deep"),
        _facing("pointing {}", "left", "right"),
    ),
    "star": Family(drafting.star, _counted("points", 4, 7), _CUTS),
    "gear": Family(drafting.gear, _counted("teeth", 5, 8), _CUTS),
    "flower": Family(drafting.flower, _counted("petals", 4, 7), _CUTS),
    "crown": Family(drafting.crown, _counted("points", 3, 5), _CUTS),
    "arrow": Family(
        drafting.arrow,
        _named("a {} head", "narrow wide"),
        _named("a {} tail", "plain feathered round"),
    ),
    "tree": Family(drafting.tree, _counted("tiers", 2, 4), _named("a {} trunk", "thin stout")),
}

# Round, long, bent, solid and peaked.
BUILDS = (
    ("star", "gear", "flower", "pinwheel"),
    ("key", "bolt", "arrow", "fish"),
    ("hook", "boot", "flag"),
    ("house", "tag", "crown"),
    ("stairs", "boat", "tree"),
)


@cache
def variants_of(name: str) -> tuple[Variant, ...]:
    """None of them mirrored."""
    family = FAMILIES[name]
    return tuple(Variant(name, *values) for values in product(family.first, family.second))


def variant_named(form: str) -> Variant:
    family, first, second, *mirrored = form.split("-")
    return Variant(family, int(first), int(second), bool(mirrored))
