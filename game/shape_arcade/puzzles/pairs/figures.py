"""How the forms of a board look, and what they are called. Outlines lie on a 100-unit square."""

from collections.abc import Mapping
from functools import lru_cache
from math import cos, radians, sin, sqrt
from typing import NamedTuple

from shape_arcade.kit.language import _, cached_words
from shape_arcade.kit.outline import rounded
from shape_arcade.puzzles.pairs import toys, words
from shape_arcade.puzzles.pairs.drafting import Outline
from shape_arcade.puzzles.pairs.families import DESIGNS
from shape_arcade.rules.pairs.families import Variant, variant_named
from shape_arcade.rules.pairs.layouts import Form, Layout

TINTS = ("red", "yellow", "green", "purple", "blue")
_LONGEST_SIDE = 96
_LARGEST_SCALE = 70
_CORNER = 4


class Figure(NamedTuple):
    key: str  # names this very outline in the page
    name: str
    description: str  # it alone tells the form from the others of its board
    tint: str
    outline: str
    glint: str = ""  # a stroke of light along the upper left edge
    transform: str = ""  # of the outline, in SVG's terms


class Figures(NamedTuple):
    """By form. A silhouette differs from its piece only by being turned."""

    pieces: Mapping[str, Figure]
    silhouettes: Mapping[str, Figure]


def _classic(form: Form, tint: str, outline: str, glint: str) -> tuple[str, Figure]:
    return form, Figure(form, words.NAMES[form], words.DESCRIPTIONS[form], tint, outline, glint)


CLASSIC = dict(
    [
        _classic(
            Form.ARCH,
            "red",
            "M9 51a41 41 0 0 1 82 0v28q0 7-7 7H72q-7 0-7-7V53a15 15 0 0 0-30 0v26q0 7-7 7H16"
            "q-7 0-7-7z",
            "M20 46a31 31 0 0 1 20-23.5",
        ),
        _classic(
            Form.DIAMOND,
            "yellow",
            rounded(((50, -1), (92, 48), (50, 97), (8, 48)), 9),
            "M26 43l20-23.5",
        ),
        _classic(
            Form.HEXAGON,
            "green",
            rounded(((4, 48), (27, 9), (73, 9), (96, 48), (73, 87), (27, 87)), 8),
            "M19.5 42l12-20.5q1.2-2 3.5-2h9",
        ),
        _classic(
            Form.CHEVRON,
            "purple",
            rounded(((50, 6), (93, 45), (93, 93), (50, 54), (7, 93), (7, 45)), 9),
            "M20 47l25-22.7",
        ),
        _classic(
            Form.CAPSULE,
            "blue",
            "M27 23h46a25 25 0 0 1 0 50H27a25 25 0 0 1 0-50z",
            "M12.5 45a15 15 0 0 1 14.5-12h13",
        ),
    ]
)


@cached_words(2)
def figures_of(layout: Layout) -> Figures:
    if layout.sources[0] in CLASSIC:
        named = {
            form: each._replace(name=_(each.name), description=_(each.description))
            for form, each in CLASSIC.items()
        }
        return Figures(named, named)
    if layout.sources[0] in words.TOYS:
        familiar = {
            form: Figure(form, _(words.TOYS[form]), "", *toys.look_of(form))
            for form in layout.sources
        }
        return Figures(familiar, familiar)
    return _generated(layout)


def laid_over(layout: Layout, source: str, target: str) -> str:
    """The piece's outline, turned as the silhouette is, with centroid on centroid."""
    if source in CLASSIC:
        return CLASSIC[source].outline
    turn, scale = layout.turns[layout.targets.index(target)], _scale(layout)
    return _outline(_turned(source, turn), scale, _turned(target, turn))


def _generated(layout: Layout) -> Figures:
    """All have one area, and a piece's colour and letter follow its row, so neither is a clue."""
    scale = _scale(layout)
    is_one_family = len({variant_named(form).family for form in layout.sources}) == 1

    def figure(form: str, turn: int) -> Figure:
        row, variant, corners = layout.sources.index(form), variant_named(form), _turned(form, turn)
        return Figure(
            f"{form}-{turn}-{scale}",
            words.variant_name(variant, row if is_one_family else None),
            words.variant_description(variant, turn),
            TINTS[row],
            _outline(corners, scale, corners),
        )

    turned = zip(layout.targets, layout.turns, strict=True)
    return Figures(
        {form: figure(form, 0) for form in layout.sources},
        {form: figure(form, turn) for form, turn in turned},
    )


def _scale(layout: Layout) -> int:
    """The root of the largest area at which every piece and silhouette fits its square."""
    shown = zip(
        layout.sources + layout.targets, (0,) * len(layout.sources) + layout.turns, strict=True
    )
    axes = (axis for each in shown for axis in zip(*_turned(*each), strict=True))
    return min(_LARGEST_SCALE, int(_LONGEST_SIDE / max(max(axis) - min(axis) for axis in axes)))


def _outline(corners: Outline, scale: int, centred: Outline) -> str:
    """Placed so that `centred` would lie in the middle of the square."""
    x, y = ((max(axis) + min(axis)) / 2 for axis in zip(*centred, strict=True))
    placed = [(50 + (across - x) * scale, 48 + (down - y) * scale) for across, down in corners]
    return rounded(placed, _CORNER)


@lru_cache(maxsize=16)
def _turned(form: str, degrees: int) -> Outline:
    along, across = cos(radians(degrees)), sin(radians(degrees))
    return [(x * along - y * across, x * across + y * along) for x, y in _unit(variant_named(form))]


def _unit(variant: Variant) -> Outline:
    """With an area of 1, and its centroid at the origin."""
    drawn = DESIGNS[variant.family].draw(variant.first, variant.second)
    corners = [(-x if variant.is_mirrored else x, y) for x, y in drawn]
    area = across = down = 0.0
    for (x, y), (next_x, next_y) in zip(corners, corners[1:] + corners[:1], strict=True):
        triangle = (x * next_y - next_x * y) / 2
        area += triangle
        across += triangle * (x + next_x) / 3
        down += triangle * (y + next_y) / 3
    side = sqrt(abs(area))
    return [((x - across / area) / side, (y - down / area) / side) for x, y in corners]
