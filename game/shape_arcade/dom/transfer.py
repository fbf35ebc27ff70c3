"""Things that enter and leave the page: files, a field's value, shared text, a new release."""

from collections.abc import Callable, Sequence

from shape_arcade.dom.browser import Js, closest, document, listen, loader, to_js, window
from shape_arcade.kit.cues import Cue, Download, Install, Reload, Share
from shape_arcade.kit.inputs import Command
from shape_arcade.shell.messages import Copied, FileChosen, Message
from shape_arcade.shell.storage.rows import LARGEST_BACKUP


class Transfer:
    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        listen(window, "change", self._on_change)
        listen(window, "input", self._on_slide)
        # Enter clicks a form's button too, and a sandboxed frame gets no submit event.
        listen(window, "click", self._on_click)

    def perform(self, cues: Sequence[Cue]) -> None:
        for cue in cues:
            match cue:
                case Download(name, text):
                    _download(name, text)
                case Share():
                    self._share(*cue)
                case Reload():
                    loader.reloadPage()
                case Install():
                    loader.install()

    def _on_slide(self, event: Js) -> None:
        field = event.target
        if field.type == "range":
            self._send(Command(field.dataset.action, field.value))

    def _on_change(self, event: Js) -> None:
        field = event.target
        if field.type != "file" or not field.files.length:
            return
        file = field.files.item(0)
        if file.size > LARGEST_BACKUP:
            self._send(FileChosen(file.name, "too large"))
        else:
            file.arrayBuffer().then(
                lambda content: self._send(FileChosen(file.name, content.to_bytes())),
                lambda _: self._send(FileChosen(file.name, "unreadable")),
            )
        field.value = ""  # or choosing the same file again would go unnoticed

    def _on_click(self, event: Js) -> None:
        button = closest(event.target, "[data-submits] [type=submit]")
        if button and not event.defaultPrevented:
            event.preventDefault()
            form = button.form
            if form.reportValidity():
                self._send(Command(form.dataset.submits, form.querySelector("input").value))

    def _share(self, text: str, fragment: str, how_to_paste: str) -> None:
        location, navigator = window.location, window.navigator
        # A link to a file on this device is of no use to anyone else.
        if location.protocol != "file:":
            gap = "\n" if "\n" in text else " "
            text = f"{text}{gap}{location.origin}{location.pathname}{fragment}"
        elif how_to_paste:
            text = f"{text}\n{how_to_paste}\n{fragment}"

        def copy(refusal: Js = None) -> None:
            if getattr(refusal, "name", "") == "AbortError":  # the player closed the share sheet
                return
            if not hasattr(navigator, "clipboard"):
                self._send(Copied(text, has_worked=False))
                return
            navigator.clipboard.writeText(text).then(
                lambda _: self._send(Copied(text, has_worked=True)),
                lambda _: self._send(Copied(text, has_worked=False)),
            )

        if hasattr(navigator, "share") and window.matchMedia("(pointer: coarse)").matches:
            navigator.share(to_js({"text": text})).catch(copy)
        else:
            copy()


def _download(name: str, text: str) -> None:
    link = document.createElement("a")
    blob = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    # Some browsers read it only after asking where to save.
    window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)
