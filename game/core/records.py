"""Checked reading of stored JSON: whatever loads must be safe to play."""

import re
from collections.abc import Collection, Mapping
from typing import TypeVar

Record = Mapping[str, object]
Choice = TypeVar("Choice")


class RecordError(ValueError):
    """Stored data breaks the format or the rules. The message says how."""


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise RecordError(complaint)


def as_record(value: object, name: str) -> Record:
    if not isinstance(value, dict):
        raise RecordError(f"{name} is not an object")
    return value


def as_list(value: object, name: str) -> list[object]:
    if not isinstance(value, list):
        raise RecordError(f"{name} is not a list")
    return value


def as_whole(value: object, name: str, most: int = 2**53) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise RecordError(f"{name} is not a whole number from 0 to {most}")
    return value


def as_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise RecordError(f"{name} is not text")
    return value


def as_flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise RecordError(f"{name} is not true or false")
    return value


def hex_text(generator: int) -> str:
    """A generator's state is stored as text, because JavaScript tools round 64-bit numbers."""
    return f"{generator:016x}"


def as_generator(value: object) -> int:
    if not (isinstance(value, str) and re.fullmatch("[0-9a-f]{16}", value)):
        raise RecordError("generator is not 16 hexadecimal digits")
    return int(value, 16)


def as_choice(value: object, name: str, choices: Collection[Choice]) -> Choice:
    for choice in choices:
        if choice == value:
            return choice
    raise RecordError(f"{name} has an unknown value")
