"""Makes sounds and music in a Web Audio context, which may be a live or an offline one."""

from collections.abc import Iterable
from functools import cache

from shape_arcade.dom.browser import Js, Methods, to_js, window
from shape_arcade.kit.sounds import Mix, Note, Sound

_ATTACK = 0.004  # seconds; any less is heard as a crackle
_INAUDIBLE = 0.0005

# Four voices in close steps, so that each glides only a little from one chord to the next.
_CHORDS = ((48, 55, 64, 69), (45, 57, 64, 72), (50, 57, 62, 67), (43, 55, 62, 69))
_BREATHS_PER_SECOND = (0.05, 0.08, 0.11, 0.07)
_RELAXES_AFTER = 5.0

_Node, _Setting = Methods("AudioNode"), Methods("AudioParam")
_Source = Methods("AudioScheduledSourceNode")
_new_gain: Js = window.GainNode.new
_new_oscillator: Js = window.OscillatorNode.new


class Synth:
    def __init__(self, context: Js) -> None:
        self.context, self.mix = context, Mix()
        self._output = _limiter(context)
        self._effects: Js = None
        self._pad: _Pad | None = None

    def tune(self, mix: Mix) -> None:
        before, self.mix = self.mix, mix
        if mix.effects != before.effects:
            # Unplugged, not turned down, so that no note is left to finish later.
            if self._effects:
                self._effects.disconnect()
            self._effects = mix.effects and _amplifier(self.context, mix.effects**2, self._output)
        if mix.music and mix != before:
            self._pad = self._pad or _Pad(self.context, self._output)
            self._pad.follow(mix)
        elif self._pad and not mix.music:
            self._pad.stop()
            self._pad = None

    def play(self, sounds: Iterable[Sound]) -> None:
        if self._effects:
            now = self.context.currentTime
            for sound in sounds:
                for note in sound.notes:
                    _play_note(self.context, note, now, self._effects)


def _hertz(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


@cache
def _options(**options: str | float) -> Js:
    return to_js(options)


def _amplifier(context: Js, level: float, output: Js) -> Js:
    node = _new_gain(context, _options(gain=level))
    _Node.connect(node, output)
    return node


def _limiter(context: Js) -> Js:
    """The way to the speakers, on which sounds that overlap cannot clip."""
    node = context.createDynamicsCompressor()
    node.threshold.value, node.knee.value, node.ratio.value = -8, 4, 20
    node.attack.value = 0.001
    node.connect(_amplifier(context, 0.8, context.destination))
    return node


def _play_note(context: Js, note: Note, now: float, output: Js) -> None:
    """A note stops by itself, and the browser then frees its nodes."""
    pitch, at, length, level, wave, slide = note
    start, end = now + at, now + at + length
    envelope = _amplifier(context, 0, output)
    gain = envelope.gain
    _Setting.setValueAtTime(gain, 0, start)
    _Setting.linearRampToValueAtTime(gain, level, start + _ATTACK)
    _Setting.exponentialRampToValueAtTime(gain, _INAUDIBLE, end)
    voice = _oscillator(context, wave, _hertz(pitch), envelope, start)
    if slide:
        frequency = voice.frequency
        _Setting.setValueAtTime(frequency, _hertz(pitch), start)
        _Setting.exponentialRampToValueAtTime(frequency, _hertz(pitch + slide), end)
    _Source.stop(voice, end)


def _oscillator(context: Js, wave: str, hertz: float, output: Js, start: float = 0) -> Js:
    node = _new_oscillator(context, _options(type=wave, frequency=hertz))
    _Node.connect(node, output)
    _Source.start(node, start)
    return node


class _Pad:
    """A held chord. Quick play brightens it and quickens its pulse, and it then relaxes by itself,
    so no Python runs between moves."""

    def __init__(self, context: Js, output: Js) -> None:
        self._context = context
        self._volume = _amplifier(context, 0, output)
        pulsing = _amplifier(context, 0.8, self._volume)
        self._pulse = _oscillator(context, "sine", 0.2, _amplifier(context, 0.2, pulsing.gain))
        self._filter = context.createBiquadFilter()
        self._filter.frequency.value = 300
        self._filter.connect(pulsing)
        self._voices, self._breaths = [], []
        for pitch, rate in zip(_CHORDS[0], _BREATHS_PER_SECOND, strict=True):
            swell = _amplifier(context, 0.05, self._filter)
            self._voices.append(_oscillator(context, "sawtooth", _hertz(pitch), swell))
            self._breaths.append(
                _oscillator(context, "sine", rate, _amplifier(context, 0.03, swell.gain))
            )

    def follow(self, mix: Mix) -> None:
        now = self._context.currentTime
        pace, resting = (mix.pace / 4, 380) if mix.is_calm else (mix.pace, 560)
        self._volume.gain.setTargetAtTime(mix.music**2, now, 0.4)
        for voice, pitch in zip(self._voices, _CHORDS[mix.phrase % len(_CHORDS)], strict=True):
            voice.frequency.setTargetAtTime(_hertz(pitch), now, 0.08)
        for setting, rest, rise in (
            (self._filter.frequency, resting, 1100),
            (self._pulse.frequency, resting / 2500, 2.4),
        ):
            setting.cancelScheduledValues(now)
            setting.setTargetAtTime(rest + rise * pace, now, 0.5)
            setting.setTargetAtTime(rest, now + _RELAXES_AFTER, 4)

    def stop(self) -> None:
        now = self._context.currentTime
        self._volume.gain.setTargetAtTime(0, now, 0.01)
        for each in (*self._voices, *self._breaths, self._pulse):
            each.stop(now + 0.08)
