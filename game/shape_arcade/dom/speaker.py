"""When sound may start, stop and start again. With no audio, all of it does nothing."""

from collections.abc import Sequence

from shape_arcade.dom import synth
from shape_arcade.dom.browser import Js, JsException, listen, window
from shape_arcade.kit.cues import Cue
from shape_arcade.kit.sounds import Mix, Sound

_SILENCE = Mix()


class Speaker:
    def __init__(self) -> None:
        self._mix = _SILENCE
        self._context: Js = None
        self._output: Js = None
        self._effects: Js = None
        self._pad: synth.Pad | None = None
        self._played_at = -1.0
        self._has_had_gesture = False
        self._is_broken = not hasattr(window, "AudioContext")
        self._can_vibrate = hasattr(window.navigator, "vibrate") and bool(
            window.matchMedia("(pointer: coarse)").matches
        )
        # Bound before the game's own listeners, so that the first gesture is already heard.
        for kind in ("pointerdown", "pointerup", "click", "keydown"):
            listen(window, kind, self._on_gesture)

    def perform(self, mix: Mix, cues: Sequence[Cue]) -> None:
        if mix != self._mix:
            before, self._mix = self._mix, mix
            self._tune(before)
        sounds = [cue for cue in cues if isinstance(cue, Sound)]
        if not (sounds and self._has_had_gesture):
            return
        if mix.vibrates and self._can_vibrate and (buzz := max(each.buzz for each in sounds)):
            window.navigator.vibrate(buzz)
        if self._effects and self._is_clock_running():
            for sound in sounds:
                synth.play(self._context, sound, self._effects)

    def _is_clock_running(self) -> bool:
        """One lot of notes may wait for a context to start. More would pile up."""
        played_at, self._played_at = self._played_at, self._context.currentTime
        return played_at != self._played_at or bool(self._context.state == "running")

    def _on_gesture(self, _: Js) -> None:
        """Browsers let sound start, or go on after a call or an alarm, only in a gesture."""
        if not self._has_had_gesture:
            activation = getattr(window.navigator, "userActivation", None)
            self._has_had_gesture = not activation or bool(activation.hasBeenActive)
            self._tune(_SILENCE)
        elif self._context and _is_audible(self._mix):
            self._resume()

    def _tune(self, before: Mix) -> None:
        mix = self._mix
        if not (self._context or (_is_audible(mix) and self._start())):
            return
        if mix.effects != before.effects:
            # Unplugged, not turned down, so that no note is left to finish later.
            if self._effects:
                self._effects.disconnect()
            self._effects = (
                synth.amplifier(self._context, mix.effects**2, self._output)
                if mix.effects
                else None
            )
        if mix.music:
            self._pad = self._pad or synth.Pad(self._context, self._output)
            self._pad.follow(mix)
        elif self._pad:
            self._pad.stop()
            self._pad = None
        if _is_audible(mix) and not _is_audible(before):
            self._resume()

    def _start(self) -> bool:
        if self._has_had_gesture and not self._is_broken:
            try:
                context = window.AudioContext.new()
                self._context, self._output = context, synth.limiter(context)
            except JsException:
                self._is_broken = True
        return self._context is not None

    def _resume(self) -> None:
        if self._context.state not in ("running", "closed"):
            # With no device the promise never settles, so its handler must hold no Python.
            self._context.resume().catch(window.Boolean)


def _is_audible(mix: Mix) -> bool:
    return bool(mix.effects or mix.music)
