"""The browser's objects. They have no types on this side of the bridge."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

__all__ = [
    "Js",
    "JsException",
    "Listener",
    "create_proxy",
    "document",
    "listen",
    "loader",
    "to_js",
    "window",
]

Js = Any

loader: Js = window.arcadeLoader  # see static/loader/boot.js


def listen(target: Js, kind: str, handler: Callable[[Js], None]) -> None:
    """Bind for the life of the page. A proxy for each element or each drawing would leak."""
    target.addEventListener(kind, create_proxy(handler))


class Listener:
    """One on the window, which can be switched on and off."""

    def __init__(self, kind: str, handler: Callable[[Js], None]) -> None:
        self._kind, self._proxy, self._is_on = kind, create_proxy(handler), False

    def switch(self, is_on: bool) -> None:
        if is_on != self._is_on:
            self._is_on = is_on
            change = window.addEventListener if is_on else window.removeEventListener
            change(self._kind, self._proxy)


def closest(target: Js, selector: str) -> Js:
    """Events can be aimed at the window or the document too, which have no ancestors."""
    return target.closest(selector) if hasattr(target, "closest") else None
