"""Numbers, dates and lists, by the browser's Intl."""

from functools import lru_cache

from shape_arcade.dom.browser import Js, to_js, window
from shape_arcade.kit.formats import DateStyle, Formats

# The same digits as seeds, keys and moves have, and the calendar that daily puzzles go by.
_SYSTEMS = {"numberingSystem": "latn", "calendar": "gregory", "timeZone": "UTC"}
_DATES = {
    "day": {"day": "numeric", "month": "short"},
    "short": {"day": "numeric", "month": "short", "year": "numeric"},
    "long": {"dateStyle": "long"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "short"},
}
_MONDAY = 1


class IntlFormats(Formats):
    def __init__(self, locale: str) -> None:
        self._locale = locale

    def number(self, value: int) -> str:
        return str(_formatter("NumberFormat", self._locale)(value))

    def brief_number(self, value: int) -> str:
        brief = _formatter("NumberFormat", self._locale, notation="compact", roundingMode="trunc")
        return str(brief(value))

    def listed(self, names: tuple[str, ...], has_and: bool) -> str:
        return names[0] if len(names) == 1 else _listed(self._locale, names, has_and)

    def dated(self, day: str, style: DateStyle) -> str:
        return _dated(self._locale, day, style)

    def first_weekday(self) -> int:
        """Firefox does not say."""
        locale = window.Intl.Locale.new(self._locale)
        week = (
            locale.getWeekInfo()
            if hasattr(locale, "getWeekInfo")
            else getattr(locale, "weekInfo", None)
        )
        return int(week.firstDay if week else _MONDAY) - _MONDAY

    def has_decimal_comma(self) -> bool:
        return "," in _formatter("NumberFormat", self._locale)(0.5)


@lru_cache(maxsize=32)
def _formatter(kind: str, locale: str, **options: str) -> Js:
    made = getattr(window.Intl, kind).new(locale, to_js({**_SYSTEMS, **options}))
    return made.format.bind(made)


@lru_cache(maxsize=128)
def _listed(locale: str, names: tuple[str, ...], has_and: bool) -> str:
    return str(
        _formatter("ListFormat", locale, style="long" if has_and else "narrow")(to_js(list(names)))
    )


@lru_cache(maxsize=128)
def _dated(locale: str, day: str, style: DateStyle) -> str:
    return str(_formatter("DateTimeFormat", locale, **_DATES[style])(window.Date.parse(day)))
