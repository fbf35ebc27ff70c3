"""The browser's history. Each entry holds the run that it last showed.

An open panel has an entry of its own, above that of its game, so that Back closes it. So has
a *detour*: a replay that was opened from within the arcade. A run that begins in a replay
leaves that its entry, so that Back returns to it.
"""

from collections.abc import Callable

from shape_arcade.dom.browser import Js, closest, listen, window
from shape_arcade.kit.inputs import Command
from shape_arcade.shell.messages import Message, Navigate
from shape_arcade.shell.picture import Replay


class History:
    def __init__(self, send: Callable[[Message], None], on_return: Callable[[], None]) -> None:
        self._send, self._on_return = send, on_return
        self.place, self._panel = _current_entry()
        self._below = self.place  # the entry under a panel's
        self._detour_from: Navigate | None = None
        self._is_following_link = self._is_replay = self.is_going_back = False
        # Unlike hashchange, this also tells of Back between two entries with one address.
        listen(window, "popstate", self._on_travel)
        listen(window, "click", self._on_click)

    def show(self, place: Navigate, panel: str, replay: Replay) -> None:
        is_detour, leaves_replay = replay == "detour", self._is_replay and not replay
        self._is_replay = bool(replay)
        if self.is_going_back or (place, panel) == (self.place, self._panel):
            return
        sets_out = is_detour and self._detour_from is None
        # A link or a detour leaves the panel's entry to the place that it leads to.
        leaves_entry = sets_out or (self._is_following_link and place != self._below)
        self._is_following_link = False
        closes_panel = self._panel and not panel and not leaves_entry
        if closes_panel or (place == self._detour_from and not self._panel):
            self.is_going_back = True
            window.history.back()
            return
        write = window.history.replaceState
        if (panel or sets_out or leaves_replay) and not self._panel:
            self._below, write = self.place, window.history.pushState
        if sets_out or not is_detour:
            self._detour_from = self._below if sets_out else None
        self.place, self._panel = place, panel
        write(f"{place.run_id} {panel}".strip(), "", place.fragment)

    def _on_travel(self, _: Js) -> None:
        had_panel, was_going_back = self._panel, self.is_going_back
        (self.place, self._panel), self.is_going_back = _current_entry(), False
        place, panel, self._is_replay = self.place, self._panel, False
        if had_panel and not panel and place == self._below:
            if was_going_back:
                self._on_return()
            else:
                self._send(Command("close"))
        else:
            self._below, self._detour_from = place, None
            self._send(Navigate(place.fragment, place.run_id, panel))

    def _on_click(self, event: Js) -> None:
        link = self._panel and closest(event.target, "a[href^='#']")
        if link and not (
            event.defaultPrevented or event.ctrlKey or event.metaKey or event.shiftKey
        ):
            event.preventDefault()
            self._is_following_link = True
            self._send(Navigate(link.getAttribute("href")))


def _current_entry() -> tuple[Navigate, str]:
    state = window.history.state
    run_id, _, panel = state.partition(" ") if isinstance(state, str) else ("", "", "")
    return Navigate(window.location.hash, run_id), panel
