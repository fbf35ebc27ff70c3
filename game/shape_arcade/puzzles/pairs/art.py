"""The forms, drawn as the blocks and holes of a shape sorter, on a 100-unit square."""

from functools import cache, lru_cache

from shape_arcade.kit.tree import Node, el
from shape_arcade.puzzles.pairs.figures import Figure


def _gradient(name: str, *stops: tuple[float, str, float]) -> Node:
    return el(
        "linearGradient",
        *(el("stop", offset=str(at), stop_color=c, stop_opacity=str(a)) for at, c, a in stops),
        id=name,
        x2="0.35",
        y2="1",
    )


DEFINITIONS = el(
    "svg.definitions",
    _gradient("form-sheen", (0, "#fff", 0.34), (0.6, "#fff", 0)),
    _gradient("form-rim", (0, "#fff", 0.6), (0.55, "#fff", 0.1), (1, "#fff", 0.22)),
    el(
        "pattern",
        el("path.ground", d="M0 0h6v6H0z"),
        el("path.stripe", d="M0 0h2.4v6H0z"),
        id="form-stripes",
        width=6,
        height=6,
        patternUnits="userSpaceOnUse",
        patternTransform="rotate(45)",
    ),
    aria_hidden=True,
)

POINTING_HAND = el(
    "svg.pointing-hand",
    el(
        "path",
        d="M9 13V3.8a1.8 1.8 0 0 1 3.6 0V10l6 1.3q2.2.5 1.9 2.7l-.8 5q-.5 3-3.5 3h-4.4"
        "q-1.8 0-2.9-1.4L4 14.8q-1-1.4.3-2.3q1.1-.7 2.2.2L9 15z",
    ),
    viewBox="0 0 24 24",
    aria_hidden=True,
)


def traced(selector: str, figure: Figure, drop: float = 0, **attributes: str) -> Node:
    """The figure's outline, `drop` units lower."""
    transform = f"{f'translate(0 {drop})' if drop else ''} {figure.transform}".strip()
    return el(selector, d=figure.outline, transform=transform or None, **attributes)


def _inside(figure: Figure, layer: Node) -> Node:
    """With a clip of its own, as a form can still be seen landing when its board has gone."""
    clip = el("clipPath", traced("path", figure), id=f"inside-{figure.key}")
    return el("g", clip, el("g", layer, clip_path=f"url(#inside-{figure.key})"))


@lru_cache(maxsize=16)
def piece(figure: Figure) -> Node:
    depth = 5 if figure.glint else 3  # finer forms would lose their notches
    sheen = traced("path.sheen", figure, fill="url(#form-sheen)", stroke="url(#form-rim)")
    return el(
        f"svg.form.piece.tint-{figure.tint}",
        traced("path.side", figure, depth),
        traced("path.side", figure, depth / 2),
        traced("path.face", figure),
        _inside(figure, sheen),
        el("path.glint", d=figure.glint) if figure.glint else None,
        viewBox="0 0 100 100",
        aria_hidden=True,
    )


@lru_cache(maxsize=16)
def silhouette(figure: Figure) -> Node:
    return el(
        "svg.form.silhouette",
        traced("path.lip", figure, 2),
        traced("path.wall", figure),
        _inside(figure, traced("path.floor", figure, 6)),
        viewBox="0 0 100 100",
        aria_hidden=True,
    )


def overlay(hole: Figure, piece_outline: str) -> Node:
    """What lies under just one of two outlines is what the even-odd rule fills."""
    return el(
        "svg.form.comparison",
        el("path.shared", d=hole.outline),
        el("path", d=hole.outline + piece_outline, fill="url(#form-stripes)", fill_rule="evenodd"),
        el("path.hole-edge", d=hole.outline),
        el("path.piece-edge", d=piece_outline),
        viewBox="0 0 100 100",
        aria_hidden=True,
    )


_HEART = "M12 21C6 17 2.5 13 2.5 9A5.2 5.2 0 0 1 12 6a5.2 5.2 0 0 1 9.5 3c0 4-3.5 8-9.5 12z"


@cache
def heart(whole: bool) -> Node:
    """The spare mistake. Once used it is hollow and cracked, so it reads without colour."""
    return el(
        "svg.heart",
        el("path", d=_HEART),
        None if whole else el("path", d="M12 6l-2 4.5l3.5 2.5l-1.5 4"),
        viewBox="0 0 24 24",
        aria_hidden=True,
        data_whole=whole,
    )
