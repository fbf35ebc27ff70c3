"""The player's preferences."""

from collections.abc import Collection
from typing import NamedTuple

from shape_arcade.rules.records import Record
from shape_arcade.shell import words
from shape_arcade.shell.storage.rows import Saves

_VOLUMES = tuple(str(percent) for percent in range(0, 101, 10))

CHOICES: dict[str, Collection[str]] = {
    "theme": words.THEMES,
    "motion": words.MOTIONS,
    "sound": words.SWITCH,
    "effects": _VOLUMES,
    "music": _VOLUMES,
    "vibration": words.SWITCH,
    "shortcuts": words.SWITCH,
}


class Settings(NamedTuple):
    theme: str = "system"
    motion: str = "system"
    sound: str = "on"
    effects: str = "70"
    music: str = ""  # until it is set, only calm music plays
    vibration: str = "on"
    shortcuts: str = "on"

    def choosing(self, name: str, value: object) -> "Settings":
        """An unknown value changes nothing: it may be a later release's theme."""
        if isinstance(value, str) and value in CHOICES[name]:
            return self._replace(**{name: value})
        return self


def load_settings(saves: Saves) -> Settings:
    return saves.load("settings", _decode) or Settings()


def _decode(record: Record) -> Settings:
    settings = Settings()
    for name in CHOICES:
        settings = settings.choosing(name, record.get(name))
    return settings
