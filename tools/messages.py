"""`python3 dev.py messages [LANGUAGE]`: brings the catalogues up to date, or begins a new one.

It then checks them, as `python3 dev.py test` does, and prints how complete each is.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from gettext import c2py
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po

from shape_arcade.cli.catalogues import LOCALES, is_translated, key_for, read_catalogue
from shape_arcade.cli.checkout import GAME, ROOT, STATIC

TEMPLATE = LOCALES / "messages.pot"

_KEYWORDS = {**DEFAULT_KEYWORDS, "NP_": ((1, "c"), 2)}
_NO_DATE = datetime(2026, 1, 1, tzinfo=UTC)  # so that a file changes only with its messages
_FEW = 2  # a form for no more than this may say the number in a word, or not at all


def new_catalogue(locale: Locale | None, comment: str) -> Catalog:
    return Catalog(
        locale,
        header_comment=f"# {comment}",
        project="Shape Arcade",
        version="(any)",
        msgid_bugs_address="the project's issue tracker",
        creation_date=_NO_DATE,
        revision_date=_NO_DATE,
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def extracted() -> Catalog:
    template = new_catalogue(None, "Made by: python3 dev.py messages")
    sources = {"python": GAME.rglob("*.py"), "javascript": STATIC.glob("loader/*.js")}
    for method, paths in sources.items():
        for path in sorted(paths):
            place = path.relative_to(
                GAME / "shape_arcade" if path.is_relative_to(GAME / "shape_arcade") else ROOT
            )
            found = extract_from_file(
                method, path, _KEYWORDS, ("Translators:",), strip_comment_tags=True
            )
            for _line, text, comments, context in found:
                template.add(
                    text, None, [(place.as_posix(), 0)], auto_comments=comments, context=context
                )
    return template


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """A message that is missing is none: it falls back to English."""
    form_of = c2py(catalogue.plural_expr)
    for each in filter(lambda each: each.id, catalogue):
        source = template.get(each.id, each.context)
        if source is None or source.id != each.id:
            yield f"{each.id!r} is stale"
        elif is_translated(each) and isinstance(each.id, str):
            if _holes(str(each.string)) != _holes(each.id):
                yield f"{each.string!r} has other holes than {each.id!r}"
        elif is_translated(each):
            one, many = map(_holes, each.id)
            for index, form in enumerate(each.string or ()):
                is_for_few = all(form_of(count) != index for count in range(_FEW + 1, 200))
                lacking, extra = many - _holes(form), _holes(form) - one - many
                if extra or len(lacking) > is_for_few:
                    yield f"{form!r} has other holes than {each.id[1]!r}"


def completeness(catalogue: Catalog, template: Catalog) -> str:
    ours = (catalogue.get(each.id, each.context) for each in template if each.id)
    done = sum(each is not None and is_translated(each) for each in ours)
    return f"{catalogue.locale}: {done} of {len(template)} messages, {100 * done // len(template)}%"


def check() -> bool:
    template, is_sound = extracted(), True
    if TEMPLATE.read_bytes() != text_of(template):
        print(f"{TEMPLATE.name} is behind the source. Run: python3 dev.py messages")
        is_sound = False
    keys = Counter(key_for(each) for each in template if each.id)
    for each in (each for each in template if each.id and keys[key_for(each)] > 1):
        print(f"{each.id!r} has the same short key as another. Reword one of them.")
        is_sound = False
    for path in sorted(LOCALES.glob("*.po")):
        catalogue = read_catalogue(path.read_bytes())
        found = list(faults(catalogue, template))
        print(completeness(catalogue, template), *found, sep="\n  ")
        is_sound &= not found
    return is_sound


def update(path: Path, template: Catalog) -> None:
    if path.exists():
        catalogue = read_catalogue(path.read_bytes())
    else:
        catalogue = new_catalogue(Locale.parse(path.stem), "See docs/languages.md.")
    catalogue.update(template, no_fuzzy_matching=True)
    path.write_bytes(text_of(catalogue))


def _holes(text: str) -> set[str]:
    """With any conversion or format, so that a catalogue can add none."""
    try:
        parts = list(Formatter().parse(text))
    except ValueError:
        return {"an unmatched brace"}
    return {f"{name}{how or ''}{spec}" for _text, name, spec, how in parts if name is not None}


def text_of(catalogue: Catalog) -> bytes:
    text = BytesIO()
    write_po(text, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    return text.getvalue()


if __name__ == "__main__":
    template = extracted()
    TEMPLATE.write_bytes(text_of(template))
    try:
        for path in {*LOCALES.glob("*.po"), *(LOCALES / f"{name}.po" for name in sys.argv[1:])}:
            update(path, template)
    except (ValueError, UnknownLocaleError) as error:
        sys.exit(f"dev.py: {error}")
    sys.exit(not check())
