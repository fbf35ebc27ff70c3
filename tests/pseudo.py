"""A stretched pseudo-language with no ASCII letter, so that any English shows.

It passes for Greek, so that the browser's dates and lists have no such letter either.
"""

import re
from functools import cache
from string import ascii_letters

from babel import Locale

from shape_arcade.cli.catalogues import compile_catalogue, read_catalogue
from tools.messages import TEMPLATE, new_catalogue, text_of

TAG = "el"

_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
# The site's name, the languages' own, and the parts of an address, a move or a file's name.
_NOT_ENGLISH = re.compile(
    r"Shape Arcade|English|Deutsch|Español|Français|\S*[>@:-]\w\S*|daily(?=[=,]| [^ -~])"
)


def _stretched(text):
    """By about a third, as German is."""
    parts = re.split(r"({\w+})", text)
    parts[::2] = (
        re.sub("([aeiou])(?![aeiou])", r"\1\1", each).translate(_ACCENTED) for each in parts[::2]
    )
    return "".join(parts)


@cache
def pseudo_language():
    catalogue = new_catalogue(Locale(TAG), "")
    catalogue.update(read_catalogue(TEMPLATE.read_bytes()))
    for each in filter(lambda each: each.id, catalogue):
        each.string = tuple(map(_stretched, each.id)) if each.pluralizable else _stretched(each.id)
    return compile_catalogue(text_of(catalogue))


def english_in(text):
    return re.findall("[A-Za-z]{2,}", _NOT_ENGLISH.sub("", text))
