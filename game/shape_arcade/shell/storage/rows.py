"""Versioned JSON records in the player's storage. Nothing that cannot be read is destroyed."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Protocol, TypeVar

from shape_arcade.rules.records import Record, RecordError, as_record, as_whole, parse_json, require
from shape_arcade.shell import words

FORMAT = 1

Value = TypeVar("Value")

_serialised = json.JSONEncoder(separators=(",", ":")).encode


class StorageError(Exception):
    """The message is the cause, in words for the player."""


class Storage(Protocol):
    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str | None) -> None:
        """Store text, or remove the key for None. Any method may raise StorageError."""

    def names(self) -> Iterable[str]: ...


class StoredText(dict[str, str]):
    """Storage in memory."""

    def read(self, key: str) -> str | None:
        return self.get(key)

    def write(self, key: str, text: str | None) -> None:
        if text is None:
            self.pop(key, None)
        else:
            self[key] = text

    def names(self) -> Iterable[str]:
        return list(self)


class Saves:
    def __init__(self, storage: Storage, *, is_strict: bool = False) -> None:
        """When strict, a record that cannot be read raises RecordError, and is not set aside."""
        self._storage = storage
        self._is_strict = is_strict
        self._last_seen: dict[str, str | None] = {}
        self._replaced: dict[str, str | None] | None = None  # during all_or_nothing
        # What could not be written still lasts as long as the page does.
        self._unsaved: dict[str, str | None] = {}
        self._untouchable: set[str] = set()
        self._problems: list[str] = []
        self._has_reported_storage = False

    def load(self, key: str, decode: Callable[[Record], Value]) -> Value | None:
        stored = self._last_seen[key] = self._read(key)
        text = self._unsaved.get(key, stored)
        if text is None:
            return None
        try:
            record = as_record(parse_json(text), "the record")
            version = as_whole(record.get("format"), "format")
            require(version > 0, "format is 0")
            if version <= FORMAT:
                return decode(record)
            require(not self._is_strict, "it is from a newer release")
        except RecordError as error:
            if self._is_strict:
                raise RecordError(f"{key}: {error}") from None
            self._set_aside(key, text, str(error))
        else:
            self._leave_alone(key)
            self._problems.append(words.NEWER_SAVE.format(key=key))
        return None

    def save(self, key: str, record: Record | None) -> None:
        """Store a record, or remove it for None."""
        text = None if record is None else _serialised({"format": FORMAT, **record})
        if self._replaced is not None:
            self._replace(key, text, self._replaced)
        elif key not in self._untouchable and self._write(key, text):
            self._unsaved.pop(key, None)
        else:
            self._unsaved[key] = text

    def names(self) -> set[str]:
        try:
            return {*self._storage.names(), *self._unsaved}
        except StorageError:
            return set(self._unsaved)

    def has_changed(self, keys: Iterable[str]) -> bool:
        """Whether another tab has written any of these since this one read or wrote it."""
        changed = [key for key in keys if self._read(key) != self._last_seen.get(key)]
        for key in changed:
            self._unsaved.pop(key, None)
        return bool(changed)

    def erase_all(self) -> None:
        for key in self.names():
            self._write(key, None)
        self._unsaved.clear()
        self._untouchable.clear()

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If any save within fails, what the others wrote is put back, and the error is raised."""
        replaced: dict[str, str | None] = {}
        self._replaced = replaced
        unsaved = dict(self._unsaved)
        try:
            yield
        except Exception:
            # In reverse, so that storage never holds more than it has just held.
            for key, text in reversed(replaced.items()):
                self._write(key, text)
            self._unsaved = unsaved
            raise
        finally:
            self._replaced = None

    def _replace(self, key: str, text: str | None, replaced: dict[str, str | None]) -> None:
        if key in self._untouchable:
            raise StorageError(words.SAVE_IN_THE_WAY.format(key=key))
        replaced.setdefault(key, self._storage.read(key))
        self._storage.write(key, text)
        self._last_seen[key] = text
        self._unsaved.pop(key, None)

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
        self._last_seen[key] = text
        return True

    def _report_once(self, error: StorageError) -> None:
        if not self._has_reported_storage:
            self._has_reported_storage = True
            self._problems.append(words.CANNOT_SAVE.format(cause=error))
