"""Calling back later, with one proxy for each kind of wait."""

from collections import deque
from collections.abc import Callable

from shape_arcade.dom.browser import create_proxy, listen, window


class Alarm:
    """One timer, which rings when the longest of the waits asked for is over."""

    def __init__(self, on_ring: Callable[[], None]) -> None:
        self._on_ring = on_ring
        self._listener = create_proxy(self._ring)
        self._timer = 0
        self._due = 0.0

    def postpone(self, wait: int) -> None:
        due = window.performance.now() + wait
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
        channel = window.MessageChannel.new()
        self._ports = channel.port1, channel.port2
        listen(self._ports[0], "message", lambda _: self._waiting.popleft()())
        self._ports[0].start()

    def add(self, callback: Callable[[], None]) -> None:
        self._waiting.append(callback)
        self._ports[1].postMessage(0)
