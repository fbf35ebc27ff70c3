"""The site's languages, as the loader has them. See static/loader/languages.js."""

import json
from collections.abc import Callable

from shape_arcade.dom.browser import Js, loader
from shape_arcade.dom.intl import IntlFormats
from shape_arcade.shell.model import Languages


def site_languages() -> Languages:
    names, of_browser, likeliest, right_to_left = json.loads(loader.languages())
    return Languages(names, of_browser, likeliest, _fetch, _formats, right_to_left)


def _formats(tag: str) -> IntlFormats:
    return IntlFormats(loader.localeFor(tag))


def _fetch(tag: str, done: Callable[[bytes | None], None]) -> None:
    def arrived(content: Js) -> None:
        done(content.to_bytes() if content else None)

    loader.catalogue(tag).then(arrived)
