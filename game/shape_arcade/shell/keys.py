"""The one key map: which keystrokes are the game's, and what they are called on any layout."""

import re
from typing import NamedTuple

from shape_arcade.kit.inputs import Key
from shape_arcade.kit.reading import READING_KEYS

BOSS_KEY = "b"

_FIRST_NON_LATIN = "\u0370"
# Dvorak and AZERTY type these on letter keys, and have their letters elsewhere.
_LATIN_PUNCTUATION = frozenset(",.;:?<>")


class Keystroke(NamedTuple):
    """The facts of a browser's key event."""

    key: str
    code: str = ""
    shift: bool = False
    command: bool = False  # Ctrl or Cmd
    alt: bool = False
    repeat: bool = False
    on_control: bool = False  # focus is on a button or a link
    in_field: bool = False  # one that takes text
    zone: str = ""  # the one that has the focus


def read_key(stroke: Keystroke, has_single_keys: bool = True) -> Key | None:
    """Name a keystroke, or give None if it belongs to the browser, a field or a button."""
    name = _name(stroke)
    if stroke.alt or (stroke.in_field and name not in ("escape", BOSS_KEY)):
        return None
    history = Key("redo" if stroke.shift else "undo", stroke.repeat)
    if stroke.command:
        return history if name == "z" else None
    if name in ("enter", "space") and stroke.on_control:
        return None
    if len(name) == 1 and not (has_single_keys or (stroke.zone and name in READING_KEYS)):
        return None
    return history if name == "u" else Key(name, stroke.repeat, stroke.zone)


def _name(stroke: Keystroke) -> str:
    key = stroke.key
    # Some layouts type the question mark on the number row, and the pad has arrows.
    if key == "?" or key.startswith("Arrow"):
        return key.lower()
    if digit := re.fullmatch("(?:Digit|Numpad)([0-9])", stroke.code):
        return digit[1]
    if not _is_latin(key) and (letter := re.fullmatch("Key([A-Z])", stroke.code)):
        return letter[1].lower()
    if stroke.code == "Slash" and stroke.shift and not key.isalpha():
        return "?"
    return "space" if key == " " else key.lower()


def _is_latin(key: str) -> bool:
    """An input method, as for Korean or Chinese, hides what a key types."""
    is_letter = key.isalpha() and key < _FIRST_NON_LATIN
    return (is_letter and key not in ("Process", "Unidentified")) or key in _LATIN_PUNCTUATION
