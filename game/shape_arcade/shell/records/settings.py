"""The player's preferences."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from shape_arcade.kit.listing import Listing
from shape_arcade.kit.themes import FREE_THEMES, SYSTEM_THEME, Theme
from shape_arcade.rules.records import Record

_SWITCH = ("on", "off")
_VOLUMES = tuple(str(percent) for percent in range(0, 101, 10))

_CHOICES: dict[str, Collection[str]] = {
    "motion": ("system", "reduced"),
    "sound": _SWITCH,
    "effects": _VOLUMES,
    "music": _VOLUMES,
    "vibration": _SWITCH,
    "shortcuts": _SWITCH,
}


class Settings(NamedTuple):
    theme: str = SYSTEM_THEME.name
    motion: str = "system"
    sound: str = "on"
    effects: str = "70"
    music: str = ""  # until it is set, only calm music plays
    vibration: str = "on"
    shortcuts: str = "on"
    language: str = "system"  # or a tag. One that this site lacks is taken as "system"

    def choosing(self, name: str, value: object, listings: Sequence[Listing]) -> "Settings":
        """An unknown value changes nothing: it may be a later release's theme."""
        choices = _CHOICES.get(name) or [theme.name for theme in themes(listings)]
        if isinstance(value, str) and (_is_tag(value) if name == "language" else value in choices):
            return self._replace(**{name: value})
        return self


def _is_tag(value: str) -> bool:
    return value.isascii() and value.replace("-", "").isalnum()


def themes(listings: Sequence[Listing]) -> list[Theme]:
    return [*FREE_THEMES, *(theme for listing in listings for theme in listing.prizes)]


def decode_settings(record: Record, listings: Sequence[Listing]) -> Settings:
    settings = Settings()
    for name in Settings._fields:
        settings = settings.choosing(name, record.get(name), listings)
    return settings
