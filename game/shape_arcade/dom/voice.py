"""Speech, by a voice on the device only. Any other would send the words to its maker."""

from contextlib import suppress
from functools import cache

from shape_arcade.dom.browser import Js, JsException, document, listen, window

_RATE = 0.85  # a little slow, for a small child


class Voice:
    def __init__(self) -> None:
        self._synthesis: Js = getattr(window, "speechSynthesis", None)
        if hasattr(self._synthesis, "addEventListener"):  # some browsers list voices only later
            listen(self._synthesis, "voiceschanged", lambda _: self._find())

    def say(self, text: str, volume: float) -> None:
        if not (found := self._find()):
            return
        self._synthesis.cancel()
        if text and volume:
            with suppress(JsException):  # the lesson goes on in silence
                speech = window.SpeechSynthesisUtterance.new(text)
                speech.voice, speech.lang, speech.rate = found, found.lang, _RATE
                self._synthesis.speak(speech)

    def _find(self) -> Js:
        """One of the page's language. The root says if there is, for the buttons that need it."""
        root = document.documentElement
        language = _language_of(root.lang)
        voices = self._synthesis.getVoices() if self._synthesis else ()
        fitting = [
            each for each in voices if each.localService and _language_of(each.lang) == language
        ]
        root.toggleAttribute("data-voice", bool(fitting))
        preferred = window.navigator.language
        return max(
            fitting,
            key=lambda each: (each.lang == preferred, bool(getattr(each, "default", False))),
            default=None,
        )


@cache
def voice() -> Voice:
    return Voice()


def _language_of(tag: str) -> str:
    return tag.replace("_", "-").partition("-")[0].lower()
