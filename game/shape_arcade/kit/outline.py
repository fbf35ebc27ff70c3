"""SVG path data from corner points."""

from collections.abc import Sequence
from math import dist

Corner = tuple[float, float]


def rounded(corners: Sequence[Corner], reach: float) -> str:
    """A closed polygon whose every corner is a curve that begins `reach` before it.

    No curve passes the middle of an edge, so corners set close together make one smooth line.
    """
    curves = []
    for index, corner in enumerate(corners):
        enter = _toward(corner, corners[index - 1], reach)
        leave = _toward(corner, corners[(index + 1) % len(corners)], reach)
        curves.append(f"{_pair(enter)}Q{_pair(corner)} {_pair(leave)}")
    return f"M{'L'.join(curves)}z"


def _toward(start: Corner, end: Corner, length: float) -> Corner:
    share = min(length / dist(start, end), 0.5)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _pair(corner: Corner) -> str:
    return f"{round(corner[0], 1):g} {round(corner[1], 1):g}"
