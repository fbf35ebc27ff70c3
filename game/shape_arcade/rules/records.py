"""Checked reading of stored JSON: whatever loads must be safe to play."""

import json
import re
from collections.abc import Collection, Mapping
from itertools import accumulate
from typing import TypeVar

Record = Mapping[str, object]
Choice = TypeVar("Choice")

_DEEPEST = 20
_NOT_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'[]{}"')
_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # as signed bytes, one in and one out


class RecordError(ValueError):
    """Stored data breaks the format or the rules. The message says how."""


def parse_json(text: str) -> object:
    # Checked first: in the page, a parser that runs out of stack takes Python down with it.
    if text.count("[") + text.count("{") > _DEEPEST:
        require(_depth(text) <= _DEEPEST, "it is nested too deeply")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise RecordError(f"its JSON breaks at line {error.lineno}") from None
    except ValueError:
        raise RecordError("it holds a number that is too long") from None


def _depth(text: str) -> int:
    unescaped = text.replace("\\\\", "").replace('\\"', "").encode(errors="ignore")
    skeleton = unescaped.translate(_AS_STEPS, _NOT_STRUCTURE).replace(b'""', b"")
    outside_strings = b"".join(skeleton.split(b'"')[::2])
    return max(accumulate(memoryview(outside_strings).cast("b")), default=0)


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


def as_whole(value: object, name: str, most: int = 10**15) -> int:
    # Some tools write 3 as 3.0.
    if isinstance(value, bool) or not (
        isinstance(value, int | float) and 0 <= value <= most and value % 1 == 0
    ):
        raise RecordError(f"{name} is not a whole number from 0 to {most:,}")
    return int(value)


def as_text(value: object, name: str) -> str:
    if not (isinstance(value, str) and value.isprintable()):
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
