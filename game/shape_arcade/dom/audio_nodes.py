"""The Web Audio nodes that both the effects and the music are made of."""

from functools import lru_cache

from shape_arcade.dom.browser import Js, Methods, to_js, window
from shape_arcade.kit.sounds import Note

_ATTACK = 0.004  # seconds; any less is heard as a crackle
_INAUDIBLE = 0.0005

_Node, _Setting = Methods("AudioNode"), Methods("AudioParam")
_Source = Methods("AudioScheduledSourceNode")
_new_gain: Js = window.GainNode.new
_new_oscillator: Js = window.OscillatorNode.new


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def amplifier(context: Js, level: float, output: Js) -> Js:
    node = _new_gain(context, _options(gain=level))
    _Node.connect(node, output)
    return node


def oscillator(context: Js, wave: str, frequency: float, output: Js, start: float = 0) -> Js:
    node = _new_oscillator(context, _options(type=wave, frequency=frequency))
    _Node.connect(node, output)
    _Source.start(node, start)
    return node


def play_note(context: Js, note: Note, now: float, output: Js) -> None:
    """A note stops by itself, and the browser then frees its nodes."""
    pitch, at, length, level, wave, slide = note
    start, end = now + at, now + at + length
    envelope = amplifier(context, 0, output)
    gain = envelope.gain
    _Setting.setValueAtTime(gain, 0, start)
    _Setting.linearRampToValueAtTime(gain, level, start + _ATTACK)
    _Setting.exponentialRampToValueAtTime(gain, _INAUDIBLE, end)
    voice = oscillator(context, wave, hertz(pitch), envelope, start)
    if slide:
        frequency = voice.frequency
        _Setting.setValueAtTime(frequency, hertz(pitch), start)
        _Setting.exponentialRampToValueAtTime(frequency, hertz(pitch + slide), end)
    _Source.stop(voice, end)


@lru_cache(maxsize=256)
def _options(**options: str | float) -> Js:
    return to_js(options)
