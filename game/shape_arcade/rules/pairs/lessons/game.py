"""A lesson in play. It cannot be lost, help grows with mistakes, and a missed shape comes back."""

from typing import Literal, NamedTuple

from shape_arcade.rules.chance import Pcg32, picked, shuffled
from shape_arcade.rules.interface import IllegalMove, Step
from shape_arcade.rules.pairs.layouts import Layout
from shape_arcade.rules.pairs.lessons.plan import Plan, board_from, clash
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.pairs.state import State

Event = Literal["matched", "missed", "climbed", "finished"]

BUILDS = 3
# The mistakes in a row that bring each kind of help.
OVERLAY, FEWER_CHOICES, HAND = 1, 2, 3

_TURNS = [degrees for degrees in range(15, 360, 15) if degrees % 90]
_SIZES = (60, 80, 100)


class Look(NamedTuple):
    turn: int = 0  # in degrees clockwise
    size: int = 100  # in percent
    build: int = 0  # which of its proportions; 0 is the usual one


class Lesson(NamedTuple):
    plan: Plan
    board: State  # as one of Practice, so that the same controls serve
    looks: tuple[Look, ...]  # of the board's pieces, as they were dealt
    dealt: tuple[str, ...]  # on every board so far
    first_tries: tuple[Pair, ...] = ()  # of each piece that left the child a choice
    missed: tuple[str, ...] = ()  # on this board
    slips: tuple[Pair, ...] = ()  # since the last right pair

    @property
    def is_over(self) -> bool:
        return self.board.is_won

    def look_of(self, shape: str) -> Look:
        return self.looks[self.board.layout.sources.index(shape)]

    def choices_for(self, source: str | None) -> tuple[str, ...]:
        """With fewer choices, the right one stays, and one other: an untried one, if possible."""
        targets = self.board.targets
        if source is None or len(self.slips) < FEWER_CHOICES:
            return targets
        wrong = [each for each in targets if each != source]
        wrong.sort(key=lambda each: (source, each) in self.slips[:FEWER_CHOICES])
        return source, *wrong[: len(wrong) > 1]


def new(plan: Plan, seed: int) -> Lesson:
    """The plan must have no flaw."""
    return _deal(plan, seed, 1, (), ())


def apply(lesson: Lesson, pair: Pair) -> Step[Lesson, Event]:
    board = lesson.board
    for shape in pair:
        if shape not in board.sources:
            raise IllegalMove(f"{shape} is not on the board")
    if pair.source not in lesson.missed and len(board.sources) > 1:
        lesson = lesson._replace(first_tries=(*lesson.first_tries, pair))
    if pair.source != pair.target:
        missed = tuple(dict.fromkeys((*lesson.missed, pair.source)))
        return Step(lesson._replace(missed=missed, slips=(*lesson.slips, pair)), ("missed",))
    lesson = lesson._replace(board=board._replace(matched=(*board.matched, pair.source)), slips=())
    if lesson.board.sources:
        return Step(lesson, ("matched",))
    # A miss on the last board earns one more, and only one, so that every child comes to the end.
    if board.number >= lesson.plan.boards + bool(lesson.missed):
        return Step(lesson, ("matched", "finished"))
    following = _deal(
        lesson.plan, int(board.layout.seed), board.number + 1, lesson.dealt, lesson.missed
    )
    return Step(following._replace(first_tries=lesson.first_tries), ("matched", "climbed"))


def planned_boards(plan: Plan, seed: int) -> list[Lesson]:
    """Each board as it is dealt to a child who makes no mistake."""
    boards = [new(plan, seed)]
    for number in range(2, plan.boards + 1):
        boards.append(_deal(plan, seed, number, boards[-1].dealt, ()))
    return boards


def _deal(
    plan: Plan, seed: int, number: int, dealt: tuple[str, ...], missed: tuple[str, ...]
) -> Lesson:
    generator = Pcg32.seeded(number << 32 | seed)
    others = (each for each in shuffled(plan.shapes, generator) if each not in missed)
    wanted = [*missed, *sorted(others, key=dealt.count)]
    sources = shuffled(_board_with(wanted, len(missed), plan), generator)
    targets = shuffled(sources, generator)
    # With two, never being side by side would give the answer away.
    while targets == sources and len(sources) > 2:
        targets = shuffled(sources, generator)
    looks = tuple(_look(plan, generator) for _ in sources)
    board = State("practice", None, number, Layout(seed, sources, targets))
    return Lesson(plan, board, looks, (*dealt, *sources))


def _board_with(wanted: list[str], count: int, plan: Plan) -> tuple[str, ...]:
    """It has the first `count`, which have shared a board before."""
    kept = wanted[:count]
    fitting = [each for each in wanted if not any(clash(each, k, plan.task) for k in kept)]
    return board_from(
        [*kept, *(each for each in fitting if each not in kept)], plan.pieces, plan.task
    )


def _look(plan: Plan, generator: Pcg32) -> Look:
    turn = picked(_TURNS, generator) if plan.is_turned else 0
    if not plan.is_varied:
        return Look(turn)
    return Look(turn, picked(_SIZES, generator), generator.below(BUILDS))
