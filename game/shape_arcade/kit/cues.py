"""Motion and other effects, as data for the DOM layer to perform. Targets are CSS selectors.

The tree always shows where things end up. Motion only adds the way there, so any of it can be
skipped or cut short and the picture is still right.
"""

from typing import NamedTuple

from shape_arcade.kit.inputs import Point
from shape_arcade.kit.sounds import Sound
from shape_arcade.kit.tree import Node

HELD = ".held"

EASE_OUT = "cubic-bezier(.2,.8,.3,1)"
SPRING = "cubic-bezier(.3,1.5,.5,1)"


class Keyframe(NamedTuple):
    offset: float
    transform: str = "none"
    opacity: float = 1
    easing: str = "ease-in-out"  # toward the next keyframe


class Motion(NamedTuple):
    keyframes: tuple[Keyframe, ...]
    duration: int
    delay: int = 0


class Animate(NamedTuple):
    """Play a motion on every match of `target`, each `stagger` ms after the one before."""

    target: str
    motion: Motion
    stagger: int = 0


class Flourish(NamedTuple):
    """Lay a passing decoration on the box that `over` had before this drawing.

    The node's own CSS animates it. With `origin`, that CSS can read the offset of the origin's
    centre from `--from-x` and `--from-y`.
    """

    node: Node
    over: str
    lasts: int
    origin: str = ""


class Carry(NamedTuple):
    """Put the screen's held node at a point of the window, without drawing anything again."""

    to: Point


class Focus(NamedTuple):
    target: str
    scrolls: bool = True  # to it, as with large text the page is long


class Still:
    """Stop all motion that earlier cues began."""


class Reload:
    """Load the page again, in its newest release."""


class Install:
    """Have the browser offer to install the site, if it can, and ask it to keep the saves."""


class Download(NamedTuple):
    name: str
    text: str
    media_type: str = "application/json"


class Copy(NamedTuple):
    text: str


class Print:
    """Have the browser offer to print the page."""


class Speak(NamedTuple):
    """With a voice on the device, if there is one. It cuts short what was being said."""

    text: str


class Share(NamedTuple):
    """Share or copy a sentence, with a link to this fragment of the page."""

    text: str
    fragment: str
    how_to_paste: str = ""  # where there can be no link, this and the fragment stand for one


_Drawn = Animate | Flourish | Carry | Focus | Still
Cue = _Drawn | Sound | Speak | Reload | Install | Download | Share | Copy | Print


def _sideways(*percents: int) -> tuple[Keyframe, ...]:
    steps = (0, *percents, 0)
    last = len(steps) - 1
    return tuple(Keyframe(index / last, f"translateX({x}%)") for index, x in enumerate(steps))


SHAKE = Motion(_sideways(-4, 4, -3, 2), 300)
NUDGE = Motion(_sideways(14, -4), 300)
POP = Motion((Keyframe(0), Keyframe(0.35, "scale(1.2)"), Keyframe(1)), 280)
APPEAR = Motion((Keyframe(0, "scale(.7)", 0, SPRING), Keyframe(1)), 260)
JOLT = Motion(
    (Keyframe(0), Keyframe(0.25, "translateY(1%)"), Keyframe(0.6, "translateY(-.5%)"), Keyframe(1)),
    220,
)
