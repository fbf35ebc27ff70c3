"""What a player reads passes through here when it is drawn."""

from collections.abc import Iterable
from gettext import NullTranslations

_catalogue = NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def N_(message: str) -> str:  # noqa: N802 (gettext's tools look for this name)
    """Marks a message in a table, which passes through `_` later, when it is drawn."""
    return message


def listed(names: Iterable[str]) -> str:
    *others, last = [*names] or [""]
    return f"{', '.join(others)} and {last}" if others else last
