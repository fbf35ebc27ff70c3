"""The browser's objects. They have no types on this side of the bridge."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from shape_arcade.kit.inputs import Box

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


class Methods:
    """A browser class's methods as functions: `Element.remove(node)` does `node.remove()`.

    Looking a method up on an object builds a new proxy each time, which costs more than the call.
    """

    def __init__(self, class_name: str) -> None:
        self._class_name = class_name

    def __getattr__(self, name: str) -> Js:
        method = getattr(getattr(window, self._class_name).prototype, name)
        vars(self)[name] = function = window.Function.prototype.call.bind(method)
        return function


Element, EventTarget = Methods("Element"), Methods("EventTarget")
_TOPS = (window, document)
find: Js = document.querySelector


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
            change = EventTarget.addEventListener if is_on else EventTarget.removeEventListener
            change(window, self._kind, self._proxy)


def closest(target: Js, selector: str) -> Js:
    """Events can be aimed at the window or the document too, which have no ancestors."""
    return Element.closest(target, selector) if target and target not in _TOPS else None


def box_of(element: Js) -> Box:
    box = Element.getBoundingClientRect(element)
    return Box(box.left, box.top, box.width, box.height)
