"""A lesson on paper: its boards, four to a page, and then the same pages with their answers."""

from collections.abc import Iterator, Sequence

from shape_arcade.classroom import pictures
from shape_arcade.kit.language import N_, _, number
from shape_arcade.kit.tree import Node, el
from shape_arcade.rules.pairs.lessons.game import Lesson

_BOARDS_TO_A_PAGE = 4
_INSTRUCTIONS = {
    "silhouette": N_("Draw a line from each shape to its silhouette."),
    "name": N_("Draw a line from each shape to its name."),
    "sides": N_("Draw a line from each shape to its number of sides."),
}


def sheets(boards: Sequence[Lesson]) -> Iterator[Node]:
    for has_answers in (False, True):
        for first in range(0, len(boards), _BOARDS_TO_A_PAGE):
            yield _sheet(boards[first : first + _BOARDS_TO_A_PAGE], has_answers)


def _sheet(boards: Sequence[Lesson], has_answers: bool) -> Node:
    heading = el("b", _("Answer sheet")) if has_answers else el("span.blank", _("Name:"))
    return el(
        "section.handout",
        el("div.handout-head", heading, el("p", _(_INSTRUCTIONS[boards[0].plan.task]))),
        *(_exercise(each, has_answers) for each in boards),
        key=f"{has_answers} {boards[0].board.number}",
        data_answers=has_answers,
    )


def _exercise(lesson: Lesson, has_answers: bool) -> Node:
    board = lesson.board
    rows = len(board.sources)
    cells = (
        cell
        for source, target in zip(board.sources, board.targets, strict=True)
        for cell in (
            el("div.from", pictures.flat(pictures.piece_of(lesson, source), "drawn")),
            el("div.to", _answer(lesson, target)),
        )
    )
    lines = "".join(
        f"M0 {row + 0.5}L1 {board.targets.index(each) + 0.5}"
        for row, each in enumerate(board.sources)
    )
    key = el(
        "svg.lines",
        el("path", d=lines),
        viewBox=f"0 0 1 {rows}",
        preserveAspectRatio="none",
        aria_hidden=True,
    )
    return el(
        "div.exercise",
        el("small", number(board.number)),
        *cells,
        key if has_answers else None,
        style=f"--rows:{rows}",
    )


def _answer(lesson: Lesson, shape: str) -> Node:
    if lesson.plan.task == "silhouette":
        return pictures.flat(pictures.hole_of(lesson, shape), "shaded")
    return pictures.answer_for(lesson, shape)
