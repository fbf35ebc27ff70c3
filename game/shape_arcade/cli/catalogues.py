"""Compiles the catalogues in shape_arcade/locales/, with Babel."""

from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from shape_arcade.cli.build_packages import require
from shape_arcade.cli.checkout import GAME
from shape_arcade.cli.errors import CommandError
from shape_arcade.kit.language import NP_
from shape_arcade.kit.packed_catalogue import key_of, without_offsets

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

LOCALES = GAME / "shape_arcade" / "locales"

_LOADER = "static/loader/"


class Language(NamedTuple):
    name: str  # in itself
    direction: str
    words: Mapping[str, str]  # that the loader says, before any catalogue has arrived
    compiled: bytes


_ENGLISH = Language("English", "ltr", {}, b"")


def read_catalogue(content: bytes) -> "Catalog":
    catalogue: Catalog = require("babel.messages.pofile").read_po(
        BytesIO(content), abort_invalid=True
    )
    return catalogue


def is_translated(message: "Message") -> bool:
    forms = [message.string] if isinstance(message.string, str) else message.string or [""]
    return bool(message.id) and all(forms) and not message.fuzzy


def key_for(message: "Message") -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return key_of(NP_(message.context, english) if message.context else english)


def languages() -> dict[str, Language]:
    """By tag, which is the file's name."""
    found = {"en": _ENGLISH}
    for path in sorted(LOCALES.glob("*.po")):
        try:
            found[path.stem.replace("_", "-")] = compile_catalogue(path.read_bytes())
        except Exception as error:
            raise CommandError(f"{path.name} cannot be read: {error}") from None
    return found


@lru_cache(maxsize=16)  # `serve` builds for every load of the page
def compile_catalogue(content: bytes) -> Language:
    catalogue, compiled = read_catalogue(content), BytesIO()
    if (locale := catalogue.locale) is None:
        raise ValueError("its header names no known language")
    keyed = require("babel.messages").Catalog(
        locale, fuzzy=False, creation_date=catalogue.creation_date
    )
    keyed.mime_headers = [each for each in catalogue.mime_headers if each[0] == "Plural-Forms"]
    for each in filter(is_translated, catalogue):
        key = key_for(each)
        keyed.add((key, "") if each.pluralizable else key, each.string)
    require("babel.messages.mofile").write_mo(compiled, keyed)
    words = {
        str(each.id): str(each.string)
        for each in catalogue
        if is_translated(each) and any(path.startswith(_LOADER) for path, _line in each.locations)
    }
    name = locale.get_display_name() or str(locale)
    return Language(
        name[0].upper() + name[1:],
        locale.text_direction,
        words,
        without_offsets(compiled.getvalue()),
    )
