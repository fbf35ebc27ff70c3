"""Things that enter and leave the page: files, a form's value, shared text, a new release."""

from collections.abc import Callable, Sequence

from shape_arcade.dom.browser import Js, closest, document, listen, loader, to_js, window
from shape_arcade.kit.cues import Copy, Cue, Download, Install, Print, Reload, Share
from shape_arcade.kit.inputs import Command
from shape_arcade.shell.messages import Copied, FileChosen, Message
from shape_arcade.shell.storage.rows import LARGEST_BACKUP


def site_address() -> str:
    """Empty for a file on this device, as a link to that is of no use to anyone else."""
    location = window.location
    return "" if location.protocol == "file:" else f"{location.origin}{location.pathname}"


class Transfer:
    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        listen(window, "change", self._on_change)
        # Enter clicks a form's button too, and a sandboxed frame gets no submit event.
        listen(window, "click", self._on_click)

    def perform(self, cues: Sequence[Cue]) -> None:
        for cue in cues:
            match cue:
                case Download():
                    _download(*cue)
                case Copy(text):
                    self._copy(text)
                case Print():
                    window.setTimeout(window.print.bind(window))  # as it blocks until it is closed
                case Share():
                    self._share(*cue)
                case Reload():
                    loader.reloadPage()
                case Install():
                    loader.install()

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
        if site := site_address():
            gap = "\n" if "\n" in text else " "
            text = f"{text}{gap}{site}{fragment}"
        elif how_to_paste:
            text = f"{text}\n{how_to_paste}\n{fragment}"

        def on_refusal(refusal: Js) -> None:
            if refusal.name != "AbortError":  # which is the player closing the share sheet
                self._copy(text)

        if hasattr(window.navigator, "share") and window.matchMedia("(pointer: coarse)").matches:
            window.navigator.share(to_js({"text": text})).catch(on_refusal)
        else:
            self._copy(text)

    def _copy(self, text: str) -> None:
        if not hasattr(window.navigator, "clipboard"):
            self._send(Copied(text, has_worked=False))
            return
        window.navigator.clipboard.writeText(text).then(
            lambda _: self._send(Copied(text, has_worked=True)),
            lambda _: self._send(Copied(text, has_worked=False)),
        )


def _download(name: str, text: str, media_type: str) -> None:
    link = document.createElement("a")
    blob = window.Blob.new(to_js([text]), to_js({"type": media_type}))
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    # Some browsers read it only after asking where to save.
    window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)
