"""Making a game: from a name and options, or from a link."""

import random
from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module

from shape_arcade.games import LISTINGS
from shape_arcade.kit.listing import Listing
from shape_arcade.library.game import Game
from shape_arcade.rules.chance import LARGEST_SEED
from shape_arcade.rules.interface import DAILY, IllegalMove, Seed
from shape_arcade.rules.run_code import CodeError, Deal, read_code
from shape_arcade.rules.searching import answer_of
from shape_arcade.rules.timeline import trace
from shape_arcade.shell.address import read_address, read_seed
from shape_arcade.shell.records.days import is_day
from shape_arcade.shell.records.slot import Slot, daily_slot


def new(name: str, **options: object) -> Game:
    """A game of `pairs`, `match` or `grid`, with the options of an address, such as `seed=7`.

    With no seed it deals what the page would at first, which in most modes is a fresh one.
    Raises ValueError, which names a bad option.
    """
    listing = next((each for each in LISTINGS if each.name == name), None)
    if listing is None:
        names = ", ".join(each.name for each in LISTINGS)
        raise ValueError(f"there is no game {name!r}; the games are {names}")
    typed = {key: str(value).strip().lower() for key, value in options.items() if value is not None}
    seed = typed.pop("seed", None)
    slot = _slot(listing, typed)
    return dealt(slot, _seed(slot, seed))


def replay(link: str) -> Game:
    """The game at the end of a `watch=` or `race=` link. Raises ValueError, which says why."""
    address = read_address(str(link).partition("#")[2], LISTINGS)
    typed = address.race if address.watch is None else address.watch
    if typed is None or address.listing is None or address.options is None:
        raise ValueError("this link carries no run: it has neither watch= nor race=")
    slot = Slot(address.listing, address.options)
    seed = slot.first_seed if address.seed is None else address.seed
    if seed is None:
        raise ValueError("this link has a run, but not the seed of its deal")
    game = dealt(slot, seed)
    code = read_code(Deal(game.name, slot.options, seed), typed)
    try:
        moves = answer_of(trace(game._rules, slot.options, seed, code.numbers)).moves
    except IllegalMove:
        raise CodeError("changed") from None
    for move in moves:
        game = game.play(move)
    return replace(game, _is_assisted=code.is_assisted)


def dealt(slot: Slot, seed: Seed) -> Game:
    if not slot.keeps_score:
        raise ValueError(f"mode={slot.options['mode']!r} keeps no score, and is only in the page")
    kind = _kind_of(slot.listing.name)
    return kind(tuple(slot.options.items()), seed, kind._rules.new(slot.options, seed))


def _kind_of(name: str) -> type[Game]:
    """Only the game that is asked for is imported."""
    module = import_module(f"shape_arcade.library.{name}")
    kind: type[Game] = getattr(module, f"{name.capitalize()}Game")
    return kind


def _slot(listing: Listing, typed: Mapping[str, str]) -> Slot:
    choices = {each.name: each.choices for each in listing.modes.parameters}
    for name, value in typed.items():
        if name not in (*choices, DAILY):
            known = ", ".join([*choices, "seed", DAILY])
            raise ValueError(f"{listing.name} has no option {name!r}; it has {known}")
        if name != DAILY and value not in choices[name]:
            raise ValueError(f"{name}={value!r} is not one of {', '.join(choices[name])}")
    if DAILY in typed and not is_day(typed[DAILY]):
        raise ValueError(f"daily={typed[DAILY]!r} is not a date such as 2027-03-09")
    slot = (
        daily_slot(listing, typed[DAILY])
        if DAILY in typed
        else Slot(listing, listing.modes.slot(typed))
    )
    for name, value in typed.items():
        if slot.options.get(name) != value:
            other = f"daily={slot.day!r}" if slot.day else f"mode={slot.options['mode']!r}"
            raise ValueError(f"{name}={value!r} does not go with {other}")
    return slot


def _seed(slot: Slot, typed: str | None) -> Seed:
    if typed is None:
        return random.randint(0, LARGEST_SEED) if slot.first_seed is None else slot.first_seed
    if (seed := read_seed(typed, slot.named_seeds)) is None:
        raise ValueError(f"seed={typed!r} is not a whole number from 0 to {LARGEST_SEED}")
    if slot.day and seed != slot.first_seed:
        raise ValueError(f"seed={typed!r} does not go with daily={slot.day!r}")
    return seed
