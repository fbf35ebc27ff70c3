"""Addresses such as `#/pairs?seed=7`, read forgivingly and written one way."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode

from shape_arcade.kit.language import _, in_turn, listed
from shape_arcade.kit.listing import Door, Listing
from shape_arcade.kit.modes import OptionError
from shape_arcade.rules.chance import LARGEST_SEED
from shape_arcade.rules.interface import DAILY, Options, Seed
from shape_arcade.shell.records.days import is_day
from shape_arcade.shell.records.slot import Slot, daily_slot

# What chat programs and sentences leave stuck to the end of a link.
_STRAY_ENDINGS = ".,;:!?)]}>\"'`*_~|/…”’»。"
_LONGEST_QUOTE = 40
_FEW_CHOICES = 3  # more numbers than that are named as a range


class AddressError(ValueError):
    """The message is for the player, and names the part that cannot be read."""

    def __init__(self, message: str, offer: str = "") -> None:
        super().__init__(message)
        self.offer = offer  # an address that does work, if the link has one in it


Query = Sequence[tuple[str, str]]


class Address(NamedTuple):
    """None leaves a part open: the last game, the slot last played in it, its current run."""

    listing: Listing | None = None
    options: Options | None = None
    seed: Seed | None = None
    embedded: bool = False
    problem: str = ""  # for the player, about a part that was left out
    # The code of a run, as it was typed.
    watch: str | None = None
    race: str | None = None
    # A room reads its own options.
    door: Door | None = None
    query: Query = ()


def read_address(fragment: str, listings: Sequence[Listing]) -> Address:
    path, query = _split(fragment)
    if not (name := tidied(path)) or name.startswith("lang="):
        return Address()
    listing = next((each for each in listings if each.name == name), None)
    if listing is None:
        sentence = _(
            "This link names the game “{value}”, which is not here. The games are: {games}."
        )
        games = listed(each.name for each in listings)
        raise AddressError(sentence.format(value=shortened(path), games=games))

    embedded = choice_in(query, "embed", ("0", "1")) == "1"
    for door in listing.doors:
        if door.mode == tidied(value_in(query, listing.modes.mode.name) or ""):
            return Address(listing, listing.modes.slot({}), None, embedded, door=door, query=query)
    typed = {
        each.name: choice_in(query, each.name, [*each.choices]) for each in listing.modes.parameters
    }
    chosen = {name: value for name, value in typed.items() if value}
    codes = value_in(query, "watch"), value_in(query, "race")
    if listing.daily and (day := value_in(query, DAILY)) is not None:
        slot = _daily(day, listing, query)
        return Address(
            listing, slot.options, None, embedded, _left_out(query, slot, listings), *codes
        )
    try:
        slot = Slot(listing, listing.modes.slot(chosen))
    except OptionError as error:
        raise AddressError(str(error)) from None
    seed, problem = seed_in(query, slot.named_seeds), _left_out(query, slot, listings)
    if seed is None and not embedded and not chosen and codes == (None, None):
        return Address(listing, problem=problem)
    return Address(listing, slot.options, seed, embedded, problem, *codes)


def language_in(fragment: str) -> str:
    """As it was typed, in any address at all."""
    typed = re.search(r"[#?&;]\s*lang\s*=([^&?]*)", unquote(fragment), re.IGNORECASE)
    return typed[1].strip().rstrip(_STRAY_ENDINGS) if typed else ""


def read_seed(typed: str, names: Collection[Seed] = ()) -> Seed | None:
    text = tidied(typed)
    if text in names:
        return text
    digits = text.lstrip("0") or text[:1]
    is_number = digits.isdecimal() and len(digits) <= len(str(LARGEST_SEED))
    return int(digits) if is_number and int(digits) <= LARGEST_SEED else None


def slot_address(game: str, options: Options) -> str:
    """A link to a slot's current run."""
    return f"#/{game}?{urlencode(options)}"


def write_address(slot: Slot, seed: Seed, embedded: bool = False, **codes: str) -> str:
    options = slot.options
    written = {
        each.name: options[each.name]
        for each in slot.listing.modes.parameters
        if each.name in options and (each.is_always_written or options[each.name] != each.default)
    }
    deal = {DAILY: slot.day} if slot.day else {**written, "seed": str(seed)}
    extras = {"embed": "1" if embedded else "", **codes}
    return slot_address(slot.listing.name, deal | {k: v for k, v in extras.items() if v})


def _split(fragment: str) -> tuple[str, Query]:
    # Some programs encode a whole link, its signs too.
    path, _mark, query = (fragment if "=" in fragment else unquote(fragment)).partition("?")
    # Others escape it for HTML, or add a query of their own. A plus is no space here.
    query = query.replace("&amp;", "&").replace("?", "&").replace("+", "%2B")
    pairs = parse_qsl(query, keep_blank_values=True)
    return unquote(path).strip().lstrip("#/"), [(tidied(name), value) for name, value in pairs]


def _daily(typed: str, listing: Listing, query: Query) -> Slot:
    if not is_day(day := tidied(typed)):
        sentence = _(
            "This link has daily=“{value}”, but daily must be a real date, like 2027-03-09."
        )
        raise AddressError(sentence.format(value=shortened(typed)))
    slot = daily_slot(listing, day)
    for name, fixed in {**slot.options, "seed": str(slot.first_seed)}.items():
        if (other := value_in(query, name)) is not None and tidied(other) != fixed:
            sentence = _("This link has {name}=“{value}”, but it is {fixed} in that day’s puzzle.")
            raise AddressError(sentence.format(name=name, value=shortened(other), fixed=fixed))
    return slot


def _left_out(query: Query, slot: Slot, listings: Sequence[Listing]) -> str:
    """Other parameters, such as those that track a link, are no business of the player's."""
    options = {each.name for listing in listings for each in listing.modes.parameters}
    unused = {name: value for name, value in query if name in options - slot.options.keys()}
    sentence = _("This link has {name}=“{value}”, which this mode does not take. It was left out.")
    return " ".join(sentence.format(name=n, value=shortened(v)) for n, v in unused.items())


def seed_in(query: Query, names: Collection[Seed] = ()) -> Seed | None:
    typed = value_in(query, "seed")
    seed = None if typed is None else read_seed(typed, names)
    if typed is not None and seed is None:
        sentence = _("This link has seed=“{value}”, but a seed is a whole number from 0 to {most}.")
        raise AddressError(sentence.format(value=shortened(typed), most=LARGEST_SEED))
    return seed


def choice_in(query: Query, name: str, choices: Sequence[str]) -> str | None:
    typed = value_in(query, name)
    if typed is None:
        return None
    text = tidied(typed)
    if text.isdecimal() and len(text) <= _LONGEST_QUOTE:
        text = str(int(text))  # as in "07", or in another script's digits
    if text in choices:
        return text
    if len(choices) > _FEW_CHOICES and choices[0].isdecimal():
        sentence = _("This link has {name}=“{value}”, but {name} must be from {least} to {most}.")
    else:
        sentence = _("This link has {name}=“{value}”, but {name} must be one of: {choices}.")
    holes = {"name": name, "value": shortened(typed), "least": choices[0], "most": choices[-1]}
    raise AddressError(sentence.format(**holes, choices=in_turn(choices)))


def value_in(query: Query, name: str) -> str | None:
    values = [value for key, value in query if key == name]
    for other in values[1:]:
        if tidied(other) != tidied(values[0]):
            sentence = _("This link gives {name} twice, as “{first}” and as “{second}”.")
            raise AddressError(
                sentence.format(name=name, first=shortened(values[0]), second=shortened(other))
            )
    return values[0] if values else None


def tidied(text: str) -> str:
    return "".join(text.split()).lower().rstrip(_STRAY_ENDINGS)


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
