"""localStorage, under the prefix that the loader chose for this copy of the site."""

from game.dom.browser import JsException, document, window
from game.shell import words
from game.shell.saves import StorageError


class LocalStorage:
    def __init__(self) -> None:
        self._prefix: str = document.documentElement.dataset.storagePrefix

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


def _explained(error: Exception) -> StorageError:
    # Blocked storage throws in most browsers, and is null in some: hence AttributeError.
    is_full = getattr(error, "name", "") == "QuotaExceededError"
    return StorageError(words.STORAGE_FULL if is_full else words.STORAGE_BLOCKED)
