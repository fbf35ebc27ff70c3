"""Modes, layouts and stages, as data."""

from typing import Literal, NamedTuple

from shape_arcade.rules.interface import Options

Measure = Literal["lines", "clusters", "anchors", "combo", "resonances", "triangles", "level"]


class Goal(NamedTuple):
    measure: Measure
    target: int


class Setup(NamedTuple):
    size: int
    difficulty: int  # at level 1; each level adds one
    quota: tuple[Goal, ...] = ()
    anchors: int = 0
    has_regions: bool = False
    is_fusion: bool = False
    is_zen: bool = False
    triangle_percent: int | None = None  # None deals every shape evenly


STAGES = {
    1: Setup(8, 0, (Goal("lines", 5),)),
    2: Setup(8, 0, (Goal("clusters", 12),)),
    3: Setup(9, 3, (Goal("anchors", 4),), anchors=4),
    4: Setup(8, 6, (Goal("anchors", 8),), anchors=8, has_regions=True),
    5: Setup(9, 6, (Goal("combo", 4),)),
    6: Setup(9, 9, (Goal("lines", 30),), has_regions=True),
    7: Setup(10, 12, (Goal("anchors", 10),), anchors=10),
    8: Setup(8, 6, (Goal("resonances", 4),)),
    9: Setup(9, 9, (Goal("clusters", 20),), is_fusion=True),
    10: Setup(10, 12, (Goal("triangles", 50), Goal("level", 10)), triangle_percent=40),
}

STAGE_UNLOCKS = {
    2: "theme-blueprint",
    4: "layout-regions",
    6: "theme-sunset",
    7: "layout-anchored",
    9: "theme-aurora",
    10: "title-architect",
}

DIFFICULTIES = {8: 6, 9: 9, 10: 12}
REGION_SHAPES = {8: (2, 4), 9: (3, 3)}  # rows and columns; size 10 has none


def setup_for(options: Options) -> Setup:
    if options["mode"] == "challenge":
        return STAGES[int(options["stage"])]
    size = int(options["size"])
    return Setup(
        size,
        DIFFICULTIES[size],
        anchors=size if options["layout"] == "anchored" else 0,
        has_regions=options["layout"] == "regions",
        is_fusion=options["mode"] == "fusion",
        is_zen=options["mode"] == "zen",
    )
