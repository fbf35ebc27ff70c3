"""Makes sounds and music in a Web Audio context, which may be a live or an offline one."""

from shape_arcade.dom.browser import Js
from shape_arcade.kit.sounds import Mix, Sound

_ATTACK = 0.004  # seconds; any less is heard as a crackle
_INAUDIBLE = 0.0005

# Four voices in close steps, so that each glides only a little from one chord to the next.
_CHORDS = ((48, 55, 64, 69), (45, 57, 64, 72), (50, 57, 62, 67), (43, 55, 62, 69))
_BREATHS_PER_SECOND = (0.05, 0.08, 0.11, 0.07)
_RELAXES_AFTER = 5.0


def _hertz(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def amplifier(context: Js, level: float, output: Js) -> Js:
    node = context.createGain()
    node.gain.value = level
    node.connect(output)
    return node


def limiter(context: Js) -> Js:
    """The way to the speakers, on which sounds that overlap cannot clip."""
    node = context.createDynamicsCompressor()
    node.threshold.value, node.knee.value, node.ratio.value = -8, 4, 20
    node.attack.value = 0.001
    node.connect(amplifier(context, 0.8, context.destination))
    return node


def play(context: Js, sound: Sound, output: Js) -> None:
    """A note stops by itself, and the browser then frees its nodes."""
    now = context.currentTime
    for pitch, at, length, level, wave, slide in sound.notes:
        start, end = now + at, now + at + length
        envelope = amplifier(context, 0, output)
        gain = envelope.gain
        gain.setValueAtTime(0, start)
        gain.linearRampToValueAtTime(level, start + _ATTACK)
        gain.exponentialRampToValueAtTime(_INAUDIBLE, end)
        voice = _oscillator(context, wave, _hertz(pitch), envelope, start)
        if slide:
            voice.frequency.setValueAtTime(_hertz(pitch), start)
            voice.frequency.exponentialRampToValueAtTime(_hertz(pitch + slide), end)
        voice.stop(end)


def _oscillator(context: Js, wave: str, hertz: float, output: Js, start: float = 0) -> Js:
    node = context.createOscillator()
    node.type, node.frequency.value = wave, hertz
    node.connect(output)
    node.start(start)
    return node


class Pad:
    """A held chord. Quick play brightens it and quickens its pulse, and it then relaxes by itself,
    so no Python runs between moves."""

    def __init__(self, context: Js, output: Js) -> None:
        self._context = context
        self._volume = amplifier(context, 0, output)
        pulsing = amplifier(context, 0.8, self._volume)
        self._pulse = _oscillator(context, "sine", 0.2, amplifier(context, 0.2, pulsing.gain))
        self._filter = context.createBiquadFilter()
        self._filter.frequency.value = 300
        self._filter.connect(pulsing)
        self._voices, self._breaths = [], []
        for pitch, rate in zip(_CHORDS[0], _BREATHS_PER_SECOND, strict=True):
            swell = amplifier(context, 0.05, self._filter)
            self._voices.append(_oscillator(context, "sawtooth", _hertz(pitch), swell))
            self._breaths.append(
                _oscillator(context, "sine", rate, amplifier(context, 0.03, swell.gain))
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
