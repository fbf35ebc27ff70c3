"""Joins the shell to the browser."""

import gc
import traceback
from collections.abc import Sequence

from shape_arcade.dom import motion
from shape_arcade.dom.alarm import Alarm
from shape_arcade.dom.browser import Js, document, listen, window
from shape_arcade.dom.database import LocalStorage
from shape_arcade.dom.keyboard import bind_keyboard
from shape_arcade.dom.page import Page
from shape_arcade.dom.pointer import Pointer
from shape_arcade.dom.speaker import Speaker
from shape_arcade.dom.transfer import Transfer
from shape_arcade.kit.inputs import Tick
from shape_arcade.kit.puzzle import Listing
from shape_arcade.kit.sounds import Mix
from shape_arcade.shell.arcade import Arcade, Frame
from shape_arcade.shell.model import (
    Interrupt,
    Message,
    Navigate,
    News,
    StorageChanged,
    Think,
    World,
)
from shape_arcade.shell.storage.rows import Saves


def run(listings: Sequence[Listing]) -> None:
    stillness = window.matchMedia("(prefers-reduced-motion: reduce)")
    saves = Saves(LocalStorage())
    world = World(listings, saves, _fresh_seed, _now, _today, lambda: bool(stillness.matches))
    _App(Arcade(world, window.location.hash))
    gc.freeze()  # all that start-up made stays for good, so collections in play need not visit it
    document.getElementById("app").removeAttribute("inert")
    document.documentElement.setAttribute("data-ready", "")


def _now() -> int:
    return int(window.Date.now())


def _today() -> str:
    date = window.Date.new()
    return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"


def _until_midnight() -> int:
    return int(window.Date.new().setHours(24, 0, 1) - window.Date.now())


def _fresh_seed() -> int:
    return int(window.crypto.getRandomValues(window.Uint32Array.new(1))[0])


class _App:
    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._page = Page()
        self._alarm = Alarm(lambda: self._send(Tick()))
        self._thinker = Alarm(lambda: self._send(Think()))
        self._midnight = Alarm(self._on_midnight)
        self._midnight.postpone(_until_midnight())
        self._is_hidden = bool(document.hidden)
        self._speaker = Speaker()
        self._transfer = Transfer(self._send)
        self._play(Frame(arcade.picture))
        Pointer(self._send)
        bind_keyboard(arcade.key_for, self._send)
        listen(window, "hashchange", self._on_address)
        listen(window, "storage", lambda _: self._send(StorageChanged()))
        listen(window, "arcade:news", lambda event: self._send(News(event.detail)))
        listen(document, "visibilitychange", self._on_visibility)

    def _send(self, message: Message) -> None:
        try:
            self._play(self._arcade.handle(message))
        except Exception as error:
            window.console.error(traceback.format_exc())
            self._play(self._arcade.recover(error))

    def _play(self, frame: Frame) -> None:
        placed = motion.prepare(frame.cues)
        self._page.show(frame.picture)
        motion.perform(frame.cues, placed)
        self._transfer.perform(frame.cues)
        self._speaker.perform(Mix() if self._is_hidden else frame.picture.mix, frame.cues)
        if frame.picture.is_searching:
            self._thinker.postpone(0)
        if not frame.picture.busy:
            self._alarm.cancel()
        elif frame.wait:
            self._alarm.postpone(frame.wait)

    def _on_midnight(self) -> None:
        self._send(StorageChanged())
        self._midnight.postpone(_until_midnight())

    def _on_address(self, _: Js) -> None:
        self._send(Navigate(window.location.hash))
        # Even if the picture is as it was, the address bar is not.
        self._page.name_address(self._arcade.picture.address)

    def _on_visibility(self, _: Js) -> None:
        self._is_hidden = bool(document.hidden)
        # A tab that the browser froze has missed its storage events.
        self._send(Interrupt() if self._is_hidden else StorageChanged())
