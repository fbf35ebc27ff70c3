"""One timer, which rings when the longest of the waits asked for is over."""

from collections.abc import Callable

from shape_arcade.dom.browser import create_proxy, window


class Alarm:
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

    def cancel(self) -> None:
        if self._timer:
            window.clearTimeout(self._timer)
            self._timer, self._due = 0, 0.0

    def _ring(self) -> None:
        self.cancel()
        self._on_ring()
