"""What a player does, as plain data.

A view marks its play area with `data-surface`, and the parts that matter with `data-zone=NAME`.
Pointer input names the zone under the pointer, or "" for none. Lengths are CSS pixels.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Press:
    """Begins a gesture, which ends with one Release or Cancel. Only one runs at a time."""

    at: Point
    zone: str
    box: Box  # the zone's, as it was at the press
    landmarks: Mapping[str, Box] = field(default_factory=dict)  # of each `data-landmark=NAME`
    is_touch: bool = False


@dataclass(frozen=True)
class Drag:
    at: Point
    zone: str


@dataclass(frozen=True)
class Release:
    at: Point
    zone: str


class Cancel:
    """The gesture was taken away: by the system, a panel, or a pointer that left the window."""


@dataclass(frozen=True)
class Activate:
    """A zone was clicked without a pointer: by Enter, Space or assistive technology."""

    zone: str


@dataclass(frozen=True)
class Key:
    """`name` is a digit, a lower-case character, or a lower-case key name such as `arrowup`."""

    name: str
    repeat: bool = False
    zone: str = ""  # the one that has the focus, which a screen reader can move by itself


@dataclass(frozen=True)
class Command:
    """A button's `data-action` and `value`, or the shortcut that stands for it."""

    name: str
    value: str = ""


class Tick:
    """The wait that the puzzle asked for is over."""


class Settle:
    """Skip whatever is still to be animated, and show the state as it is."""


@dataclass(frozen=True)
class Found:
    """The search that the puzzle began has ended, with the state as it was."""

    answer: object


Input = Press | Drag | Release | Cancel | Activate | Key | Command | Tick | Settle | Found
