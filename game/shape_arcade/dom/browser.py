"""The browser's objects. They have no types on this side of the bridge."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

__all__ = ["Js", "JsException", "create_proxy", "document", "listen", "loader", "to_js", "window"]

Js = Any

loader: Js = window.arcadeLoader  # see static/loader/boot.js


def listen(target: Js, kind: str, handler: Callable[[Js], None]) -> None:
    """Bind for the life of the page. A proxy for each element or each drawing would leak."""
    target.addEventListener(kind, create_proxy(handler))


def closest(target: Js, selector: str) -> Js:
    """Events can be aimed at the window or the document too, which have no ancestors."""
    return target.closest(selector) if hasattr(target, "closest") else None
