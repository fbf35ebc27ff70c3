"""Scores as curves, on a square that CSS stretches."""

from collections.abc import Sequence

from shape_arcade.kit.tree import Node, el

_MOST_POINTS = 120


def curve(name: str, scores: Sequence[int], length: int, top: int) -> Node:
    """`length` moves span the width, and `top` points the height."""
    last = len(scores) - 1
    places = [*range(0, last, last // _MOST_POINTS + 1), last]
    points = (
        f"{100 * at / max(length, 1):.1f} {100 - 100 * scores[at] / max(top, 1):.1f}"
        for at in places
    )
    line = "M" + "L".join(points)
    return el(f"g.{name}", el("path.area", d=f"{line}V100z"), el("path.line", d=line))


def chart(*curves: Node) -> Node:
    return el(
        "svg.chart", *curves, viewBox="0 0 100 100", preserveAspectRatio="none", aria_hidden=True
    )
