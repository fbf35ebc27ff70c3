"""The families of Challenge's forms. Their order and variations are part of what a seed means.

Any two forms of a family differ by 6% of their area or more, however they are turned, and forms
of different builds by far more. The tests measure that, so no board needs checking as it is dealt.
"""

from functools import cache
from itertools import product
from typing import NamedTuple


class Family(NamedTuple):
    first: range  # the values of its two variations
    second: range
    has_mirror_image: bool = False  # which is another form


class Variant(NamedTuple):
    family: str
    first: int
    second: int
    is_mirrored: bool = False

    @property
    def id(self) -> str:
        return f"{self.family}-{self.first}-{self.second}{'-mirrored' * self.is_mirrored}"


FAMILIES = {
    "key": Family(range(1, 4), range(1, 4), has_mirror_image=True),
    "flag": Family(range(1, 4), range(1, 4), has_mirror_image=True),
    "pinwheel": Family(range(4, 8), range(1, 3), has_mirror_image=True),
    "bolt": Family(range(2, 5), range(1, 3), has_mirror_image=True),
    "hook": Family(range(1, 4), range(1, 4), has_mirror_image=True),
    "stairs": Family(range(2, 5), range(1, 3), has_mirror_image=True),
    "boot": Family(range(1, 4), range(1, 4), has_mirror_image=True),
    "fish": Family(range(1, 4), range(1, 3), has_mirror_image=True),
    "boat": Family(range(1, 4), range(1, 3), has_mirror_image=True),
    "house": Family(range(1, 3), range(1, 4), has_mirror_image=True),
    "tag": Family(range(1, 4), range(1, 3), has_mirror_image=True),
    "star": Family(range(4, 8), range(1, 3)),
    "gear": Family(range(5, 9), range(1, 3)),
    "flower": Family(range(4, 8), range(1, 3)),
    "crown": Family(range(3, 6), range(1, 3)),
    "arrow": Family(range(1, 3), range(1, 4)),
    "tree": Family(range(2, 5), range(1, 3)),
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
