"""Focus is never lost, when a row vanishes or when a panel opens or closes."""

from shape_arcade.dom.browser import Element, Js, document, find, to_js

_TOP_LAYER = "[data-layer]:not([inert])"
_WITHOUT_SCROLLING = to_js({"preventScroll": True})


def _focus(element: Js) -> None:
    if element:
        element.focus(_WITHOUT_SCROLLING)


class FocusKeeper:
    def __init__(self) -> None:
        self._layer = ""
        self._focused: Js = None
        self._left_behind: dict[str, Js] = {}

    def before_drawing(self) -> None:
        active = document.activeElement
        self._focused = None if active == document.body else active

    def after_drawing(self) -> None:
        top = find(_TOP_LAYER)
        layer, previous = Element.getAttribute(top, "data-layer"), self._layer
        self._layer = layer
        if previous and layer != previous:
            self._left_behind[previous] = self._focused
            self._restore(top, self._left_behind.pop(layer, None))
        elif self._focused and not (
            self._focused == document.activeElement and _usable(self._focused)
        ):
            self._restore(top, self._focused)

    def _restore(self, top: Js, wanted: Js) -> None:
        if wanted and _usable(wanted):
            _focus(wanted)
        else:
            _focus(top.querySelector(":is([data-home], .primary):not(:disabled)"))


def _usable(element: Js) -> bool:
    return bool(element.isConnected and not element.matches(":disabled"))
