"""Six cut gems and the specials' marks, each defined once on a 100-unit square."""

from collections.abc import Sequence
from functools import cache
from math import cos, hypot, radians, sin

from shape_arcade.kit.outline import Corner, rounded
from shape_arcade.kit.tree import Node, el
from shape_arcade.rules.match.board import COLORS, SHAPES, Gem

_LIGHT = (-0.55, -0.83)  # from the upper left


def _ring(radii: Sequence[float], count: int, turn: float, middle: float) -> list[Corner]:
    angles = (radians(turn + 360 * index / count) for index in range(count))
    return [
        (50 + radius * sin(angle), middle - radius * cos(angle))
        for angle, radius in zip(angles, list(radii) * count, strict=False)
    ]


# Corners run clockwise. The sizes are chosen so that all six look equally large.
_CORNERS: dict[str, Sequence[Corner]] = {
    "square": ((14, 14), (86, 14), (86, 86), (14, 86)),
    "diamond": ((50, 1), (92, 50), (50, 99), (8, 50)),
    "pentagon": _ring((46,), 5, 0, 53),
    "octagon": _ring((43,), 8, 22.5, 50),
    "triangle": ((50, 4), (98, 88), (2, 88)),
    "star": _ring((52, 25.5), 10, 0, 53),
}


def _polygon(corners: Sequence[Corner]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "z"


def _facet(corners: Sequence[Corner]) -> Node:
    """A side of the gem, lit or shaded by how far its outer edge faces the light."""
    (x, y), (next_x, next_y) = corners[:2]
    facing = ((next_y - y) * _LIGHT[0] - (next_x - x) * _LIGHT[1]) / hypot(next_x - x, next_y - y)
    fill, opacity = ("#fff", facing * 0.55) if facing > 0 else ("#1c0638", facing * -0.36)
    return el("path", d=_polygon(corners), fill=fill, opacity=f"{opacity:.2f}")


def _cut_gem(shape: str, color: str) -> tuple[Node, Node]:
    corners = _CORNERS[shape]
    middle_y = sum(y for _, y in corners) / len(corners)
    scale = 0.42 if shape == "star" else 0.56
    table = [(50 + (x - 50) * scale, middle_y + (y - middle_y) * scale) for x, y in corners]
    outline = rounded(corners, 7)
    facets = (
        _facet((corners[index - 1], corners[index], table[index], table[index - 1]))
        for index in range(len(corners))
    )
    glint_x, glint_y = min(table, key=lambda corner: corner[0] + corner[1] * 1.2)
    gem = el(
        "g",
        el("path", d=outline, fill="#0a0420", opacity=".3", transform="translate(0 3.5)"),
        el("path", d=outline, style=f"fill:var(--gem-{color})"),
        el("g", *facets, clip_path=f"url(#cut-{shape})"),
        el("path.table-facet", d=_polygon(table), fill="url(#gem-sheen)"),
        el("path.twinkle", d=f"M{glint_x:.1f} {glint_y - 8:.1f}q1 7 8 8q-7 1-8 8q-1-7-8-8q7-1 8-8"),
        id=f"gem-{shape}",
    )
    return el("clipPath", el("path", d=outline), id=f"cut-{shape}"), gem


def _hypercube() -> Node:
    """A cube within a cube, with a face in each gem's colour."""
    outer, inner = _ring((47,), 6, 0, 50), _ring((25,), 6, 0, 50)
    faces = (
        el(
            "path",
            d=_polygon((outer[index - 1], outer[index], inner[index], inner[index - 1])),
            style=f"fill:var(--gem-{color})",
        )
        for index, color in enumerate(("pink", "red", "orange", "yellow", "green", "blue"))
    )
    core = (
        el(
            "path",
            d=_polygon(((50, 50), inner[index - 1], inner[index], inner[index + 1])),
            fill=fill,
        )
        for index, fill in ((0, "#fff"), (2, "#8d7fe0"), (4, "#cdc4ff"))
    )
    return el("g.hypercube", *faces, *core, id="gem-hypercube")


_BOMB_SHELL = el(
    "g",
    el("path.bomb-flame", d=rounded(_ring((53, 42), 24, 0, 50), 2)),
    el("circle.bomb-shell", cx=50, cy=50, r=39),
    el("path.bomb-flame", d=rounded(_ring((15, 6), 8, 0, 50), 1)),  # seen where it holds no gem
    id="gem-bomb",
)
_CROSS_FLARE = el(
    "g",
    el("circle.cross-halo", cx=50, cy=50, r=41),
    el("path.cross-flare", d=rounded(_ring((60, 24), 8, 0, 50), 2)),
    id="gem-cross",
)

DEFINITIONS = el(
    "svg.definitions",
    el(
        "defs",
        el(
            "linearGradient",
            el("stop", stop_color="#fff", stop_opacity=".5"),
            el("stop", offset=".75", stop_color="#fff", stop_opacity=".04"),
            id="gem-sheen",
            x2=".7",
            y2=1,
        ),
        *(part for look in zip(SHAPES, COLORS, strict=True) for part in _cut_gem(*look)),
        _hypercube(),
        _BOMB_SHELL,
        _CROSS_FLARE,
    ),
    aria_hidden=True,
)


@cache
def picture(gem: Gem) -> Node:
    shape = gem.power if gem.kind is None else SHAPES[gem.kind]
    is_mounted = gem.power in ("bomb", "cross")
    shrunk = "translate(16 16) scale(.68)" if is_mounted else None
    return el(
        "svg",
        el("use.mount", href=f"#gem-{gem.power}") if is_mounted else None,
        el("use", href=f"#gem-{shape}", transform=shrunk),
        viewBox="0 0 100 100",
    )


def tint(gem: Gem) -> str:
    return "--tint:#fff" if gem.kind is None else f"--tint:var(--gem-{COLORS[gem.kind]})"
