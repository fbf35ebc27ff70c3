"""Keeps the document equal to the shell's picture of it."""

from collections.abc import Iterable

from shape_arcade.dom.browser import document, loader, window
from shape_arcade.dom.focus import FocusKeeper
from shape_arcade.dom.patch import Patcher
from shape_arcade.kit.screen import Mark
from shape_arcade.kit.themes import SYSTEM_THEME
from shape_arcade.shell.messages import Navigate
from shape_arcade.shell.picture import Frame, Picture


class Page:
    def __init__(self) -> None:
        self._patcher = Patcher(document.getElementById("app"))
        self._root = document.documentElement
        self._focus = FocusKeeper()
        self._icon = document.querySelector("link[rel=icon]")
        self._own_icon: str = self._icon.getAttribute("href")
        tints = document.querySelectorAll("meta[name=theme-color]")
        self._system_tints = [(each, each.content) for each in tints]
        self._shown: Picture | None = None
        self._place: Navigate | None = None
        self._is_busy = False

    def show(self, frame: Frame) -> None:
        picture = frame.picture
        if picture is not self._shown:
            self._show(picture)
        place = Navigate(picture.address, picture.run_id)
        if place != self._place and not frame.is_loading:
            self._place = place
            window.history.replaceState(place.run_id, "", place.fragment)
        if frame.is_busy != self._is_busy:
            self._is_busy = frame.is_busy
            self._root.toggleAttribute("data-busy", frame.is_busy)

    def forget_address(self) -> None:
        self._place = None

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
        self._shown = picture

    def _draw(self, picture: Picture, shown: Picture | None) -> None:
        self._focus.before_drawing()
        self._patcher.patch(shown.tree if shown else None, picture.tree)
        if not shown or (picture.theme, picture.motion) != (shown.theme, shown.motion):
            loader.wear(picture.theme, picture.motion)
            self._tint_browser(picture.theme)
        if not shown or picture.title != shown.title:
            document.title = picture.title
            self._icon.setAttribute("href", picture.icon or self._own_icon)
        self._focus.after_drawing()

    def _tint_browser(self, theme: str) -> None:
        """A phone's own bars take the page's colour."""
        is_chosen = theme != SYSTEM_THEME.name
        page = is_chosen and window.getComputedStyle(self._root).getPropertyValue("--page")
        for tag, own in self._system_tints:
            tag.content = page or own


def current_place() -> Navigate:
    """Each entry of the history holds the ID of the run that it last showed."""
    run_id = window.history.state
    return Navigate(window.location.hash, run_id if isinstance(run_id, str) else "")


def _mark(marks: Iterable[Mark]) -> None:
    for target, name, value in marks:
        document.querySelector(target).setAttribute(name, value)


def _unmark(marks: Iterable[Mark]) -> None:
    for target, name, _ in marks:
        document.querySelector(target).removeAttribute(name)
