"""Clicks and fields become commands, unless they are a slip or only trail a gesture."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from shape_arcade.dom.browser import Js, closest, listen, to_js, window
from shape_arcade.kit.gestures import QUICK_TAP_MS, TAP_TRAVEL, Recogniser
from shape_arcade.kit.inputs import Activate, Command, Point
from shape_arcade.shell.messages import Message

_DOUBLE_TAP_MS = 450
_DOUBLE_TAP_REACH = 20
_PRESSABLE = "[data-action], [data-surface], [data-dismisses], a, button"
_AS_A_TAP = to_js({"bubbles": True, "cancelable": True, "detail": 1})


class _Press(NamedTuple):
    time: float
    at: Point
    target: Js

    def is_followed_by(self, other: "_Press", within: float, reach: float) -> bool:
        return other.time - self.time < within and dist(self.at, other.at) < reach


def _press_of(event: Js) -> _Press:
    at = Point(event.clientX, event.clientY)
    return _Press(event.timeStamp, at, closest(event.target, _PRESSABLE))


class Clicks:
    def __init__(self, send: Callable[[Message], None], gestures: Recogniser) -> None:
        self._send, self._gestures = send, gestures
        self._last: _Press | None = None
        self._is_double = False
        self._is_stray = False  # until its click
        self._is_spent = False  # the last press has had its effect, or is to have none
        listen(window, "mousedown", self._on_mouse_down)
        listen(window, "click", self._on_click)
        listen(window, "input", self._on_input)

    def note_press(self, event: Js, is_gesture: bool) -> bool:
        """False for a double tap's second half, on something that its first put there."""
        first, press = self._last, _press_of(event)
        self._is_double = bool(
            first and first.is_followed_by(press, _DOUBLE_TAP_MS, _DOUBLE_TAP_REACH)
        )
        is_stray = bool(first and self._is_double and first.target != press.target)
        is_brush = self._gestures.is_engaged and not closest(event.target, "[data-urgent]")
        self._is_spent = is_stray or is_gesture or is_brush
        self._is_stray = is_stray
        if not is_stray:
            self._last = press
        return not is_stray

    def note_release(self, event: Js) -> None:
        """Browsers give no click to a finger while another is down."""
        press, release = self._last, _press_of(event)
        if event.isPrimary or self._is_spent or not (press and press.target):
            return
        is_tap = press.is_followed_by(release, QUICK_TAP_MS, TAP_TRAVEL)
        if is_tap and press.target == release.target:
            press.target.dispatchEvent(window.MouseEvent.new("click", _AS_A_TAP))
            self._is_spent = True

    def _on_mouse_down(self, event: Js) -> None:
        # A gesture gives no element focus: removing a focused one forces a layout.
        if self._is_spent:
            event.preventDefault()

    def _on_input(self, event: Js) -> None:
        field = event.target
        is_slip = field.type == "range" and self._is_stray
        if field.type in ("range", "text") and field.hasAttribute("data-action") and not is_slip:
            self._send(Command(field.dataset.action, field.value))

    def _on_click(self, event: Js) -> None:
        self._is_stray = False
        is_by_pointer = event.detail > 0  # a click from a key has no count
        if is_by_pointer and self._is_spent:
            self._is_spent = False
            event.preventDefault()
        elif control := closest(event.target, "button[data-action]"):
            value = control.getAttribute("value") or ""
            self._send(Command(control.dataset.action, value, is_by_pointer and self._is_double))
        elif backdrop := closest(event.target, "[data-dismisses]"):
            self._send(Command(backdrop.dataset.dismisses))
        elif zone := closest(event.target, "[data-zone]:not(a)"):
            self._send(Activate(zone.dataset.zone))
