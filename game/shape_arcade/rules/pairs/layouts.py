"""The five forms, and the order in which each seed lays them out."""

from enum import StrEnum
from typing import NamedTuple

from shape_arcade.rules.chance import LARGEST_SEED, Pcg32, shuffled
from shape_arcade.rules.interface import Seed


class Form(StrEnum):
    ARCH = "arch"
    DIAMOND = "diamond"
    HEXAGON = "hexagon"
    CHEVRON = "chevron"
    CAPSULE = "capsule"


FORMS = tuple(Form)


class Layout(NamedTuple):
    seed: Seed
    sources: tuple[str, ...]
    targets: tuple[str, ...]
    turns: tuple[int, ...] = ()  # of each target, in degrees clockwise


DEFAULT = Layout(
    "default", FORMS, (Form.HEXAGON, Form.CAPSULE, Form.DIAMOND, Form.ARCH, Form.CHEVRON)
)


def layout_for(seed: Seed) -> Layout:
    if seed == DEFAULT.seed:
        return DEFAULT
    generator = Pcg32.seeded(int(seed))
    sources = shuffled(FORMS, generator)
    return Layout(seed, sources, shuffled(FORMS, generator))


def layout_after(layout: Layout) -> Layout:
    """The next seed's layout, passing over any that would stand every pair side by side."""
    seed = 0 if layout == DEFAULT else int(layout.seed)
    while True:
        seed = (seed + 1) % (LARGEST_SEED + 1)
        following = layout_for(seed)
        if following.sources != following.targets:
            return following
