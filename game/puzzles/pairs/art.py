"""The forms, drawn as the blocks and holes of a shape sorter, on a 100-unit square."""

from functools import cache

from game.core.outline import rounded
from game.core.tree import Node, el
from game.puzzles.pairs.layouts import Form

_OUTLINES = {
    Form.ARCH: "M9 51a41 41 0 0 1 82 0v28q0 7-7 7H72q-7 0-7-7V53a15 15 0 0 0-30 0v26q0 7-7 7H16"
    "q-7 0-7-7z",
    Form.DIAMOND: rounded(((50, -1), (92, 48), (50, 97), (8, 48)), 9),
    Form.HEXAGON: rounded(((4, 48), (27, 9), (73, 9), (96, 48), (73, 87), (27, 87)), 8),
    Form.CHEVRON: rounded(((50, 6), (93, 45), (93, 93), (50, 54), (7, 93), (7, 45)), 9),
    Form.CAPSULE: "M27 23h46a25 25 0 0 1 0 50H27a25 25 0 0 1 0-50z",
}

# A stroke of light along each form's upper left edge.
_GLINTS = {
    Form.ARCH: "M20 46a31 31 0 0 1 20-23.5",
    Form.DIAMOND: "M26 43l20-23.5",
    Form.HEXAGON: "M19.5 42l12-20.5q1.2-2 3.5-2h9",
    Form.CHEVRON: "M20 47l25-22.7",
    Form.CAPSULE: "M12.5 45a15 15 0 0 1 14.5-12h13",
}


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
    *(el("clipPath", el("path", d=d), id=f"inside-{form}") for form, d in _OUTLINES.items()),
    aria_hidden=True,
)


def _inside(form: Form, *layers: Node) -> Node:
    return el("g", *layers, clip_path=f"url(#inside-{form})")


@cache
def piece(form: Form) -> Node:
    outline = _OUTLINES[form]
    return el(
        f"svg.form.piece.tint-{form}",
        el("path.side", d=outline, transform="translate(0 5)"),
        el("path.side", d=outline, transform="translate(0 2.5)"),
        el("path.face", d=outline),
        _inside(
            form, el("path.sheen", d=outline, fill="url(#form-sheen)", stroke="url(#form-rim)")
        ),
        el("path.glint", d=_GLINTS[form]),
        viewBox="0 0 100 100",
        aria_hidden=True,
    )


@cache
def silhouette(form: Form) -> Node:
    outline = _OUTLINES[form]
    return el(
        "svg.form.silhouette",
        el("path.lip", d=outline, transform="translate(0 2)"),
        el("path.wall", d=outline),
        _inside(form, el("path.floor", d=outline, transform="translate(0 6)")),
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
