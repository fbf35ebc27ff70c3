"""Addresses such as `#/pairs?seed=7`, read forgivingly and written one way."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from shape_arcade.kit.modes import DAILY, OptionError, Options
from shape_arcade.kit.puzzle import AnyPuzzle, Listing, Seed
from shape_arcade.rules.chance import LARGEST_SEED
from shape_arcade.shell import words
from shape_arcade.shell.records.days import is_day, seed_of
from shape_arcade.shell.records.slot import daily_options

# What chat programs and sentences leave stuck to the end of a link.
_STRAY_ENDINGS = ".,;:!?)]}>\"'`*_~|/…”’»。"
_LONGEST_QUOTE = 40


class AddressError(ValueError):
    """The message is for the player, and names the part that cannot be read."""


class Address(NamedTuple):
    """None leaves a part open: the last game, the slot last played in it, its saved run."""

    listing: Listing | None = None
    options: Options | None = None
    seed: Seed | None = None
    embedded: bool = False


_Query = list[tuple[str, str]]


def read_address(fragment: str, listings: Sequence[Listing]) -> Address:
    path, _, query_text = _unquoted(fragment).replace("&amp;", "&").partition("?")
    name = _tidied(path).lstrip("#/")
    if not name:
        return Address()
    listing = next((each for each in listings if each.name == name), None)
    if listing is None:
        games = ", ".join(each.name for each in listings)
        raise AddressError(words.UNKNOWN_GAME.format(value=_quote(path.lstrip("#/")), games=games))

    pairs = (part.partition("=") for part in query_text.split("&"))
    query = [(_tidied(key), value) for key, _, value in pairs]
    puzzle = listing.load()
    embedded = _choice(query, "embed", ("0", "1")) == "1"
    typed = {each.name: _choice(query, each.name, each.choices) for each in puzzle.modes.parameters}
    chosen = {name: value for name, value in typed.items() if value}
    if listing.has_daily and (day := _value(query, DAILY)) is not None:
        return Address(listing, _daily(day, puzzle, query), None, embedded)
    try:
        options = puzzle.modes.slot(chosen)
    except OptionError as error:
        raise _refusal(*error.args) from None
    seed = _seed(query, puzzle.modes.has_default_deal(options))
    if seed is None and not embedded and not chosen:
        return Address(listing)
    return Address(listing, options, seed, embedded)


def _daily(typed: str, puzzle: AnyPuzzle, query: _Query) -> Options:
    day = _tidied(typed)
    if not is_day(day):
        raise _refusal(DAILY, typed, words.A_REAL_DATE)
    options = daily_options(puzzle, day)
    for name, fixed in {**options, "seed": str(seed_of(day))}.items():
        if (other := _value(query, name)) is not None and _tidied(other) != fixed:
            raise _refusal(name, other, words.FIXED_BY_DAY.format(value=fixed))
    return options


def slot_address(game: str, options: Options) -> str:
    """A link to a slot's saved run."""
    return f"#/{game}?" + "&".join(f"{name}={value}" for name, value in options.items())


def write_address(
    game: str, puzzle: AnyPuzzle, options: Options, seed: Seed, embedded: bool
) -> str:
    parts = [
        f"{each.name}={options[each.name]}"
        for each in puzzle.modes.parameters
        if each.name in options and (each.is_always_written or options[each.name] != each.default)
    ]
    parts = [f"{DAILY}={options[DAILY]}"] if DAILY in options else [*parts, f"seed={seed}"]
    if embedded:
        parts.append("embed=1")
    return f"#/{game}?{'&'.join(parts)}"


def _seed(query: _Query, may_be_default: bool) -> Seed | None:
    typed = _value(query, "seed")
    return None if typed is None else read_seed(typed, may_be_default, words.BAD_PARAMETER)


def read_seed(typed: str, may_be_default: bool, complaint: str) -> Seed:
    text = _tidied(typed)
    if text == "default" and may_be_default:
        return "default"
    digits = re.fullmatch("0*([0-9]{1,10})", text)
    if digits and int(digits[1]) <= LARGEST_SEED:
        return int(digits[1])
    raise _refusal(
        "seed",
        typed,
        words.SEED_RANGE_OR_DEFAULT if may_be_default else words.SEED_RANGE,
        complaint,
    )


def _choice(query: _Query, name: str, choices: Collection[str]) -> str | None:
    typed = _value(query, name)
    if typed is None:
        return None
    if _tidied(typed) not in choices:
        raise _refusal(name, typed, words.ONE_OF.format(choices=", ".join(choices)))
    return _tidied(typed)


def _value(query: _Query, name: str) -> str | None:
    values = [value for key, value in query if key == name]
    for other in values[1:]:
        if _tidied(other) != _tidied(values[0]):
            first, second = _quote(values[0]), _quote(other)
            raise AddressError(
                words.REPEATED_PARAMETER.format(name=name, first=first, second=second)
            )
    return values[0] if values else None


def _refusal(
    name: str, typed: str, expected: str, complaint: str = words.BAD_PARAMETER
) -> AddressError:
    return AddressError(complaint.format(name=name, value=_quote(typed), expected=expected))


def _tidied(text: str) -> str:
    return "".join(text.split()).lower().rstrip(_STRAY_ENDINGS)


def _quote(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def _unquoted(text: str) -> str:
    """Undo percent-encoding here, as importing urllib would slow every start."""
    return re.sub(
        "(?:%[0-9a-fA-F]{2})+",
        lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"),
        text,
    )
