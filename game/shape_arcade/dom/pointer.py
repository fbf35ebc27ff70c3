"""Pointer events become one gesture at a time, and clicks become commands."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from shape_arcade.dom.browser import Js, closest, create_proxy, document, listen, window
from shape_arcade.kit.inputs import Activate, Box, Cancel, Command, Drag, Point, Press, Release
from shape_arcade.shell.messages import Message

_DOUBLE_TAP_MS = 450
_DOUBLE_TAP_REACH = 20


class _Tap(NamedTuple):
    time: float
    at: tuple[float, float]
    owner: Js


class Pointer:
    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        self._active_id: int | None = None
        self._click_trails_gesture = False
        self._last_tap: _Tap | None = None
        # Bound only during a gesture, so that no Python runs while a mouse roams.
        self._move_listener = create_proxy(self._on_move)
        listen(window, "pointerdown", self._on_down)
        listen(window, "pointerup", self._on_up)
        listen(window, "pointercancel", self._on_cancel)
        listen(window, "mousedown", self._on_mouse_down)
        listen(window, "click", self._on_click)
        listen(window, "contextmenu", self._on_context_menu)
        listen(window, "blur", lambda _: self._cancel())
        listen(window, "resize", lambda _: self._cancel())

    def _on_down(self, event: Js) -> None:
        # The same pointer cannot go down twice: its release was lost.
        if event.pointerId == self._active_id:
            self._cancel()
        if self._active_id is not None:
            return
        is_stray = self._is_stray_second_tap(event)
        surface = closest(event.target, "[data-surface]")
        self._click_trails_gesture = is_stray or bool(surface)
        if surface and event.button == 0 and not (event.ctrlKey or is_stray):
            self._active_id = event.pointerId
            _take_keys()
            window.addEventListener("pointermove", self._move_listener)
            zone = closest(event.target, "[data-zone]")
            marked = document.querySelectorAll("[data-landmark]")
            landmarks = {each.dataset.landmark: _box_of(each) for each in marked}
            at, is_touch = Point(event.clientX, event.clientY), event.pointerType == "touch"
            self._send(Press(at, _name_of(zone), _box_of(zone or surface), landmarks, is_touch))

    def _is_stray_second_tap(self, event: Js) -> bool:
        """Whether a double tap's second half has landed on something that its first put there."""
        owner = closest(event.target, "[data-action], [data-surface], [data-dismisses], a")
        first, tap = self._last_tap, _Tap(event.timeStamp, (event.clientX, event.clientY), owner)
        is_second = (
            first
            and tap.time - first.time < _DOUBLE_TAP_MS
            and dist(tap.at, first.at) < _DOUBLE_TAP_REACH
        )
        if first and is_second and first.owner != owner:
            return True
        self._last_tap = tap
        return False

    def _on_move(self, event: Js) -> None:
        if event.pointerId == self._active_id:
            at = Point(event.clientX, event.clientY)
            self._send(Drag(at, _zone_at(at)))

    def _on_up(self, event: Js) -> None:
        if event.pointerId != self._active_id:
            return
        at = Point(event.clientX, event.clientY)
        is_inside = 0 <= at.x < window.innerWidth and 0 <= at.y < window.innerHeight
        self._finish(Release(at, _zone_at(at)) if is_inside else Cancel())

    def _on_cancel(self, event: Js) -> None:
        if event.pointerId == self._active_id:
            self._cancel()

    def _cancel(self) -> None:
        if self._active_id is not None:
            self._finish(Cancel())

    def _finish(self, ending: Release | Cancel) -> None:
        self._active_id = None
        window.removeEventListener("pointermove", self._move_listener)
        self._send(ending)

    def _on_mouse_down(self, event: Js) -> None:
        # A gesture gives no element focus: removing a focused one forces a layout.
        if self._click_trails_gesture:
            event.preventDefault()

    def _on_click(self, event: Js) -> None:
        # The gesture has had its effect, and its click may land on whatever that put there.
        # A click from a key has no count.
        trails_gesture, self._click_trails_gesture = self._click_trails_gesture, False
        if trails_gesture and event.detail:
            return
        if control := closest(event.target, "button[data-action]"):
            self._send(Command(control.dataset.action, control.getAttribute("value") or ""))
        elif backdrop := closest(event.target, "[data-dismisses]"):
            self._send(Command(backdrop.dataset.dismisses))
        elif zone := closest(event.target, "[data-zone]"):
            self._send(Activate(_name_of(zone)))

    def _on_context_menu(self, event: Js) -> None:
        if closest(event.target, "[data-surface]"):
            event.preventDefault()


def _take_keys() -> None:
    """After a press on the board, keys go to the game: not to a button, or a page around ours."""
    window.focus()
    document.activeElement.blur()


def _box_of(element: Js) -> Box:
    box = element.getBoundingClientRect()
    return Box(box.left, box.top, box.width, box.height)


def _zone_at(at: Point) -> str:
    return _name_of(closest(document.elementFromPoint(*at), "[data-zone]"))


def _name_of(zone: Js) -> str:
    return str(zone.dataset.zone) if zone else ""
