"""Compiles the catalogues in shape_arcade/locales/, with Babel."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from shape_arcade.cli.build_packages import require
from shape_arcade.cli.checkout import GAME
from shape_arcade.cli.errors import CommandError

if TYPE_CHECKING:
    from babel.messages import Catalog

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


def languages(paths: Iterable[Path] = ()) -> dict[str, Language]:
    """By tag, which is the file's name."""
    found = {"en": _ENGLISH}
    for path in paths or sorted(LOCALES.glob("*.po")):
        try:
            found[path.stem.replace("_", "-")] = _compiled(path.read_bytes())
        except Exception as error:
            raise CommandError(f"{path.name} cannot be read: {error}") from None
    return found


def language_files(found: Mapping[str, Language]) -> Iterator[tuple[str, bytes]]:
    yield from (
        (f"locales/{tag}.mo", each.compiled) for tag, each in found.items() if each.compiled
    )


def facts_for_loader(found: Mapping[str, Language]) -> bytes:
    facts = {
        tag: {"name": each.name, "direction": each.direction, "words": each.words}
        for tag, each in found.items()
    }
    return json.dumps(facts).encode()


@lru_cache(maxsize=16)  # `serve` builds for every load of the page
def _compiled(content: bytes) -> Language:
    catalogue, compiled = read_catalogue(content), BytesIO()
    if (locale := catalogue.locale) is None:
        raise ValueError("its header names no known language")
    require("babel.messages.mofile").write_mo(compiled, catalogue)
    words = {
        str(each.id): str(each.string)
        for each in catalogue
        if each.string
        and not each.fuzzy
        and any(path.startswith(_LOADER) for path, _line in each.locations)
    }
    name = locale.get_display_name() or str(locale)
    return Language(name[0].upper() + name[1:], locale.text_direction, words, compiled.getvalue())
