"""The pearl, the rock and the boulder, on the gems' 100-unit square, and a picture of each goal."""

from functools import cache

from shape_arcade.kit.tree import Node, el
from shape_arcade.puzzles.match.art import picture
from shape_arcade.rules.match.board import SHAPES, Gem
from shape_arcade.rules.match.journey.quest import MADE, TILE

_STONE = "M14 3h66l17 15v66L85 97H17L3 83V15z"
_FACE = "M21 14h54l11 10v53l-8 8H22l-8-9V21z"
_LIT_SIDES = "M14 3h66l17 15l-11 6l-11-10H21l-7 7v55L3 83V15z"


def _stone(name: str, side: str, lit: str, face: str, marks: Node) -> Node:
    return el(
        "g",
        el("path", d=_STONE, fill=side, stroke=side, stroke_width=4),
        el("path", d=_LIT_SIDES, fill=lit),
        el("path", d=_FACE, fill=face),
        marks,
        id=f"gem-{name}",
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def _lines(path: str, colour: str, width: int) -> Node:
    return el("path", d=path, fill="none", stroke=colour, stroke_width=width)


_CRACKS = _lines("M56 4l-9 26l14 16l-13 22l6 28M47 30L26 40M61 46l26 8M48 68l-18 4", "#4a3524", 5)
_BANDS = _lines("M4 36h92M4 64h92M50 5v31M30 36v28M70 36v28M50 64v31", "#272c3a", 5)
_PEARL = el(
    "g",
    el("circle", cx=50, cy=50, r=46, fill="#fff", opacity=".2"),
    el("circle", cx=50, cy=50, r=37, fill="url(#pearl-lustre)"),
    el("ellipse", cx=38, cy=33, rx=11, ry=7, fill="#fff", transform="rotate(-35 38 33)"),
    _lines("M38 53l12 12l12-12", "#5b45e0", 7),
    id="gem-pearl",
    stroke_linejoin="round",
    stroke_linecap="round",
)

DEFINITIONS = el(
    "svg.definitions.of-journey",
    el(
        "defs",
        el(
            "radialGradient",
            el("stop", stop_color="#fff"),
            el("stop", offset=".6", stop_color="#f6e9ff"),
            el("stop", offset=1, stop_color="#a9b4ee"),
            id="pearl-lustre",
            cx=".4",
            cy=".35",
            r=".7",
        ),
        _PEARL,
        _stone("rock", "#7d6148", "#d8bd9b", "#b39573", _CRACKS),
        _stone("boulder", "#434a5e", "#a7b0c6", "#76809a", _BANDS),
        el("rect.tile-face", x=10, y=10, width=80, height=80, rx=16, id=f"gem-{TILE}"),
        el(
            "g",
            el("use", href="#gem-bomb"),
            el("use", href="#gem-cross", transform="translate(22 22) scale(.56)"),
            id=f"gem-{MADE}",
        ),
    ),
    aria_hidden=True,
)


@cache
def goal_picture(goal: str) -> Node:
    if goal in SHAPES:
        return picture(Gem(SHAPES.index(goal)))
    return el("svg", el("use", href=f"#gem-{goal}"), viewBox="0 0 100 100")
