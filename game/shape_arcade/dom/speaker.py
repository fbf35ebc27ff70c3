"""When sound may start, stop and start again. With no audio, all of it does nothing.

Sound waits for the paint, so that a move is seen as early as it can be. Silence does not.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from shape_arcade.dom.browser import Js, JsException, Listener, listen, window
from shape_arcade.kit.cues import Cue, Speak
from shape_arcade.kit.sounds import Mix, Sound

if TYPE_CHECKING:
    from shape_arcade.dom.synth import Synth


class Speaker:
    def __init__(self, after_paint: Callable[[], None]) -> None:
        self._after_paint = after_paint
        self._mix = Mix()
        self._waiting: list[Sound] = []
        self._synth: Synth | None = None
        self._is_running = False
        self._may_wait_for_clock = True
        self._has_had_gesture = False
        self._is_broken = not hasattr(window, "AudioContext")
        self._can_vibrate = hasattr(window.navigator, "vibrate") and bool(
            window.matchMedia("(pointer: coarse)").matches
        )
        # Only a gesture's end: opening the audio device can take long enough to stall a drag.
        kinds = ("pointerup", "click", "keydown")
        self._gestures = [Listener(kind, self._on_gesture) for kind in kinds]
        self._listen_for_gestures(True)

    def perform(self, mix: Mix, cues: Sequence[Cue]) -> None:
        before, self._mix = self._mix, mix
        for speech in (cue for cue in cues if isinstance(cue, Speak)):
            from shape_arcade.dom.voice import voice

            voice().say(speech.text, mix.effects)
        sounds = [cue for cue in cues if isinstance(cue, Sound)]
        if mix != before and not mix.is_audible:
            self._waiting.clear()
            self.catch_up()
        if self._has_had_gesture and (sounds or mix != before):
            self._waiting += sounds
            self._after_paint()

    def catch_up(self) -> None:
        mix, sounds, self._waiting = self._mix, self._waiting, []
        if sounds and mix.vibrates and self._can_vibrate and (buzz := max(s.buzz for s in sounds)):
            window.navigator.vibrate(buzz)
        if not (synth := self._synth or self._start()):
            return
        if mix.is_audible and not synth.mix.is_audible:
            self._resume(synth.context)
        synth.tune(mix)
        # One lot of notes may wait for a context to start. More would pile up.
        if sounds and (self._is_running or self._may_wait_for_clock):
            self._may_wait_for_clock = self._is_running
            synth.play(sounds)

    def _on_gesture(self, _: Js) -> None:
        """Browsers let sound start, or go on after a call or an alarm, only in a gesture."""
        if not self._has_had_gesture:
            activation = getattr(window.navigator, "userActivation", None)
            self._has_had_gesture = not activation or bool(activation.hasBeenActive)
            self._after_paint()
        elif self._synth and self._mix.is_audible:
            self._resume(self._synth.context)

    def _start(self) -> "Synth | None":
        if self._mix.is_audible and self._has_had_gesture and not self._is_broken:
            from shape_arcade.dom.synth import Synth

            try:
                self._synth = Synth(context := window.AudioContext.new())
            except JsException:
                self._is_broken = True
            else:
                listen(context, "statechange", lambda _: self._note_state(context))
                self._note_state(context)
        return self._synth

    def _note_state(self, context: Js) -> None:
        self._is_running = context.state == "running"
        self._may_wait_for_clock |= self._is_running
        self._listen_for_gestures(not self._is_running)

    def _listen_for_gestures(self, is_on: bool) -> None:
        for listener in self._gestures:
            listener.switch(is_on)

    def _resume(self, context: Js) -> None:
        if context.state not in ("running", "closed"):
            # With no device the promise never settles, so its handler must hold no Python.
            context.resume().catch(window.Boolean)
