"""How each family of Challenge's forms is drawn, and how its variations are spoken."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from shape_arcade.puzzles.pairs import drafting
from shape_arcade.puzzles.pairs.drafting import Outline

Variation = Mapping[int, str]  # each value, and how it is spoken


class Design(NamedTuple):
    draw: Callable[[int, int], Outline]
    first: Variation
    second: Variation
    facing: tuple[str, ...] = ()  # as drawn and as mirrored, if those differ


def _named(phrase: str, names: str) -> Variation:
    return {value: phrase.format(name) for value, name in enumerate(names.split(), start=1)}


def _counted(things: str, least: int, most: int) -> Variation:
    return {count: f"{count} {things}" for count in range(least, most + 1)}


def _facing(phrase: str, own: str = "right", mirrored: str = "left") -> tuple[str, ...]:
    return phrase.format(own), phrase.format(mirrored)


_CUTS = _named("{} cuts", "shallow deep")

DESIGNS = {
    "key": Design(
        drafting.key,
        _named("a {} head", "round square pointed"),
        {1: "1 tooth", 2: "2 teeth", 3: "3 teeth"},
        _facing("pointing {}"),
    ),
    "flag": Design(
        drafting.flag,
        _named("a {} end", "pointed square forked"),
        _named("a {} cloth", "narrow middling broad"),
        _facing("flying {}"),
    ),
    "pinwheel": Design(
        drafting.pinwheel,
        _counted("blades", 4, 7),
        _named("a {} hub", "small large"),
        _facing("swept {}", "clockwise", "anticlockwise"),
    ),
    "bolt": Design(
        drafting.bolt,
        _counted("strokes", 2, 4),
        _named("a {} body", "thin thick"),
        _facing("striking {}", "left", "right"),
    ),
    "hook": Design(
        drafting.hook,
        _named("a {} tip", "short middling long"),
        _named("a {} top", "plain barred round"),
        _facing("curling {}", "left", "right"),
    ),
    "stairs": Design(
        drafting.stairs,
        _counted("steps", 2, 4),
        _named("a {} slope", "steep gentle"),
        _facing("rising to the {}"),
    ),
    "boot": Design(
        drafting.boot,
        _named("a {} leg", "short middling tall"),
        _named("a {} heel", "flat low high"),
        _facing("walking {}"),
    ),
    "fish": Design(
        drafting.fish,
        _named("a {} tail", "small forked fanned"),
        _named("its fin at the {}", "back front"),
        _facing("swimming {}"),
    ),
    "boat": Design(
        drafting.boat,
        _named("a {} sail", "pointed curved forked"),
        _named("a {} hull", "shallow deep"),
        _facing("sailing {}"),
    ),
    "house": Design(
        drafting.house,
        _named("a {} roof", "low steep"),
        {1: "its door far from the chimney", 2: "a middle door", 3: "its door under the chimney"},
        _facing("chimney on the {}"),
    ),
    "tag": Design(
        drafting.tag,
        _named("a notch at the {}", "front middle back"),
        _named("a {} cut", "shallow deep"),
        _facing("pointing {}", "left", "right"),
    ),
    "star": Design(drafting.star, _counted("points", 4, 7), _CUTS),
    "gear": Design(drafting.gear, _counted("teeth", 5, 8), _CUTS),
    "flower": Design(drafting.flower, _counted("petals", 4, 7), _CUTS),
    "crown": Design(drafting.crown, _counted("points", 3, 5), _CUTS),
    "arrow": Design(
        drafting.arrow,
        _named("a {} head", "narrow wide"),
        _named("a {} tail", "plain feathered round"),
    ),
    "tree": Design(drafting.tree, _counted("tiers", 2, 4), _named("a {} trunk", "thin stout")),
}
