"""Key events become keys, when the game wants them."""

from collections.abc import Callable

from shape_arcade.dom.browser import Js, Listener, document, listen, window
from shape_arcade.kit.inputs import Key
from shape_arcade.shell.keys import Keystroke


def bind_keyboard(
    key_for: Callable[[Keystroke], tuple[Key | None, bool]], send: Callable[[Key], None]
) -> None:
    def on_key(event: Js) -> None:
        stroke = _keystroke(event)
        key, is_wanted = key_for(stroke)
        # Held down, Enter would click one button after another as focus moves on.
        if is_wanted or (stroke.repeat and stroke.key == "Enter"):
            event.preventDefault()
        if key:  # the game that is still loading may want it
            send(key)

    def show_key_badges(_: Js) -> None:
        document.documentElement.setAttribute("data-keyboard", "")
        first_key.switch(False)

    listen(window, "keydown", on_key)
    first_key = Listener("keydown", show_key_badges)
    first_key.switch(True)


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
        in_field=active.matches("input:not([type]), textarea"),
        zone=active.getAttribute("data-zone") or "",
    )
