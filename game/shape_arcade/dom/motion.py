"""Performs cues. The browser runs each animation by itself: no Python runs per frame."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache

from shape_arcade.dom.browser import Js, document, to_js, window
from shape_arcade.kit.cues import HELD, Animate, Carry, Cue, Flourish, Focus, Motion, Still
from shape_arcade.kit.tree import el, markup

_ANIMATION_ID = "cue"

# The timers that take flourishes away. Each keeps its element alive until it rings.
_removals: deque[int] = deque(maxlen=64)


Placed = list[tuple[Flourish, str]]


def prepare(cues: Sequence[Cue]) -> Placed:
    """Do what needs the page as it was before the drawing."""
    if any(isinstance(cue, Still) for cue in cues):
        _stop_everything()
    return [(cue, _placement(cue)) for cue in cues if isinstance(cue, Flourish)]


def perform(cues: Sequence[Cue], placed: Placed) -> None:
    for cue in cues:
        match cue:
            case Animate(target, motion, stagger):
                for index, element in enumerate(document.querySelectorAll(target)):
                    timing = _timing(motion.duration, motion.delay + index * stagger)
                    element.animate(_keyframes(motion), timing)
            case Carry((x, y)):
                document.querySelector(HELD).style.translate = f"{x}px {y}px"
            case Focus(target, scrolls) if element := document.querySelector(target):
                element.focus(to_js({"preventScroll": not scrolls}))
    # Last, as measuring and focusing force a layout, which need not include these.
    for flourish, style in placed:
        if style:
            _add(flourish, style)


def _add(flourish: Flourish, style: str) -> None:
    layer = document.getElementById("flourishes")
    layer.insertAdjacentHTML("beforeend", markup(el("div.flourish", flourish.node, style=style)))
    element = layer.lastElementChild
    _removals.append(window.setTimeout(element.remove.bind(element), flourish.lasts))


def _stop_everything() -> None:
    document.getElementById("flourishes").replaceChildren()
    while _removals:
        window.clearTimeout(_removals.pop())
    for animation in document.getAnimations():
        if animation.id == _ANIMATION_ID:
            animation.cancel()


def _placement(cue: Flourish) -> str:
    anchor = document.querySelector(cue.over)
    if not anchor:
        return ""
    box = anchor.getBoundingClientRect()
    left, top, width, height = box.left, box.top, box.width, box.height
    style = f"left:{left}px;top:{top}px;--width:{width}px;--height:{height}px"
    if cue.origin and (origin := document.querySelector(cue.origin)):
        start = origin.getBoundingClientRect()
        across = start.left - left + (start.width - width) / 2
        down = start.top - top + (start.height - height) / 2
        style += f";--from-x:{across}px;--from-y:{down}px"
    return style


@lru_cache(maxsize=256)
def _keyframes(motion: Motion) -> Js:
    return to_js([keyframe._asdict() for keyframe in motion.keyframes])


@lru_cache(maxsize=256)
def _timing(duration: int, delay: int) -> Js:
    return to_js({"id": _ANIMATION_ID, "duration": duration, "delay": delay, "fill": "backwards"})
