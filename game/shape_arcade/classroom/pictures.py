"""The pieces and answers of a board, as the lesson, its preview and its worksheet show them."""

from functools import cache
from math import dist

from shape_arcade.classroom import words
from shape_arcade.classroom.geometry import corners_of, figure_of
from shape_arcade.kit.language import number
from shape_arcade.kit.outline import Corner
from shape_arcade.kit.tree import Node, el
from shape_arcade.puzzles.pairs import art
from shape_arcade.puzzles.pairs.drafting import Outline
from shape_arcade.puzzles.pairs.figures import TINTS, Figure
from shape_arcade.rules.pairs.lessons.game import Lesson, Look
from shape_arcade.rules.pairs.lessons.plan import SHAPES, SIDES


def piece_of(lesson: Lesson, shape: str) -> Figure:
    """Its colour goes by its row, and so is no clue. If it has a silhouette, only that turns."""
    look = lesson.look_of(shape)
    upright = look._replace(turn=0) if lesson.plan.task == "silhouette" else look
    return figure_of(shape, upright, _tint(lesson, shape))


def hole_of(lesson: Lesson, shape: str) -> Figure:
    return figure_of(shape, lesson.look_of(shape), _tint(lesson, shape))


def answer_for(lesson: Lesson, shape: str) -> Node:
    if lesson.plan.task == "silhouette":
        return art.silhouette(hole_of(lesson, shape))
    if lesson.plan.task == "name":
        name = words.shape_name(shape)
        letters = max(map(len, name.split()))  # so that its longest word can be made to fit
        return el("b.answer", f" {name}", dir="auto", style=f"--letters:{letters}")
    pips = el("span.pips", *(el("i") for _ in range(SIDES[shape])))
    return el("span.answer.sides", el("b", f" {SIDES[shape]}"), pips)


@cache
def token(shape: str) -> Node:
    """A small, flat picture."""
    figure = figure_of(shape, Look(), TINTS[SHAPES.index(shape) % len(TINTS)])
    return flat(figure, f"token.tint-{figure.tint}")


def flat(figure: Figure, classes: str) -> Node:
    return el(f"svg.{classes}", art.traced("path", figure), viewBox="0 0 100 100", aria_hidden=True)


def overlay(lesson: Lesson, source: str, target: str) -> Node:
    """The piece over the shape that it was taken for. Stripes mark what lies under only one."""
    look = lesson.look_of(target)
    hole, piece = (
        figure_of(target, look),
        figure_of(source, lesson.look_of(source)._replace(turn=look.turn)),
    )
    return el(
        "svg.form.comparison",
        el("clipPath", art.traced("path", hole), id="under-overlay"),
        *(art.traced("path", each, fill="url(#form-stripes)") for each in (hole, piece)),
        el("g", art.traced("path.shared", piece), clip_path="url(#under-overlay)"),
        art.traced("path.hole-edge", hole),
        art.traced("path.piece-edge", piece),
        viewBox="0 0 100 100",
        aria_hidden=True,
    )


def counted(lesson: Lesson, shape: str) -> Node:
    """The piece at full size, with a number on each side, to count along."""
    look = lesson.look_of(shape)._replace(size=Look().size)
    corners = corners_of(shape, look)
    sides = list(zip(corners, corners[1:] + corners[:1], strict=True))
    # Outside the shape, the numbers hide less of it; but in a star's notches they can crowd.
    middles = max(([_beside(*side, gap) for side in sides] for gap in (0, 7)), key=_spacing)
    radius = min(9, _spacing(middles) * 0.47)
    marks = (
        el(
            "g.side-mark",
            el("circle", r=f"{radius:.1f}"),
            el("text", number(n), font_size=f"{radius * 1.35:.1f}"),
            transform=f"translate({x:.1f} {y:.1f})",
            style=f"--order:{n}",
        )
        for n, (x, y) in enumerate(middles, start=1)
    )
    piece = art.piece(figure_of(shape, look, _tint(lesson, shape)))
    return piece._replace(key="counted", children=(*piece.children, *marks))


def _beside(start: Corner, end: Corner, gap: float) -> Corner:
    """So far outside the middle of a side of a clockwise outline."""
    (x, y), (to_x, to_y), out = start, end, gap / dist(start, end)
    return (x + to_x) / 2 + (to_y - y) * out, (y + to_y) / 2 - (to_x - x) * out


def _spacing(ring: Outline) -> float:
    return min(dist(ring[index - 1], each) for index, each in enumerate(ring))


def _tint(lesson: Lesson, shape: str) -> str:
    board = lesson.board
    return TINTS[(board.layout.sources.index(shape) + 2 * board.number) % len(TINTS)]
