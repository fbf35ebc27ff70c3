"""Numbers, dates and lists where there is no browser: in the build, the library and the tests.

The page has the browser's own instead, from dom/intl.py.
"""

from datetime import date
from typing import Literal

DateStyle = Literal["day", "short", "long", "month", "weekday"]

_PATTERNS = {
    "day": "{0.day} {0:%b}",
    "short": "{0.day} {0:%b} {0.year}",
    "long": "{0.day} {0:%B} {0.year}",
    "month": "{0:%B} {0.year}",
    "weekday": "{0:%a}",
}


class Formats:
    def number(self, value: int) -> str:
        return f"{value:,}"

    def brief_number(self, value: int) -> str:
        return f"{value // 1000}K"

    def listed(self, names: tuple[str, ...], has_and: bool) -> str:
        *others, last = names or ("",)
        return f"{', '.join(others)} and {last}" if others and has_and else ", ".join(names)

    def dated(self, day: str, style: DateStyle) -> str:
        return _PATTERNS[style].format(date.fromisoformat(day))

    def first_weekday(self) -> int:
        return 0

    def has_decimal_comma(self) -> bool:
        return False
