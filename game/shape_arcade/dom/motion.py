"""Performs cues. The browser runs each animation by itself: no Python runs per frame."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache

from shape_arcade.dom.browser import Element, Js, Methods, box_of, document, find, to_js, window
from shape_arcade.kit.cues import HELD, Animate, Carry, Cue, Flourish, Focus, Keyframe, Still
from shape_arcade.kit.tree import el, markup

_ANIMATION_ID = "cue"
_UNPAINTED = "data-unpainted"  # its particles are hidden, so that the move's first frame is light

_Function = Methods("Function")
_find_all: Js = document.querySelectorAll
_set_timeout: Js = window.setTimeout

Placed = list[tuple[Flourish, str]]


class Animator:
    def __init__(self, after_paint: Callable[[], None]) -> None:
        self._after_paint = after_paint
        self._layer = document.getElementById("flourishes")
        self._unpainted: list[Js] = []
        # The timers that take flourishes away. Each keeps its element alive until it rings.
        self._removals: deque[int] = deque(maxlen=64)

    def prepare(self, cues: Sequence[Cue]) -> Placed:
        """Do what needs the page as it was before the drawing."""
        if any(isinstance(cue, Still) for cue in cues):
            self._stop_everything()
        return [(cue, _placement(cue)) for cue in cues if isinstance(cue, Flourish)]

    def perform(self, cues: Sequence[Cue], placed: Placed) -> None:
        for cue in cues:
            match cue:
                case Animate():
                    _animate(cue)
                case Carry((x, y)):
                    Element.setAttribute(find(HELD), "style", f"translate:{x}px {y}px")
                case Focus(target, scrolls) if element := find(target):
                    element.focus(to_js({"preventScroll": not scrolls}))
        # Last, as measuring and focusing force a layout, which need not include these.
        for flourish, style in placed:
            if style:
                self._add(flourish, style)

    def release_particles(self) -> None:
        while self._unpainted:
            Element.removeAttribute(self._unpainted.pop(), _UNPAINTED)

    def _add(self, flourish: Flourish, style: str) -> None:
        node = el("div.flourish", flourish.node, style=style, data_unpainted=True)
        Element.insertAdjacentHTML(self._layer, "beforeend", markup(node))
        self._unpainted.append(element := self._layer.lastElementChild)
        removal = _Function.bind(Element.remove, None, element)
        self._removals.append(_set_timeout(removal, flourish.lasts))
        self._after_paint()

    def _stop_everything(self) -> None:
        self._layer.replaceChildren()
        self._unpainted.clear()
        while self._removals:
            window.clearTimeout(self._removals.pop())
        for animation in document.getAnimations():
            if animation.id == _ANIMATION_ID:
                animation.cancel()


def _animate(cue: Animate) -> None:
    motion, elements = cue.motion, _find_all(cue.target)
    keyframes = _keyframes(motion.keyframes)
    for index in range(elements.length):
        timing = _timing(motion.duration, motion.delay + index * cue.stagger)
        Element.animate(elements[index], keyframes, timing)


def _placement(cue: Flourish) -> str:
    anchor = find(cue.over)
    if not anchor:
        return ""
    left, top, width, height = box_of(anchor)
    style = f"left:{left}px;top:{top}px;--width:{width}px;--height:{height}px"
    if cue.origin and (origin := find(cue.origin)):
        start = box_of(origin)
        across = start.left - left + (start.width - width) / 2
        down = start.top - top + (start.height - height) / 2
        style += f";--from-x:{across}px;--from-y:{down}px"
    return style


@lru_cache(maxsize=256)
def _keyframes(keyframes: tuple[Keyframe, ...]) -> Js:
    return to_js([keyframe._asdict() for keyframe in keyframes])


@lru_cache(maxsize=256)
def _timing(duration: int, delay: int) -> Js:
    return to_js({"id": _ANIMATION_ID, "duration": duration, "delay": delay, "fill": "backwards"})
