"""The themes that need no winning. Their colours are in static/styles/themes.css."""

from typing import NamedTuple

from shape_arcade.kit.language import N_


class Theme(NamedTuple):
    name: str
    label: str
    how_to_win: str = ""
    follows: tuple[str, ...] = ()  # the themes that it chooses between, if it has no colours


SYSTEM_THEME = Theme("system", N_("System"), follows=("light", "dark"))
FREE_THEMES = (
    SYSTEM_THEME,
    Theme("light", N_("Light")),
    Theme("dark", N_("Dark")),
    Theme("pastel", N_("Pastel")),
    Theme("contrast", N_("High contrast")),
)
