"""localStorage, under the prefix that the loader chose for this copy of the site."""

from functools import cached_property

from shape_arcade.dom.browser import Js, JsException, document, window
from shape_arcade.shell import words
from shape_arcade.shell.storage.rows import StorageError


class LocalStorage:
    def __init__(self) -> None:
        self._prefix: str = document.documentElement.dataset.storagePrefix
        self._has_asked_to_persist = False

    @cached_property
    def _area(self) -> Js:
        """Looked up once, as each trip across the bridge makes a new proxy."""
        return window.localStorage

    def read(self, key: str) -> str | None:
        try:
            text = self._area.getItem(self._prefix + key)
        except (JsException, AttributeError) as error:
            raise _explained(error) from error
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str | None) -> None:
        try:
            if text is None:
                self._area.removeItem(self._prefix + key)
            else:
                self._area.setItem(self._prefix + key, text)
        except (JsException, AttributeError) as error:
            raise _explained(error) from error
        # For the loader's journal, which guards against a crash of the browser.
        news = window.CustomEvent.new("arcade:stored", detail=self._prefix + key)
        window.dispatchEvent(news)
        if text and key.startswith("best/"):
            self._ask_to_persist()

    def names(self) -> list[str]:
        try:
            keys = window.Object.keys(self._area)
        except (JsException, AttributeError) as error:
            raise _explained(error) from error
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]

    def _ask_to_persist(self) -> None:
        """Now that there is something to lose. A refusal changes nothing."""
        if not self._has_asked_to_persist and hasattr(window.navigator, "storage"):
            self._has_asked_to_persist = True
            window.navigator.storage.persist().catch(lambda _: None)


def _explained(error: Exception) -> StorageError:
    # Blocked storage throws in most browsers, and is null in some: hence AttributeError.
    is_full = getattr(error, "name", "") == "QuotaExceededError"
    return StorageError(words.STORAGE_FULL if is_full else words.STORAGE_BLOCKED)
