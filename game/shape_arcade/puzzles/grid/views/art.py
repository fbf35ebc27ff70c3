"""Blocks, medals and power-up icons. A block is a tile, a shape, and its colour's own mark."""

from functools import cache

from shape_arcade.kit.icons import icon
from shape_arcade.kit.outline import rounded
from shape_arcade.kit.tree import Node, el
from shape_arcade.rules.grid.blocks import COLORS, SHAPES, Block

_PLUS = ((36, 17), (64, 17), (64, 36), (83, 36), (83, 64), (64, 64))
_SHAPE_PATHS = {
    "square": rounded(((22, 22), (78, 22), (78, 78), (22, 78)), 8),
    "circle": "M50 18a32 32 0 1 0 0 64a32 32 0 0 0 0-64z",
    "triangle": rounded(((50, 9), (90, 79), (10, 79)), 9),
    "hexagon": rounded(((50, 14), (82, 32), (82, 68), (50, 86), (18, 68), (18, 32)), 5),
    "cross": rounded((*_PLUS, *((100 - x, 100 - y) for x, y in _PLUS)), 5),
}
_MARK_PATHS = {
    "blue": "M40 43h20M40 57h20",
    "red": "M50 46a4 4 0 1 0 0 8a4 4 0 0 0 0-8z",
    "yellow": "M40 56.5v2M60 56.5v2M50 43v2",
    "green": "M39 56l11-12l11 12",
    "purple": "M59 41L41 59",
}
_TILE = rounded(((6, 6), (94, 6), (94, 94), (6, 94)), 19)
_BACKING = el("path.block-glow", d=_TILE), el("path.block-tile", d=_TILE)
_PRISM_POINTS = ((50, 12), (86, 38), (72, 82), (28, 82), (14, 38))


def _prism() -> Node:
    facets = (
        el(
            "path",
            d="M50 51L{} {}L{} {}z".format(*_PRISM_POINTS[index - 1], *point),
            style=f"fill:var(--block-{color})",
        )
        for index, (point, color) in enumerate(
            zip(_PRISM_POINTS, ("purple", "red", "yellow", "green", "blue"), strict=True)
        )
    )
    sparkle = el("path", d="M50 31q3 17 20 20q-17 3-20 20q-3-17-20-20q17-3 20-20", fill="#fff")
    return el("g", *_BACKING, *facets, sparkle, id="block-prism")


_ANCHOR = el(
    "g",
    el("path.anchor-plate", d=_TILE),
    el(
        "path.anchor-sign",
        d="M50 38v38M38 49h24M26 58q4 18 24 18t24-18M50 22a8 8 0 1 0 0 16a8 8 0 0 0 0-16",
    ),
    id="block-anchor",
)

DEFINITIONS = el(
    "svg.definitions",
    el(
        "defs",
        *(
            el("g", *_BACKING, el("path", d=path, fill="currentColor"), id=f"block-{shape}")
            for shape, path in _SHAPE_PATHS.items()
        ),
        *(el("path.block-mark", d=path, id=f"mark-{color}") for color, path in _MARK_PATHS.items()),
        _prism(),
        _ANCHOR,
    ),
    aria_hidden=True,
)


def hue(block: Block) -> str:
    """The name of the token that tints a block."""
    return block.kind if block.color is None else COLORS[block.color]


@cache
def picture(block: Block) -> Node:
    shape = block.kind if block.shape is None else SHAPES[block.shape]
    return el(
        "svg.block",
        el("use", href=f"#block-{shape}"),
        None if block.color is None else el("use", href=f"#mark-{hue(block)}"),
        viewBox="0 0 100 100",
        data_hue=hue(block),
        aria_hidden=True,
    )


@cache
def swatch(color: int) -> Node:
    """A colour and its mark, with no shape."""
    return el(
        "svg.block",
        el("path", d=_TILE, fill="currentColor"),
        el("use", href=f"#mark-{COLORS[color]}", transform="translate(-25 -25) scale(1.5)"),
        viewBox="0 0 100 100",
        data_hue=COLORS[color],
        aria_hidden=True,
    )


POWER_ICONS = {
    "swap": icon("M4 8h15M15.5 4.5L19 8l-3.5 3.5M20 16H5M8.5 12.5L5 16l3.5 3.5"),
    "eraser": icon("M9 19.5L3.5 14L13.5 4l7 7l-8.5 8.5zM8 9.5l7 7M12 19.5h8.5"),
    "wave": icon("M3 9q2.25-4 4.5 0t4.5 0t4.5 0t4.5 0M3 15.5q2.25-4 4.5 0t4.5 0t4.5 0t4.5 0"),
    "rotate": icon("M4.5 11h8.5v8.5H4.5zM10 4.5h3a5.5 5.5 0 0 1 5.5 5.5v3M15.5 10.5l3 3l3-3"),
}
