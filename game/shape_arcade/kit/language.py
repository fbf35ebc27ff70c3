"""What a player reads passes through here when it is drawn. See docs/languages.md.

As is usual with gettext, the language in use is the program's, and not handed from call to call.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from gettext import GNUTranslations
from io import BytesIO
from typing import TypeVar, cast

from shape_arcade.kit.formats import DateStyle, Formats
from shape_arcade.kit.packed_catalogue import key_of, with_offsets

ENGLISH = "en"

_Function = TypeVar("_Function", bound=Callable[..., object])
_CONTEXT_END = "\x04"  # as gettext has it

_tag, _formats = ENGLISH, Formats()
_catalogue: GNUTranslations | None = None
_forgetters: list[Callable[[], None]] = []


def use(tag: str, packed: bytes | None, formats: Formats) -> None:
    global _tag, _catalogue, _formats
    if tag != _tag:
        for forget in _forgetters:
            forget()
    _catalogue = GNUTranslations(BytesIO(with_offsets(packed))) if packed else None
    _tag, _formats = tag, formats


def in_use() -> str:
    return _tag


def cached_words(size: int | None = None) -> Callable[[_Function], _Function]:
    """`lru_cache`, for a function that translates. A change of language empties it."""

    def decorate(function: _Function) -> _Function:
        cached = lru_cache(size)(function)
        _forgetters.append(cached.cache_clear)
        return cast(_Function, cached)

    return decorate


def _(message: str) -> str:
    if _catalogue and (text := _catalogue.gettext(key := key_of(message))) != key:
        return text
    return message.rpartition(_CONTEXT_END)[2]


def ngettext(one: str, many: str, count: int) -> str:
    if _catalogue and (text := _catalogue.ngettext(key := key_of(one), key, count)) != key:
        return text
    return one.rpartition(_CONTEXT_END)[2] if count == 1 else many


def pgettext(context: str, message: str) -> str:
    return _(NP_(context, message))


def npgettext(context: str, one: str, many: str, count: int) -> str:
    return ngettext(NP_(context, one), many, count)


def N_(message: str) -> str:  # noqa: N802 (gettext's tools look for this name)
    """Marks a message in a table, which passes through `_` later, when it is drawn."""
    return message


def NP_(context: str, message: str) -> str:  # noqa: N802
    """The same, for a word that needs its context."""
    return f"{context}{_CONTEXT_END}{message}"


def as_sentence(label: str) -> str:
    # Translators: only adds your full stop, so that a screen reader pauses.
    return _("{label}.").format(label=label)


def number(value: int) -> str:
    return str(value) if -1000 < value < 1000 else _formats.number(value)


def brief_number(value: int) -> str:
    return _formats.brief_number(value)


def listed(names: Iterable[str]) -> str:
    """As in "a, b and c"."""
    return _formats.listed(tuple(names), has_and=True)


def in_turn(names: Iterable[str]) -> str:
    """As in "a, b, c"."""
    return _formats.listed(tuple(names), has_and=False)


def dated(day: str, style: DateStyle) -> str:
    return _formats.dated(day, style)


def first_weekday() -> int:
    """Monday is 0."""
    return _formats.first_weekday()


def has_decimal_comma() -> bool:
    return _formats.has_decimal_comma()
