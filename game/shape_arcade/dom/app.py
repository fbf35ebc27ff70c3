"""Joins the shell to the browser."""

import gc
import time
import traceback
from collections.abc import Sequence
from datetime import date
from math import ceil

from shape_arcade.dom.alarm import AfterPaint, Alarm, TaskQueue
from shape_arcade.dom.browser import Js, document, listen, loader, window
from shape_arcade.dom.clicks import Clicks
from shape_arcade.dom.database import IndexedDatabase
from shape_arcade.dom.history import History
from shape_arcade.dom.keyboard import bind_keyboard
from shape_arcade.dom.languages import site_languages
from shape_arcade.dom.motion import Animator
from shape_arcade.dom.page import Page
from shape_arcade.dom.pointer import Pointer
from shape_arcade.dom.speaker import Speaker
from shape_arcade.dom.transfer import Transfer, site_address
from shape_arcade.kit.inputs import Tick
from shape_arcade.kit.listing import Listing
from shape_arcade.kit.sounds import Mix
from shape_arcade.shell.arcade import Arcade, Host
from shape_arcade.shell.messages import Interrupt, Message, Navigate, News, Refresh
from shape_arcade.shell.model import World
from shape_arcade.shell.picture import Frame

_RETRY_MS = 1000
_HOUR_MS = 3_600_000


def run(listings: Sequence[Listing]) -> None:
    stillness = window.matchMedia("(prefers-reduced-motion: reduce)")
    clocks = _now, _today, lambda: ceil(_until_midnight() / _HOUR_MS)
    world = World(listings, _fresh_seed, _fresh_id, *clocks, lambda: bool(stillness.matches))
    _App(world._replace(site=site_address(), languages=site_languages()))


def _now() -> int:
    return time.time_ns() // 1_000_000


def _today() -> str:
    return date.today().isoformat()


def _until_midnight() -> int:
    return int(window.Date.new().setHours(24, 0, 1) - window.Date.now())


def _fresh_seed() -> int:
    return int(window.crypto.getRandomValues(window.Uint32Array.new(1))[0])


def _fresh_id() -> str:
    return f"{_fresh_seed():08x}{_fresh_seed():08x}"


class _App:
    _frame: Frame

    def __init__(self, world: World) -> None:
        self._is_ready = False
        self._is_hidden = bool(document.hidden)
        self._page = Page()
        after_paint = AfterPaint(self._after_paint).ask
        self._animator, self._speaker = Animator(after_paint), Speaker(after_paint)
        self._retry = Alarm(self._on_retry)
        database = IndexedDatabase(self._on_other_tab)
        self._arcade = Arcade(world, Host(database, self._show, TaskQueue().add, self._on_error))
        self._send = self._arcade.send
        self._pointer = Pointer(
            self._arcade.point, self._send, Clicks(self._on_click, self._arcade.gestures)
        )
        self._transfer = Transfer(self._send)
        self._alarm = Alarm(lambda: self._send(Tick()))
        self._midnight = Alarm(self._on_midnight)
        self._midnight.postpone(_until_midnight())
        self._history = History(self._send, self._show_place)
        listen(window, "arcade:connected", lambda _: self._on_other_tab())
        listen(window, "arcade:news", lambda event: self._send(News(event.detail)))
        listen(window, "pagehide", lambda _: self._on_retry())
        listen(document, "visibilitychange", self._on_visibility)
        self._arcade.start(self._history.place, loader.isCovered)

    def _show(self, frame: Frame) -> None:
        placed = self._animator.prepare(frame.cues)
        self._frame = frame
        self._page.show(frame.picture)
        self._show_place()
        self._pointer.hovers.switch(frame.picture.wants_hover)
        self._animator.perform(frame.cues, placed)
        self._transfer.perform(frame.cues)
        self._speaker.perform(Mix() if self._is_hidden else frame.picture.mix, frame.cues)
        if not frame.is_animating:
            self._alarm.cancel()
        elif frame.wait:
            self._alarm.postpone(frame.wait)
        if frame.picture.is_unsaved:
            self._retry.start(_RETRY_MS)
        if not self._is_ready:
            self._become_ready()

    def _after_paint(self) -> None:
        self._animator.release_particles()
        self._speaker.catch_up()

    def _show_place(self) -> None:
        frame, picture = self._frame, self._frame.picture
        if not frame.is_loading:
            place = Navigate(picture.address, picture.run_id)
            self._history.show(place, picture.history_panel, picture.history_replay)
        self._page.show_busy(frame.is_busy or self._history.is_going_back)

    def _become_ready(self) -> None:
        self._is_ready = True
        bind_keyboard(self._arcade.key_for, self._send)
        gc.freeze()  # what start-up made stays for good, so collections need not visit it
        gc.enable()
        document.documentElement.setAttribute("data-ready", "")
        loader.ready()

    def _on_click(self, message: Message) -> None:
        if self._is_ready:  # until then, the loader answers the Boss Key
            self._send(message)

    def _on_error(self, error: Exception) -> None:
        report = "".join(traceback.format_exception(error))
        window.console.error(report)
        loader.fail(report)  # which does nothing once the game is ready

    def _on_retry(self) -> None:
        if self._arcade.retry_saving():
            self._retry.start(_RETRY_MS)

    def _on_other_tab(self) -> None:
        if not self._is_hidden:  # a hidden tab catches up when it is shown
            self._send(Refresh())

    def _on_midnight(self) -> None:
        self._send(Refresh())
        self._midnight.postpone(_until_midnight())

    def _on_visibility(self, _: Js) -> None:
        self._is_hidden = bool(document.hidden)
        self._on_retry()
        self._send(Interrupt() if self._is_hidden else Refresh())
