"""A run as the CODE of a link. People keep links, so this must always read version 1.

All of it is in base 36: the version (1 character), whether the run is assisted (1), its count of
moves (3), a check of its deal (3), a check of all the rest (5), and then 2 for each move.
"""

import re
import zlib
from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from shape_arcade.rules.interface import Options, Seed

MOST_MOVES = 20_000

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_VERSION = "1"
_FLAG, _COUNT, _DEAL, _CHECK = slice(1, 2), slice(2, 5), slice(5, 8), slice(8, 13)
_HEAD = _CHECK.stop
_LONGEST = _HEAD + 2 * MOST_MOVES

Cause = Literal["cut short", "changed", "for another deal", "from a newer release", "too long"]


class CodeError(ValueError):
    def __init__(self, cause: Cause) -> None:
        super().__init__(f"the run's code is {cause}")
        self.cause = cause


class Deal(NamedTuple):
    game: str
    options: Options
    seed: Seed


class Code(NamedTuple):
    text: str  # as it is written
    numbers: tuple[int, ...]  # of the moves; see timeline.py
    is_assisted: bool


def write_code(deal: Deal, numbers: Sequence[int], is_assisted: bool) -> Code:
    if len(numbers) > MOST_MOVES:
        raise CodeError("too long")
    facts = _VERSION + _digits(is_assisted, 1) + _digits(len(numbers), 3) + _deal_check(deal)
    body = "".join([_DIGITS[number // 36] + _DIGITS[number % 36] for number in numbers])
    return Code(facts + _check(facts + body, 5) + body, tuple(numbers), is_assisted)


def read_code(deal: Deal, typed: str) -> Code:
    """Its letter case may have changed, and it may be wrapped, or have words after it."""
    pieces = re.findall("[a-z0-9]+", typed[: 4 * _LONGEST].lower())
    text = "".join(pieces)
    if len(text) < _HEAD:
        raise CodeError("cut short")
    length = _HEAD + 2 * int(text[_COUNT], 36)
    if length in accumulate(map(len, pieces)):
        text = text[:length]
    if (cause := _fault_in(text, length)) is not None:
        raise CodeError(cause)
    if text[_DEAL] != _deal_check(deal):
        raise CodeError("for another deal")
    numbers = tuple([int(text[at : at + 2], 36) for at in range(_HEAD, length, 2)])
    return Code(text, numbers, text[_FLAG] != "0")


def _fault_in(text: str, length: int) -> Cause | None:
    """A head that has changed can pass for another fault, so it is put right and checked again."""
    if text[0] != _VERSION:
        is_newer = text[0] in "23456789" and not _is_whole(_VERSION + text[1:])
        return "from a newer release" if is_newer else "changed"
    if len(text) > _LONGEST:
        return "too long"
    if len(text) < length:
        count = _digits((len(text) - _HEAD) // 2, 3)
        is_miscounted = _is_whole(text[: _COUNT.start] + count + text[_COUNT.stop :])
        return "changed" if is_miscounted else "too long" if length > _LONGEST else "cut short"
    return None if len(text) == length and _is_whole(text) else "changed"


def _is_whole(text: str) -> bool:
    return text[_CHECK] == _check(text[: _CHECK.start] + text[_HEAD:], 5)


def _deal_check(deal: Deal) -> str:
    options = (f"{name}={value}" for name, value in sorted(deal.options.items()))
    return _check(" ".join((deal.game, *options, str(deal.seed))), 3)


def _check(text: str, width: int) -> str:
    return _digits(zlib.crc32(text.encode()), width)


def _digits(number: int, width: int) -> str:
    """Its last few."""
    return "".join([_DIGITS[number // 36**place % 36] for place in reversed(range(width))])
