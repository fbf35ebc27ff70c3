"""The choices that an address can make. Each combination of them is a slot of its own."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from shape_arcade.kit.language import _
from shape_arcade.rules.interface import Options, Seed


class Choice(NamedTuple):
    label: str
    about: str = ""


class Parameter(NamedTuple):
    name: str
    choices: Mapping[str, Choice]  # by value; the first is the default
    is_always_written: bool = False  # otherwise the address bar leaves the default out

    @property
    def default(self) -> str:
        return next(iter(self.choices))


class OptionError(ValueError):
    """Choices that do not go together. The message is for the player, and names them."""


class Modes:
    """Enough for a game with a list of modes. A game with more to choose overrides the rest."""

    def __init__(self, mode: Parameter, *others: Parameter) -> None:
        self.parameters = (mode, *others)
        self.mode = mode

    @property
    def has_choice(self) -> bool:
        return len(self.mode.choices) > 1

    def slot(self, chosen: Options) -> Options:
        """Complete a set of valid choices, or raise OptionError."""
        return {each.name: chosen.get(each.name, each.default) for each in self.parameters}

    def slots(self) -> list[Options]:
        """Every slot, the default one first."""
        names = [each.name for each in self.parameters]
        found: dict[tuple[str, ...], Options] = {}
        for values in product(*(each.choices for each in self.parameters)):
            with suppress(OptionError):
                options = self.slot(dict(zip(names, values, strict=True)))
                found[tuple(options.values())] = options
        return list(found.values())

    def label(self, options: Options) -> str:
        return _(self.mode.choices[options[self.mode.name]].label)

    def panel_title(self, options: Options) -> str:
        return _("Modes")

    def named_seeds(self, options: Options) -> Mapping[Seed, str]:
        """Deals that have a name for a seed, and their labels."""
        return {}

    def first_seed(self, options: Options) -> Seed | None:
        """Of a slot that has not been played yet. None is a fresh one."""
        return next(iter(self.named_seeds(options)), None)

    def may_be_assisted(self, options: Options) -> bool:
        return True

    def is_listed(self, options: Options) -> bool:
        """Whether its runs are long enough for "Your games" and Resume."""
        return True

    def keeps_score(self, options: Options) -> bool:
        return True
