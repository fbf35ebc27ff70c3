"""A run, in any mode: a ladder of boards, each played with the one reducer. Classic has one."""

from dataclasses import dataclass, replace
from typing import Literal

from shape_arcade.kit.puzzle import Seed
from shape_arcade.rules.interface import Step
from shape_arcade.rules.pairs import board as rules
from shape_arcade.rules.pairs.board import (
    POINTS_PER_PAIR,
    Attempt,
    ChooseSource,
    ChooseTarget,
    State,
)
from shape_arcade.rules.pairs.ladders import challenge_layout, practice_layout
from shape_arcade.rules.pairs.layouts import FORMS, Layout, layout_for

Mode = Literal["classic", "challenge", "practice"]
MODES: tuple[Mode, ...] = ("classic", "challenge", "practice")

DAILY_BOARDS = 10


@dataclass(frozen=True)
class Game:
    board: State = State()  # noqa: RUF009 (it is frozen)
    mode: Mode = "classic"
    number: int = 1
    last: int | None = 1  # the board that wins the run, if there is one
    waiting: str | None = None  # in Practice, a silhouette that was chosen first

    @property
    def pairs(self) -> int:
        return len(FORMS) * (self.number - 1) + len(self.board.matched)

    @property
    def score(self) -> int:
        return 0 if self.mode == "practice" else POINTS_PER_PAIR * self.pairs

    @property
    def is_won(self) -> bool:
        return self.board.is_won and self.number == self.last


@dataclass(frozen=True)
class Onward:
    """Practice waits to be asked for its next board."""


@dataclass(frozen=True)
class Lift:
    form: str


@dataclass(frozen=True)
class Climbed:
    pass


@dataclass(frozen=True)
class Waiting:
    form: str


@dataclass(frozen=True)
class Wobbled:
    attempt: Attempt


Action = ChooseSource | ChooseTarget | Lift | Onward
Event = rules.Event | Climbed | Waiting | Wobbled


def layout_of(mode: Mode, seed: Seed, number: int) -> Layout:
    if mode == "classic":
        return layout_for(seed)
    return (challenge_layout if mode == "challenge" else practice_layout)(int(seed), number)


def new_game(mode: Mode, seed: Seed, is_daily: bool = False) -> Game:
    last = 1 if mode == "classic" else DAILY_BOARDS if is_daily else None
    return Game(State(layout_of(mode, seed, 1)), mode, 1, last)


def reduce(game: Game, action: Action) -> Step[Game, Event]:
    if game.mode == "practice":
        return _practise(game, action)
    if isinstance(action, Lift | Onward):
        return Step(game)
    board, events = rules.reduce(game.board, action)
    if board is game.board:
        return Step(game, events)
    game = replace(game, board=board)
    if board.is_won and not game.is_won:
        return Step(_climbed(game), (*events, Climbed()))
    return Step(game, events)


def _climbed(game: Game) -> Game:
    layout = layout_of(game.mode, game.board.layout.seed, game.number + 1)
    return replace(game, board=State(layout), number=game.number + 1)


def _practise(game: Game, action: Action) -> Step[Game, Event]:
    """Either column may come first, and a wrong pair is not remembered."""
    board = game.board
    match action:
        case Onward() if board.is_won:
            return Step(_climbed(game), (Climbed(),))
        case ChooseSource(form) if game.waiting and form in board.sources:
            return _try(game, Attempt(form, game.waiting))
        case ChooseSource(form) | Lift(form) if form in board.sources and form != board.selected:
            chosen, events = rules.reduce(board, ChooseSource(form))
            return Step(replace(game, board=chosen, waiting=None), events)
        case ChooseTarget(form) if board.selected and form in board.targets:
            return _try(game, Attempt(board.selected, form))
        case ChooseTarget(form) if form in board.targets:
            return Step(replace(game, waiting=form), (Waiting(form),))
    return Step(game)


def _try(game: Game, attempt: Attempt) -> Step[Game, Event]:
    if attempt.source != attempt.target:
        return Step(game, (Wobbled(attempt),))
    chosen = replace(game.board, selected=attempt.source)
    board, events = rules.reduce(chosen, ChooseTarget(attempt.target))
    return Step(replace(game, board=board, waiting=None), events)
