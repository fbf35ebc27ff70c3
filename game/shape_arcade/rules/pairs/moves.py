"""Shape Matching's one move, and its text: `arch>diamond`."""

import re
from typing import NamedTuple

from shape_arcade.rules.interface import IllegalMove


class Pair(NamedTuple):
    source: str  # the piece
    target: str  # the silhouette

    def __repr__(self) -> str:
        return f"Pair('{self.source}', '{self.target}')"

    def __str__(self) -> str:
        return f"{self.source}>{self.target}"


def parse_move(text: str) -> Pair:
    if forms := re.fullmatch("([a-z0-9-]+)>([a-z0-9-]+)", text.strip().lower()):
        return Pair(*forms.groups())
    raise IllegalMove(f"{text!r} is not a move such as arch>diamond")
