"""A position in Shape Matching: one board of a ladder. Classic's ladder has only the one."""

from typing import Literal, NamedTuple

from shape_arcade.rules.interface import DAILY, Options, Seed
from shape_arcade.rules.pairs.ladders import challenge_layout, practice_layout
from shape_arcade.rules.pairs.layouts import FORMS, Layout, layout_for
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.records import as_choice

Mode = Literal["classic", "challenge", "practice"]
MODES: tuple[Mode, ...] = ("classic", "challenge", "practice")

POINTS_PER_PAIR = 200
MISTAKES_TO_LOSE = 2
DAILY_BOARDS = 10


class State(NamedTuple):
    mode: Mode
    last: int | None  # the board that wins the run, if there is one
    number: int
    layout: Layout
    matched: tuple[str, ...] = ()
    mistakes: tuple[Pair, ...] = ()

    @property
    def sources(self) -> tuple[str, ...]:
        return tuple([form for form in self.layout.sources if form not in self.matched])

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple([form for form in self.layout.targets if form not in self.matched])

    @property
    def pairs(self) -> int:
        return len(FORMS) * (self.number - 1) + len(self.matched)

    @property
    def score(self) -> int:
        return 0 if self.mode == "practice" else POINTS_PER_PAIR * self.pairs

    @property
    def is_won(self) -> bool:
        return len(self.matched) == len(self.layout.sources)

    @property
    def is_lost(self) -> bool:
        return len(self.mistakes) == MISTAKES_TO_LOSE

    @property
    def is_over(self) -> bool:
        return self.is_won or self.is_lost

    def on_board(self, number: int) -> "State":
        """The start of that board, in this run."""
        return State(self.mode, self.last, number, layout_of(self.mode, self.layout.seed, number))


def new(options: Options, seed: Seed) -> State:
    mode = as_choice(options["mode"], "mode", MODES)
    last = 1 if mode == "classic" else DAILY_BOARDS if DAILY in options else None
    return State(mode, last, 1, layout_of(mode, seed, 1))


def layout_of(mode: Mode, seed: Seed, number: int) -> Layout:
    if mode == "classic":
        return layout_for(seed)
    return (challenge_layout if mode == "challenge" else practice_layout)(int(seed), number)
