"""The player's preferences."""

from typing import NamedTuple

from game.core.records import Record
from game.shell import words
from game.shell.saves import Saves

CHOICES = {"theme": words.THEMES, "motion": words.MOTIONS}


class Settings(NamedTuple):
    theme: str = "system"
    motion: str = "system"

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
