"""Where the player was: the game last played, and the slot last played in each game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from shape_arcade.kit.listing import Listing
from shape_arcade.kit.modes import OptionError
from shape_arcade.rules.interface import DAILY
from shape_arcade.rules.records import Record, as_record
from shape_arcade.shell.records.days import Day, is_day
from shape_arcade.shell.records.slot import Slot


class Places(NamedTuple):
    last: str
    games: Mapping[str, Record]

    def last_game(self, listings: Sequence[Listing]) -> Listing:
        return next((each for each in listings if each.name == self.last), listings[0])

    def last_slot(self, listing: Listing) -> Slot:
        """Of the ordinary ones."""
        stored = {name: str(value) for name, value in self.games.get(listing.name, {}).items()}
        modes = listing.modes
        known = (each for each in modes.parameters if stored.get(each.name) in each.choices)
        try:
            return Slot(listing, modes.slot({each.name: stored[each.name] for each in known}))
        except OptionError:
            return Slot(listing, modes.slot({}))

    def last_day(self, game: str) -> Day:
        """Empty unless the slot last played in this game was a daily puzzle."""
        day = str(self.games.get(game, {}).get(DAILY))
        return day if is_day(day) else ""

    def visiting(self, slot: Slot) -> "Places":
        """A daily puzzle leaves the last ordinary slot to come back to."""
        game = slot.listing.name
        place = {**self.games.get(game, {}), DAILY: slot.day} if slot.day else slot.options
        return Places(game, {**self.games, game: place})


NOWHERE = Places("", {})


def decode_places(record: Record) -> Places:
    games = as_record(record.get("games"), "games")
    return Places(
        str(record.get("last")), {name: as_record(each, "a game") for name, each in games.items()}
    )
