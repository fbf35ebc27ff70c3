"""Calling back later, with one proxy for each kind of wait."""

import time
from collections import deque
from collections.abc import Callable

from shape_arcade.dom.browser import Js, create_proxy, listen, window

_before_paint: Js = window.requestAnimationFrame
_PORTS: list[Js] = []  # so that none is collected while it listens


class Alarm:
    """One timer, which rings when the longest of the waits asked for is over."""

    def __init__(self, on_ring: Callable[[], None]) -> None:
        self._on_ring = on_ring
        self._listener = create_proxy(self._ring)
        self._timer = 0
        self._due = 0.0

    def postpone(self, wait: int) -> None:
        due = time.monotonic() * 1000 + wait
        if due > self._due:
            self.cancel()
            self._due = due
            self._timer = window.setTimeout(self._listener, wait)

    def start(self, wait: int) -> None:
        """Unless it is running already."""
        if not self._timer:
            self.postpone(wait)

    def cancel(self) -> None:
        if self._timer:
            window.clearTimeout(self._timer)
            self._timer, self._due = 0, 0.0

    def _ring(self) -> None:
        self.cancel()
        self._on_ring()


class TaskQueue:
    """Runs each callback in a task of its own. A hidden tab would slow a timer to one a second."""

    def __init__(self) -> None:
        self._waiting: deque[Callable[[], None]] = deque()
        self._post = _message_to(lambda: self._waiting.popleft()())

    def add(self, callback: Callable[[], None]) -> None:
        self._waiting.append(callback)
        self._post(0)


class AfterPaint:
    """Runs a callback once the next frame is on screen, however often it is asked for till then."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback, self._is_asked = callback, False
        self._post = _message_to(self._on_message)

    def ask(self) -> None:
        if not self._is_asked:
            self._is_asked = True
            _before_paint(self._post)  # and the message that it posts arrives after the paint

    def _on_message(self) -> None:
        self._is_asked = False
        self._callback()


def _message_to(callback: Callable[[], None]) -> Js:
    """A browser function, each call of which runs the callback in a later task."""
    channel = window.MessageChannel.new()
    port = channel.port1
    _PORTS.append(port)
    listen(port, "message", lambda _: callback())
    port.start()
    return channel.port2.postMessage.bind(channel.port2)
