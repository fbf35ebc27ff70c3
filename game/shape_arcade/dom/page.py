"""Keeps the document equal to the shell's picture of it."""

from collections.abc import Iterable

from shape_arcade.dom.browser import document, window
from shape_arcade.dom.focus import FocusKeeper
from shape_arcade.dom.patch import patch
from shape_arcade.kit.puzzle import Mark
from shape_arcade.shell.arcade import Picture


class Page:
    def __init__(self) -> None:
        self._container = document.getElementById("app")
        self._root = document.documentElement
        self._focus = FocusKeeper()
        self._icon = document.querySelector("link[rel=icon]")
        self._own_icon: str = self._icon.getAttribute("href")
        tints = document.querySelectorAll("meta[name=theme-color]")
        self._system_tints = [(each, each.content) for each in tints]
        self._shown: Picture | None = None

    def show(self, picture: Picture) -> None:
        if picture is self._shown:
            return
        # Forgotten until the work is whole, so that the picture after a failure starts afresh.
        shown, self._shown = self._shown, None
        old_marks = shown.marks if shown else frozenset()
        if shown and picture.tree is shown.tree:
            _unmark(old_marks - picture.marks)
            _mark(picture.marks - old_marks)
        else:
            _unmark(old_marks)
            self._draw(picture, shown)
            _mark(picture.marks)
        if not shown or picture.busy != shown.busy:
            self._root.toggleAttribute("data-busy", picture.busy)
        self._shown = picture

    def _draw(self, picture: Picture, shown: Picture | None) -> None:
        self._focus.before_drawing()
        patch(self._container, shown.tree if shown else None, picture.tree)
        root = self._root
        if not shown or (picture.theme, picture.motion) != (shown.theme, shown.motion):
            root.dataset.theme = picture.theme
            root.dataset.motion = picture.motion
            self._tint_browser(picture.theme)
        if not shown or picture.title != shown.title:
            document.title = picture.title
            self._icon.setAttribute("href", picture.icon or self._own_icon)
        if not shown or picture.address != shown.address:
            self.name_address(picture.address)
        self._focus.after_drawing()

    def _tint_browser(self, theme: str) -> None:
        """A phone's own bars take the page's colour."""
        page = theme != "system" and window.getComputedStyle(self._root).getPropertyValue("--page")
        for tag, own in self._system_tints:
            tag.content = page or own

    def name_address(self, address: str) -> None:
        if window.location.hash != address:
            window.history.replaceState(None, "", address)


def _mark(marks: Iterable[Mark]) -> None:
    for target, name, value in marks:
        document.querySelector(target).setAttribute(name, value)


def _unmark(marks: Iterable[Mark]) -> None:
    for target, name, _ in marks:
        document.querySelector(target).removeAttribute(name)
