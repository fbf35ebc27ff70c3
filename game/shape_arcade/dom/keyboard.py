"""Key events become keys, when the game wants them."""

from collections.abc import Callable

from shape_arcade.dom.browser import Js, document, listen, window
from shape_arcade.kit.inputs import Key
from shape_arcade.shell.keys import Keystroke


def bind_keyboard(key_for: Callable[[Keystroke], Key | None], send: Callable[[Key], None]) -> None:
    def on_key(event: Js) -> None:
        stroke = _keystroke(event)
        if key := key_for(stroke):
            event.preventDefault()
            send(key)
        elif stroke.repeat and stroke.key == "Enter":
            # Held down, it would click one button after another as focus moves on.
            event.preventDefault()

    listen(window, "keydown", on_key)


def _keystroke(event: Js) -> Keystroke:
    active = document.activeElement or document.body
    # Windows reports AltGr, with which some layouts type "?", as Ctrl with Alt.
    is_typing = event.getModifierState("AltGraph") and event.key == "?"
    return Keystroke(
        key=event.key,
        code=event.code,
        shift=event.shiftKey,
        command=(event.ctrlKey or event.metaKey) and not is_typing,
        alt=event.altKey and not is_typing,
        repeat=event.repeat,
        on_control=active.matches("button, a[href], [type=file]"),
        in_field=active.matches("input:not([type]), textarea") and event.key != "Escape",
        zone=active.getAttribute("data-zone") or "",
    )
