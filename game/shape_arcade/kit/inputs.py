"""What a player does, as plain data.

A view marks its play area with `data-surface`, and the parts that matter with `data-zone=NAME`.
Pointer input names the zone under the pointer, or "" for none. Lengths are CSS pixels.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Press(NamedTuple):
    """Begins a gesture, which ends with one Release or Cancel. Only one runs at a time."""

    at: Point
    zone: str
    box: Box  # the zone's, as it was at the press
    landmarks: Mapping[str, Box] = MappingProxyType({})  # of each `data-landmark=NAME`
    is_touch: bool = False


class Drag(NamedTuple):
    at: Point
    zone: str


class Release(NamedTuple):
    at: Point
    zone: str


class Cancel(NamedTuple):
    """The gesture was taken away: by the system, a panel, or a pointer that left the window."""


class Activate(NamedTuple):
    """A zone was clicked without a pointer: by Enter, Space or assistive technology."""

    zone: str


class Key(NamedTuple):
    """`name` is a digit, a lower-case character, or a lower-case key name such as `arrowup`."""

    name: str
    repeat: bool = False
    zone: str = ""  # the one that has the focus, which a screen reader can move by itself


class Command(NamedTuple):
    """A button's `data-action` and `value`, or the shortcut that stands for it."""

    name: str
    value: str = ""


class Tick(NamedTuple):
    """The wait that the puzzle asked for is over."""


class Settle(NamedTuple):
    """Skip whatever is still to be animated, and show the state as it is."""


class Found(NamedTuple):
    """The search that the puzzle began has ended, with the state as it was."""

    answer: Any


Input = Press | Drag | Release | Cancel | Activate | Key | Command | Tick | Settle | Found
