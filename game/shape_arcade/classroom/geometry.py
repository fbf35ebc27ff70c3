"""A lesson's shapes, drawn true on a 100-unit square: no corner is rounded off."""

from functools import lru_cache
from math import cos, hypot, radians, sin

from shape_arcade.kit.outline import rounded
from shape_arcade.puzzles.pairs import toys
from shape_arcade.puzzles.pairs.drafting import Outline, around, polar, symmetric
from shape_arcade.puzzles.pairs.figures import CLASSIC, Figure
from shape_arcade.rules.pairs.lessons.game import Look

_MIDDLE = 50, 48
_RADIUS, _WIDTH = 47, 88  # the most that a turned shape, and an upright one, may have
_USUAL = Look()


def _regular(sides: int) -> Outline:
    """Standing on a side."""
    return [polar(1, 90 + (index + 0.5) * 360 / sides) for index in range(sides)]


def _stretched(corners: Outline) -> tuple[Outline, ...]:
    return corners, [(x * 1.4, y) for x, y in corners], [(x, y * 1.3) for x, y in corners]


def _leaning(base: float, height: float, lean: float) -> Outline:
    return [(lean, 0), (lean + base, 0), (base, height), (0, height)]


def _on_a_corner(width: float) -> Outline:
    return [(0, -1), (width, 0), (0, 1), (-width, 0)]


# Each shape's builds, the usual one first.
POLYGONS: dict[str, tuple[Outline, ...]] = {
    "triangle": (_regular(3), [(0, 0), (4, 3), (0, 3)], [(-2, 0), (5, 4), (0, 4)]),
    "square": (_leaning(1, 1, 0),),
    "rectangle": (_leaning(7, 4, 0), _leaning(3, 1, 0), _leaning(5, 8, 0)),
    "rhombus": (_on_a_corner(0.62), _on_a_corner(2), _leaning(5, 4, 3)),
    "trapezium": (
        [(3, 0), (7, 0), (10, 6), (0, 6)],
        [(0, 0), (5, 0), (10, 6), (0, 6)],
        [(0, 0), (10, 0), (7, 4), (2, 4)],
    ),
    "parallelogram": (_leaning(8, 4, 3), _leaning(9, 3, -3), _leaning(4, 8, 4)),
    "pentagon": _stretched(_regular(5)),
    "hexagon": _stretched(_regular(6)),
    "octagon": _stretched(_regular(8)),
    "star": tuple(around(5, (1, 0), (inner, 0.5)) for inner in (0.382, 0.5, 0.3)),
    "diamond": (_on_a_corner(0.78),),
    "chevron": (symmetric(((0, 0), (10, 8), (10, 18), (0, 10))),),
}
_OVALS = ((47, 29), (47, 21), (30, 46))


def corners_of(shape: str, look: Look) -> Outline:
    """Of a polygon."""
    builds = POLYGONS[shape]
    along, across = cos(radians(look.turn)), sin(radians(look.turn))
    corners = _centred(builds[look.build % len(builds)])
    upright = _WIDTH / 2 / max(max(abs(x), abs(y)) for x, y in corners)
    scale = min(upright, _RADIUS * 1.1 / max(hypot(*each) for each in corners)) * look.size / 100
    turned = _centred([(x * along - y * across, x * across + y * along) for x, y in corners])
    return [(_MIDDLE[0] + x * scale, _MIDDLE[1] + y * scale) for x, y in turned]


@lru_cache(maxsize=64)
def figure_of(shape: str, look: Look = _USUAL, tint: str = "blue") -> Figure:
    key = "-".join(map(str, ("lesson", shape, *look)))
    if shape in POLYGONS:
        return Figure(key, "", "", tint, rounded(corners_of(shape, look), 0))
    x, y = _MIDDLE
    placing = (
        f"translate({x} {y}) rotate({look.turn}) scale({look.size / 100}) translate(-{x} -{y})"
    )
    return Figure(key, "", "", tint, _curved(shape, look.build), transform=placing)


def _curved(shape: str, build: int) -> str:
    if shape == "oval":
        across, down = _OVALS[build]
        half = f"a{across} {down} 0 0 0"
        return f"M{50 - across} 48{half} {2 * across} 0{half} {-2 * across} 0z"
    if shape == "semicircle":
        return "M4 70a46 46 0 0 1 92 0z"
    return CLASSIC[shape].outline if shape in CLASSIC else toys.look_of(shape)[1]


def _centred(corners: Outline) -> Outline:
    middle_x, middle_y = ((max(axis) + min(axis)) / 2 for axis in zip(*corners, strict=True))
    return [(x - middle_x, y - middle_y) for x, y in corners]
