"""What a seed deals for each board of Challenge and Practice, in whole numbers only."""

from collections.abc import Sequence

from shape_arcade.rules.chance import Pcg32, picked, shuffled
from shape_arcade.rules.pairs.families import BUILDS, FAMILIES, Variant, variants_of
from shape_arcade.rules.pairs.layouts import FORMS, Layout

TOYS = (
    "circle", "heart", "star", "moon", "house", "square",
    "triangle", "fish", "tree", "cloud", "flower", "drop",
)  # fmt: skip

FIRST_QUARTER_TURNED = 4
FIRST_FREELY_TURNED = 6
FIRST_ALIKE = 7
FIRST_MIRRORED = 11

_PAIRS = 5
_FIRST_WITH_TWO_MIRRORED = 16
_FIRST_FULL_PRACTICE = 4


def challenge_layout(seed: int, number: int) -> Layout:
    generator = _generator(seed, number)
    forms = FORMS if number == 1 else [each.id for each in _variants(seed, number, generator)]
    layout = _laid_out(seed, forms, generator)
    return layout._replace(turns=tuple(_turn(number, generator) for _ in forms))


def practice_layout(seed: int, number: int) -> Layout:
    generator = _generator(seed, number)
    forms = shuffled(TOYS, generator)[: 3 if number < _FIRST_FULL_PRACTICE else _PAIRS]
    return _laid_out(seed, forms, generator)


def _generator(seed: int, number: int) -> Pcg32:
    """Each board has its own, so a save need only say which board it is on."""
    return Pcg32.seeded(number << 32 | seed)


def _laid_out(seed: int, forms: Sequence[str], generator: Pcg32) -> Layout:
    return Layout(seed, shuffled(forms, generator), shuffled(forms, generator))


def _variants(seed: int, number: int, generator: Pcg32) -> Sequence[Variant]:
    if number < FIRST_ALIKE:
        return [picked(variants_of(picked(build, generator)), generator) for build in BUILDS]
    if number < FIRST_MIRRORED:
        family = _in_turn(list(FAMILIES), seed, number)
        return _alike(family, _PAIRS, _PAIRS + FIRST_MIRRORED - number, generator)
    family = _in_turn(
        [name for name, each in FAMILIES.items() if each.has_mirror_image], seed, number
    )
    count = _PAIRS - (1 if number < _FIRST_WITH_TWO_MIRRORED else 2)
    chosen = _alike(family, count, max(count, 9 + FIRST_MIRRORED - number), generator)
    either_way = [each._replace(is_mirrored=bool(generator.below(2))) for each in chosen]
    twins = [each._replace(is_mirrored=not each.is_mirrored) for each in either_way]
    return (either_way + twins)[:_PAIRS]


def _in_turn(families: Sequence[str], seed: int, number: int) -> str:
    """In one order for the whole run, so that each has a board before any comes back."""
    return shuffled(families, Pcg32.seeded(seed))[number % len(families)]


def _alike(family: str, count: int, among: int, generator: Pcg32) -> Sequence[Variant]:
    """`count` of the `among` variants nearest to a random one. Fewer make a harder board."""
    variants = shuffled(variants_of(family), generator)
    _, first, second, _ = variants[0]
    nearest = sorted(variants, key=lambda each: abs(each.first - first) + abs(each.second - second))
    return shuffled(nearest[:among], generator)[:count]


def _turn(number: int, generator: Pcg32) -> int:
    if number < FIRST_QUARTER_TURNED or FIRST_ALIKE <= number < FIRST_MIRRORED:
        return 0
    if number < FIRST_FREELY_TURNED:
        return 90 * (1 + generator.below(3))
    return 20 + generator.below(321)
