"""What turns each score's notes into sound."""

import struct
from collections.abc import Iterable
from functools import cache

from shape_arcade.dom.audio_nodes import amplifier, hertz, oscillator, play_note
from shape_arcade.dom.browser import Js, to_js, window
from shape_arcade.dom.music import pluck, scores

_LOW_STRING, _HIGH_STRING = (150, 3.4), (50, 2.2)  # samples in a period, and seconds
_HIGH_FROM = 62
_NOISE_SAMPLES = 65_536  # the most that one call for random bytes gives


class Strings:
    def __init__(self, context: Js, output: Js) -> None:
        self._context = context
        self._body = _filter(context, "lowpass", 2600, 0, output)
        self._unmade = [_LOW_STRING, _HIGH_STRING]

    def prepare(self) -> bool:
        """Makes one string, as both would hold the page up. False once there are none to make."""
        return bool(self._unmade and _plucked(*self._unmade.pop()))

    def play(self, bar: int, start: float, pace: float) -> None:
        for note in scores.strings(bar):
            period, seconds = _HIGH_STRING if note.pitch >= _HIGH_FROM else _LOW_STRING
            rate = hertz(note.pitch) / pluck.frequency(period)
            level = amplifier(self._context, round(note.level, 2), self._body)
            _source(self._context, _plucked(period, seconds), rate, level).start(start + note.at)

    def stop(self, when: float) -> None:
        """Its notes end by themselves."""


class Garden:
    """Wind and a brook are filtered noise. Slow waves that never fall in step keep them moving."""

    def __init__(self, context: Js, output: Js) -> None:
        self._context, self._output = context, output
        self._running: list[Js] = []
        gusts = amplifier(context, 0.17, _filter(context, "lowpass", 800, -3, output))
        self._wind = _filter(context, "bandpass", 380, 1.1, gusts)
        self._blow(0.37, self._wind)
        self._sway(gusts.gain, ((0.083, 0.08), (0.137, 0.05)))
        self._sway(self._wind.detune, ((0.061, 450), (0.149, 200)))
        for rate, centre, ripples in ((0.83, 950, (6.7, 10.3)), (1.0, 1900, (8.9, 13.1))):
            brook = _filter(context, "bandpass", centre, 14, amplifier(context, 0.1, output))
            self._blow(rate, brook)
            self._sway(brook.detune, ((each, 380) for each in ripples))

    def prepare(self) -> bool:
        return False

    def play(self, bar: int, start: float, pace: float) -> None:
        self._wind.frequency.setTargetAtTime(380 + 420 * pace, start, 1.5)
        for note in scores.garden(bar, pace):
            play_note(self._context, note, start, self._output)

    def stop(self, when: float) -> None:
        for each in self._running:
            each.stop(when)

    def _blow(self, rate: float, output: Js) -> None:
        source = _source(self._context, _noise(), rate, amplifier(self._context, 1 / 128, output))
        source.loop = True
        source.start()
        self._running.append(source)

    def _sway(self, setting: Js, waves: Iterable[tuple[float, float]]) -> None:
        for frequency, depth in waves:
            depth_node = amplifier(self._context, depth, setting)
            self._running.append(oscillator(self._context, "sine", frequency, depth_node))


def with_echo(context: Js, output: Js) -> Js:
    """A way to `output` that adds two soft echoes, one on each side."""
    entrance = amplifier(context, 1, output)
    for seconds, side in ((0.23, -0.7), (0.37, 0.7)):
        delay, place = context.createDelay(), context.createStereoPanner()
        delay.delayTime.value, place.pan.value = seconds, side
        place.connect(output)
        softened = amplifier(context, 0.3, place)
        softened.connect(delay)
        delay.connect(_filter(context, "lowpass", 1800, -3, softened))
        entrance.connect(delay)
    return entrance


def _filter(context: Js, kind: str, frequency: float, sharpness: float, output: Js) -> Js:
    options = {"type": kind, "frequency": frequency, "Q": sharpness}
    node = window.BiquadFilterNode.new(context, to_js(options))
    node.connect(output)
    return node


def _source(context: Js, buffer: Js, rate: float, output: Js) -> Js:
    node = context.createBufferSource()
    node.buffer, node.playbackRate.value = buffer, rate
    node.connect(output)
    return node


@cache
def _plucked(period: int, seconds: float) -> Js:
    samples = pluck.pluck(period, seconds)
    packed = to_js(memoryview(struct.pack(f"{len(samples)}f", *samples)).cast("f"))
    return _buffer(packed)


@cache
def _noise() -> Js:
    """From -128 to 127."""
    return _buffer(window.crypto.getRandomValues(window.Int8Array.new(_NOISE_SAMPLES)))


def _buffer(samples: Js) -> Js:
    options = {"length": samples.length, "sampleRate": pluck.SAMPLE_RATE}
    buffer = window.AudioBuffer.new(to_js(options))
    buffer.getChannelData(0).set(samples)
    return buffer
