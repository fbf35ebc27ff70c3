"""Tells the gesture recogniser what each pointer on the board does."""

from collections.abc import Callable

from shape_arcade.dom.browser import (
    Element,
    Js,
    Listener,
    box_of,
    closest,
    document,
    listen,
    window,
)
from shape_arcade.dom.clicks import Clicks
from shape_arcade.kit.gestures import Down, Lost, Move, Signal, Up
from shape_arcade.kit.inputs import Hover, Landmarks, Point

_MAIN_BUTTON = 1  # in `buttons`: also a finger, or a pen's tip
_element_at: Js = document.elementFromPoint


class Pointer:
    def __init__(
        self, point: Callable[[Signal], None], send: Callable[[Hover], None], clicks: Clicks
    ) -> None:
        self._point, self._send, self._clicks = point, send, clicks
        self._down: dict[int, Down | Move] = {}  # the last news of each
        # Bound only while they are needed, so that no Python runs while a mouse roams.
        self._moves = Listener("pointermove", self._on_move)
        self.hovers = Listener("pointerover", self._on_over)
        listen(window, "pointerdown", self._on_down)
        listen(window, "pointerup", self._on_up)
        listen(window, "pointercancel", lambda event: self._tell(Lost(event.pointerId)))
        listen(window, "scroll", self._on_scroll)
        listen(window, "contextmenu", _keep_menu_off_board)
        listen(window, "blur", lambda _: self._tell(Lost()))
        listen(window, "resize", lambda _: self._tell(Lost()))
        listen(window.visualViewport, "resize", self._on_zoom)

    def _tell(self, signal: Signal) -> None:
        if isinstance(signal, Down | Move):
            self._down[signal.pointer] = signal
        else:
            lifted = signal.pointer
            self._down = {n: last for n, last in self._down.items() if lifted not in (n, None)}
        self._moves.switch(bool(self._down))
        self._point(signal)

    def _on_down(self, event: Js) -> None:
        surface = closest(event.target, "[data-surface]")
        is_meant = self._clicks.note_press(event, is_gesture=bool(surface))
        if not (surface and is_meant and event.button == 0) or event.ctrlKey:
            self._tell(Lost(event.pointerId))  # in case its last release went missing
            return
        _take_keys()
        zone = closest(event.target, "[data-zone]") or surface
        kind = Element.getAttribute(zone, "data-gesture") or ""
        who = event.pointerId, event.pointerType, event.timeStamp
        self._tell(Down(*who, _point_of(event), _name_of(zone), kind, box_of(zone), _landmarks()))

    def _on_move(self, event: Js) -> None:
        if (pointer := event.pointerId) not in self._down:
            return
        # A second button calls a drag off. With none, the release went missing.
        if event.buttons != _MAIN_BUTTON:
            self._tell(Lost(pointer))
        else:
            at = _point_of(event)
            self._tell(Move(pointer, at, _zone_at(at)))

    def _on_scroll(self, _: Js) -> None:
        for last in list(self._down.values()):
            self._tell(Move(last.pointer, last.at, _zone_at(last.at), _landmarks()))

    def _on_up(self, event: Js) -> None:
        if (pointer := event.pointerId) not in self._down:
            self._clicks.note_release(event)
            return
        at, last = _point_of(event), self._down[pointer]
        if not (0 <= at.x < window.innerWidth and 0 <= at.y < window.innerHeight):
            self._tell(Lost(pointer))
            return
        zone = last.zone if at == last.at else _zone_at(at)  # looking again can force a layout
        self._tell(Up(pointer, event.timeStamp, at, zone))

    def _on_over(self, event: Js) -> None:
        if event.pointerType == "mouse" and not self._down:
            self._send(Hover(_name_of(closest(event.target, "[data-zone]"))))

    def _on_zoom(self, _: Js) -> None:
        self._tell(Lost())
        document.documentElement.toggleAttribute("data-zoomed", window.visualViewport.scale > 1.01)


def _keep_menu_off_board(event: Js) -> None:
    if closest(event.target, "[data-surface]"):
        event.preventDefault()


def _take_keys() -> None:
    """After a press on the board, keys go to the game: not to a button, or a page around ours."""
    if not document.hasFocus():
        window.focus()
    if (active := document.activeElement) != document.body:
        active.blur()


def _point_of(event: Js) -> Point:
    return Point(event.clientX, event.clientY)


def _landmarks() -> Landmarks:
    marked = document.querySelectorAll("[data-landmark]")
    return {each.dataset.landmark: box_of(each) for each in marked}


def _zone_at(at: Point) -> str:
    return _name_of(closest(_element_at(*at), "[data-zone]"))


def _name_of(zone: Js) -> str:
    return (zone and Element.getAttribute(zone, "data-zone")) or ""
