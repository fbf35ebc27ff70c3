"""Keeps the document equal to the shell's picture of it."""

from game.dom.browser import document, window
from game.dom.focus import FocusKeeper
from game.dom.patch import Patcher
from game.shell.arcade import Picture


class Page:
    def __init__(self) -> None:
        self._patcher = Patcher(document.getElementById("app"))
        self._focus = FocusKeeper()
        self._icon = document.querySelector("link[rel=icon]")
        self._own_icon: str = self._icon.getAttribute("href")
        self._shown: Picture | None = None

    def show(self, picture: Picture) -> None:
        if picture is self._shown:
            return
        shown, self._shown = self._shown, None
        self._focus.before_drawing()
        self._patcher.draw(picture.tree)
        root = document.documentElement
        root.toggleAttribute("data-busy", picture.busy)
        if not shown or (picture.theme, picture.motion) != (shown.theme, shown.motion):
            root.dataset.theme = picture.theme
            root.dataset.motion = picture.motion
        if not shown or picture.title != shown.title:
            document.title = picture.title
            self._icon.setAttribute("href", picture.icon or self._own_icon)
        if not shown or picture.address != shown.address:
            self.name_address(picture.address)
        self._focus.after_drawing()
        self._shown = picture

    def name_address(self, address: str) -> None:
        if window.location.hash != address:
            window.history.replaceState(None, "", address)
