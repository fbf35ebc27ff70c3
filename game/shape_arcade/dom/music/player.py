"""Keeps a bar of music ahead of the audio clock, for as long as the mix has any."""

from typing import NamedTuple

from shape_arcade.dom.alarm import Alarm
from shape_arcade.dom.audio_nodes import amplifier
from shape_arcade.dom.browser import Js
from shape_arcade.dom.music.instruments import Garden, Strings, with_echo
from shape_arcade.dom.music.scores import BAR
from shape_arcade.kit.sounds import Mix

_AHEAD = 1.5  # seconds
_PACE_KEPT = 0.7  # from one bar to the next, when nobody moves


class _Band(NamedTuple):
    instrument: Garden | Strings
    volume: Js
    is_calm: bool


class Music:
    def __init__(self, context: Js, output: Js) -> None:
        self._context, self._output = context, output
        self._alarm = Alarm(self._keep_ahead)
        self._band: _Band | None = None
        self._faded: Js = None
        self._bar, self._next_at, self._pace = 0, 0.0, 0.0

    def follow(self, mix: Mix) -> None:
        if self._band and not (mix.music and mix.is_calm == self._band.is_calm):
            self._stop(self._band)
        if mix.music:
            self._band = self._band or self._start(mix.is_calm)
            self._band.volume.gain.setTargetAtTime(mix.music**2, self._context.currentTime, 0.1)
            self._pace = mix.pace

    def play_until(self, time: float) -> None:
        while self._band and self._next_at < time:
            self._band.instrument.play(self._bar, self._next_at, self._pace)
            self._bar, self._next_at = self._bar + 1, self._next_at + BAR
            self._pace *= _PACE_KEPT

    def _start(self, is_calm: bool) -> _Band:
        volume = amplifier(self._context, 0, self._output)
        room = with_echo(self._context, volume)
        self._next_at = 0
        self._alarm.postpone(0)  # a task of its own, apart from the tap that started it
        return _Band((Strings if is_calm else Garden)(self._context, room), volume, is_calm)

    def _stop(self, band: _Band) -> None:
        now = self._context.currentTime
        band.volume.gain.setTargetAtTime(0, now, 0.01)
        band.instrument.stop(now + 0.08)
        if self._faded:  # an echo feeds itself, so it would be worked out for ever
            self._faded.disconnect()
        self._band, self._faded = None, band.volume
        self._alarm.cancel()

    def _keep_ahead(self) -> None:
        """By the audio clock, so that no notes pile up while it stands still."""
        if self._band and self._band.instrument.prepare():
            self._alarm.postpone(0)
            return
        now = self._context.currentTime
        self._next_at = max(self._next_at, now + 0.1)
        self.play_until(now + _AHEAD)
        self._alarm.postpone(round((self._next_at - now - _AHEAD / 2) * 1000))
