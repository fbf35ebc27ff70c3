"""localStorage, under the prefix that the loader chose for this copy of the site."""

from game.dom.browser import JsException, document, window
from game.shell import words
from game.shell.saves import StorageError


class LocalStorage:
    def __init__(self) -> None:
        self._prefix: str = document.documentElement.dataset.storagePrefix
        self._has_asked_to_persist = False

    def read(self, key: str) -> str | None:
        try:
            text = window.localStorage.getItem(self._prefix + key)
        except (JsException, AttributeError) as error:
            raise _explained(error) from error
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str | None) -> None:
        try:
            if text is None:
                window.localStorage.removeItem(self._prefix + key)
            else:
                window.localStorage.setItem(self._prefix + key, text)
        except (JsException, AttributeError) as error:
            raise _explained(error) from error
        if text and key.startswith("best/"):
            self._ask_to_persist()

    def names(self) -> list[str]:
        try:
            keys = window.Object.keys(window.localStorage)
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
