"""What a player does, as plain data.

A view marks its play area with `data-surface`, and the parts that matter with `data-zone=NAME`.
Pointer input names the zone under the pointer, or "" for none. Lengths are CSS pixels.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from shape_arcade.rules.cells import Cell


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


Landmarks = Mapping[str, Box]  # of each `data-landmark=NAME`


@dataclass(frozen=True)
class Press:
    """Begins a gesture, which ends with one Tap, Drop, Swipe or Cancel. One runs at a time."""

    at: Point
    zone: str
    box: Box  # the zone's, as it was at the press
    landmarks: Landmarks
    is_touch: bool


@dataclass(frozen=True)
class Tap:
    zone: str
    is_mouse: bool


@dataclass(frozen=True)
class Drag:
    at: Point
    zone: str
    landmarks: Landmarks  # as they are now, as the page may have scrolled


@dataclass(frozen=True)
class Drop:
    at: Point
    zone: str
    landmarks: Landmarks


@dataclass(frozen=True)
class Swipe:
    zone: str
    direction: Cell  # one step, down and across


class Cancel:
    """The gesture was called off: by the player, the system, or another pointer."""


@dataclass(frozen=True)
class Hover:
    """A mouse has come over a zone with no button down. See `Screen.wants_hover`."""

    zone: str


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
    repeat: bool = False  # the second half of a double tap


class Tick:
    """The wait that the puzzle asked for is over."""


class Settle:
    """Skip whatever is still to be animated, and show the state as it is."""


@dataclass(frozen=True)
class Found:
    """The search that the puzzle began has ended, with the state as it was."""

    answer: object


Gesture = Press | Tap | Drag | Drop | Swipe | Cancel
Input = Gesture | Hover | Activate | Key | Command | Tick | Settle | Found
