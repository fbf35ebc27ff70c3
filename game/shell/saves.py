"""Versioned JSON records in the player's storage. Nothing that cannot be read is destroyed."""

import json
from collections.abc import Callable
from itertools import count
from typing import Protocol, TypeVar

from game.core.records import Record, RecordError, as_record, as_whole, require
from game.shell import words

FORMAT = 1

Value = TypeVar("Value")

_serialised = json.JSONEncoder(separators=(",", ":")).encode


class StorageError(Exception):
    """The message is the cause, in words for the player."""


class Storage(Protocol):
    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str | None) -> None:
        """Store text, or remove the key for None. Both methods may raise StorageError."""


class Saves:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # What could not be written still lasts as long as the page does.
        self._unsaved: dict[str, str | None] = {}
        self._untouchable: set[str] = set()
        self._problems: list[str] = []
        self._has_reported_storage = False

    def load(self, key: str, decode: Callable[[Record], Value]) -> Value | None:
        text = self._unsaved[key] if key in self._unsaved else self._read(key)
        if text is None:
            return None
        try:
            record = as_record(_parsed(text), "the record")
            version = as_whole(record.get("format"), "format")
            require(version > 0, "format is 0")
            if version <= FORMAT:
                return decode(record)
        except RecordError as error:
            self._set_aside(key, text, str(error))
        else:
            self._leave_alone(key)
            self._problems.append(words.NEWER_SAVE.format(key=key))
        return None

    def save(self, key: str, record: Record | None) -> None:
        """Store a record, or remove it for None."""
        text = None if record is None else _serialised({"format": FORMAT, **record})
        if key not in self._untouchable and self._write(key, text):
            self._unsaved.pop(key, None)
        else:
            self._unsaved[key] = text

    def take_problems(self) -> str:
        """What the player has not yet been told."""
        problems, self._problems = self._problems, []
        return " ".join(problems)

    def _set_aside(self, key: str, text: str, cause: str) -> None:
        places = (f"damaged/{number}/{key}" for number in count(1))
        place = next(each for each in places if self._read(each) in (None, text))
        if not (self._write(place, text) and self._write(key, None)):
            self._leave_alone(key)
        self._problems.append(words.DAMAGED_SAVE.format(key=key, cause=cause))

    def _leave_alone(self, key: str) -> None:
        self._untouchable.add(key)
        self._unsaved[key] = None

    def _read(self, key: str) -> str | None:
        try:
            return self._storage.read(key)
        except StorageError as error:
            self._report_once(error)
            return None

    def _write(self, key: str, text: str | None) -> bool:
        try:
            self._storage.write(key, text)
        except StorageError as error:
            self._report_once(error)
            return False
        return True

    def _report_once(self, error: StorageError) -> None:
        if not self._has_reported_storage:
            self._has_reported_storage = True
            self._problems.append(words.CANNOT_SAVE.format(cause=error))


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise RecordError("it is not readable JSON") from None
