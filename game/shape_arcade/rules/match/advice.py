"""What a hint says of one swap. The search itself, in hints.py, is loaded when first used."""

from typing import NamedTuple

from shape_arcade.rules.match.board import Gem, Pair, Run
from shape_arcade.rules.match.events import Wave


class Advice(NamedTuple):
    pair: Pair
    worth: int
    stirs: int  # how many gems fall, each of which may yet line up with a new one
    points: int  # if no new gem matches; one that does can also spoil a later wave
    runs: tuple[Run, ...]  # those that the swap itself makes
    fires: Gem | None  # the first special that it sets off
    makes: Gem | None
    cascade: tuple[Wave, ...]  # the waves that can be foreseen
