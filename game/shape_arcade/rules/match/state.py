"""A position in MatchMania."""

from dataclasses import dataclass

from shape_arcade.rules.interface import DAILY, Options
from shape_arcade.rules.match.board import Board
from shape_arcade.rules.match.journey.quest import Quest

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
    quest: Quest | None = None  # only in Journey

    @property
    def is_won(self) -> bool:
        return self.quest.is_done if self.quest else self.moves == self.move_limit

    @property
    def is_over(self) -> bool:
        return self.moves == self.move_limit or self.is_won

    @property
    def moves_left(self) -> int:
        """0 if there is no limit."""
        return self.move_limit - self.moves if self.move_limit else 0


def has_specials(options: Options) -> bool:
    return options["mode"] == "specials"


def move_limit(options: Options) -> int | None:
    return DAILY_MOVES if DAILY in options else None
