"""A slot is a game and its options. Each has a best, and points at the run last open in it."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from shape_arcade.kit.listing import Listing
from shape_arcade.kit.modes import Modes
from shape_arcade.rules.chance import LARGEST_SEED
from shape_arcade.rules.interface import DAILY, Options, Seed
from shape_arcade.rules.records import RecordError, as_text, as_whole, require
from shape_arcade.shell.records.days import Day, is_day, seed_of


class Slot(NamedTuple):
    listing: Listing
    options: Options

    @property
    def name(self) -> str:
        return "/".join((self.listing.name, *self.options.values()))

    @property
    def day(self) -> Day:
        """Empty unless it is a daily puzzle."""
        return self.options.get(DAILY, "")

    @property
    def ordinary(self) -> "Slot":
        return Slot(self.listing, {k: v for k, v in self.options.items() if k != DAILY})

    @property
    def is_listed(self) -> bool:
        return self.listing.modes.is_listed(self.options)

    @property
    def keeps_score(self) -> bool:
        return self.listing.modes.keeps_score(self.options)

    @property
    def may_be_assisted(self) -> bool:
        return self.listing.modes.may_be_assisted(self.options)

    @property
    def named_seeds(self) -> Mapping[Seed, str]:
        return self.listing.modes.named_seeds(self.options)

    @property
    def first_seed(self) -> Seed | None:
        """None if the first deal is a fresh one."""
        return seed_of(self.day) if self.day else self.listing.modes.first_seed(self.options)

    def as_seed(self, value: object) -> Seed:
        if isinstance(value, str) and value in self.named_seeds:
            return value
        seed = as_whole(value, "seed", LARGEST_SEED)
        require(not self.day or seed == self.first_seed, "seed is not that day's")
        return seed


def daily_slot(listing: Listing, day: Day) -> Slot:
    return Slot(listing, {**(listing.daily.options if listing.daily else {}), DAILY: day})


def listing_named(name: str, listings: Sequence[Listing]) -> Listing:
    for listing in listings:
        if listing.name == name:
            return listing
    raise RecordError("it names a game that is not here")


def as_slot(value: object, listings: Sequence[Listing]) -> Slot:
    """The slot of that name."""
    game, *values = as_text(value, "slot").split("/")
    listing = listing_named(game, listings)
    if options := _options_by_values(listing.modes).get(tuple(values)):
        return Slot(listing, options)
    slot = daily_slot(listing, values[-1] if values else "")
    is_daily = bool(listing.daily) and is_day(slot.day) and slot.name == value
    require(is_daily, "it names a mode that is not here")
    return slot


@cache
def _options_by_values(modes: Modes) -> Mapping[tuple[str, ...], Options]:
    return {tuple(options.values()): options for options in modes.slots()}
