"""Keeps the document equal to the shell's picture of it."""

from collections.abc import Iterable

from shape_arcade.dom.browser import Element, document, find, loader, window
from shape_arcade.dom.focus import FocusKeeper
from shape_arcade.dom.patch import Patcher
from shape_arcade.kit.screen import Mark
from shape_arcade.kit.themes import SYSTEM_THEME
from shape_arcade.shell.picture import Picture


class Page:
    def __init__(self) -> None:
        self._patcher = Patcher(document.getElementById("app"))
        self._root = document.documentElement
        self._focus = FocusKeeper()
        tints = document.querySelectorAll("meta[name=theme-color]")
        self._system_tints = [(each, each.content) for each in tints]
        self._shown: Picture | None = None
        self._is_busy = False

    def show(self, picture: Picture) -> None:
        if picture is not self._shown:
            self._show(picture)

    def show_busy(self, is_busy: bool) -> None:
        if is_busy != self._is_busy:
            self._is_busy = is_busy
            Element.toggleAttribute(self._root, "data-busy", is_busy)

    def _show(self, picture: Picture) -> None:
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
        if picture.has_best and not (shown and shown.has_best):
            loader.askToPersist()
        if picture.has_much_to_lose and not (shown and shown.has_much_to_lose):
            loader.tellOfRisk()
        self._shown = picture

    def _draw(self, picture: Picture, shown: Picture | None) -> None:
        self._focus.before_drawing()
        if not shown or picture.language != shown.language:
            loader.setLanguage(picture.language)
        self._patcher.patch(shown.tree if shown else None, picture.tree)
        if not shown or picture.look != shown.look:
            loader.wear(*picture.look)
            self._tint_browser(picture.look.theme)
        if not shown or picture.title != shown.title:
            document.title = picture.title
            loader.disguise(picture.is_covered)
        self._focus.after_drawing()

    def _tint_browser(self, theme: str) -> None:
        """A phone's own bars take the page's colour."""
        is_chosen = theme != SYSTEM_THEME.name
        page = is_chosen and window.getComputedStyle(self._root).getPropertyValue("--page")
        for tag, own in self._system_tints:
            tag.content = page or own


def _mark(marks: Iterable[Mark]) -> None:
    for target, name, value in marks:
        Element.setAttribute(find(target), name, value)


def _unmark(marks: Iterable[Mark]) -> None:
    for target, name, _ in marks:
        Element.removeAttribute(find(target), name)
