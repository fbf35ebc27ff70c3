"""Which keystrokes are the game's, and what they are called."""

import re
from typing import NamedTuple

from shape_arcade.kit.inputs import Key


class Keystroke(NamedTuple):
    """The facts of a browser's key event."""

    key: str
    code: str = ""
    shift: bool = False
    command: bool = False  # Ctrl or Cmd
    alt: bool = False
    repeat: bool = False
    on_control: bool = False  # focus is on a button or a link
    in_field: bool = False
    zone: str = ""  # the one that has the focus


def read_key(stroke: Keystroke, has_single_keys: bool = True) -> Key | None:
    """Name a keystroke, or give None if it belongs to the browser, a field or a button."""
    if stroke.in_field or stroke.alt:
        return None
    history = Key("redo" if stroke.shift else "undo", stroke.repeat)
    if stroke.command:
        return history if stroke.key.lower() == "z" else None
    # Some layouts type the question mark on the number row.
    digit = None if stroke.key == "?" else re.fullmatch("(?:Digit|Numpad)([0-9])", stroke.code)
    name = digit[1] if digit else "space" if stroke.key == " " else stroke.key.lower()
    if name in ("enter", "space") and stroke.on_control:
        return None
    if len(name) == 1 and not has_single_keys:
        return None
    return history if name == "u" else Key(name, stroke.repeat, stroke.zone)
