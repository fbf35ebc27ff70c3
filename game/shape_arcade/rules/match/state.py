"""A position in MatchMania."""

from dataclasses import dataclass

from shape_arcade.rules.interface import DAILY, Options
from shape_arcade.rules.match.board import Board

SIZE = 8
KINDS = 6
DAILY_MOVES = 30


@dataclass(frozen=True)
class State:
    seed: int
    board: Board
    generator: int
    has_specials: bool = False
    kinds: int = KINDS
    score: int = 0
    moves: int = 0
    longest_cascade: int = 0
    is_hint_paid: bool = False
    move_limit: int | None = None

    @property
    def is_won(self) -> bool:
        return self.moves == self.move_limit


def has_specials(options: Options) -> bool:
    return options["mode"] == "specials"


def move_limit(options: Options) -> int | None:
    return DAILY_MOVES if DAILY in options else None
