"""Makes sounds and music in a Web Audio context, which may be a live or an offline one."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from shape_arcade.dom.audio_nodes import amplifier, play_note
from shape_arcade.dom.browser import Js
from shape_arcade.kit.sounds import Mix, Sound

if TYPE_CHECKING:
    from shape_arcade.dom.music.player import Music


class Synth:
    def __init__(self, context: Js) -> None:
        self.context, self.mix = context, Mix()
        self.music: Music | None = None
        self._output = _limiter(context)
        self._effects: Js = None

    def tune(self, mix: Mix) -> None:
        before, self.mix = self.mix, mix
        if mix.effects != before.effects:
            # Unplugged, not turned down, so that no note is left to finish later.
            if self._effects:
                self._effects.disconnect()
            self._effects = mix.effects and amplifier(self.context, mix.effects**2, self._output)
        if mix.music and not self.music:
            from shape_arcade.dom.music.player import Music

            self.music = Music(self.context, self._output)
        if self.music and mix != before:
            self.music.follow(mix)

    def play(self, sounds: Iterable[Sound]) -> None:
        if self._effects:
            now = self.context.currentTime
            for sound in sounds:
                for note in sound.notes:
                    play_note(self.context, note, now, self._effects)


def _limiter(context: Js) -> Js:
    """The way to the speakers, on which sounds that overlap cannot clip."""
    node = context.createDynamicsCompressor()
    node.threshold.value, node.knee.value, node.ratio.value = -8, 4, 20
    node.attack.value = 0.001
    node.connect(amplifier(context, 0.8, context.destination))
    return node
