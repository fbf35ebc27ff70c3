"""The choices that an address can make. Each combination of them is a slot of its own."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from shape_arcade.kit.tree import Node, el

Options = Mapping[str, str]

DAILY = "daily"  # the option that a daily puzzle has beside its own; its value is the date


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
    """Choices that do not go together. Its arguments: the name, the value, and what would do."""


class Context(NamedTuple):
    """What the shell knows about the run on screen."""

    options: Options
    assisted: bool
    played_ms: int
    profile: Any


class Modes:
    """Enough for a game with a list of modes. A game with more to choose overrides the rest."""

    def __init__(self, mode: Parameter, *others: Parameter) -> None:
        self.parameters = (mode, *others)
        self._mode = mode

    @property
    def has_choice(self) -> bool:
        return len(self._mode.choices) > 1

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
        return self._mode.choices[options[self._mode.name]].label

    def may_be_assisted(self, options: Options) -> bool:
        return True

    def has_default_deal(self, options: Options) -> bool:
        """Whether the seed "default" exists. It is then the first deal."""
        return False

    def keeps_displaced(self, options: Options) -> bool:
        """Whether a run is worth coming back to when another takes its place."""
        return True

    def keeps_score(self, options: Options) -> bool:
        return True

    def menu(self, context: Context, link: Callable[[Options], str]) -> tuple[Node, ...]:
        """The content of the modes panel."""
        name = self._mode.name
        cards = (
            el(
                "a.card",
                el("b", choice.label),
                el("span", choice.about),
                href=link({name: value}),
                aria_current=value == context.options[name] and DAILY not in context.options,
            )
            for value, choice in self._mode.choices.items()
        )
        return (el("div.cards", *cards),)
