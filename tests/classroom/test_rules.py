from itertools import combinations
from math import atan2, degrees, dist

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from shape_arcade.classroom.builder.ready import READY
from shape_arcade.classroom.geometry import POLYGONS, corners_of
from shape_arcade.rules.pairs.lessons.game import Look, apply, new, planned_boards
from shape_arcade.rules.pairs.lessons.plan import SHAPES, SIDES, TASKS, Plan, flaw_of, most_pieces
from shape_arcade.rules.pairs.moves import Pair

LOOKS = [
    Look(turn, size, build) for turn in (0, 15, 45, 210) for size in (60, 100) for build in range(3)
]


def sides_and_angles(corners):
    edges = list(zip(corners, corners[1:] + corners[:1], strict=True))
    headings = [degrees(atan2(y2 - y1, x2 - x1)) for (x1, y1), (x2, y2) in edges]
    turns = [
        round((after - before) % 360, 6)
        for before, after in zip(headings[-1:] + headings, headings, strict=False)
    ]
    return [round(dist(*edge), 6) for edge in edges], turns


def true_names(shape):
    """Of a four-sided one, measured from its drawing."""
    names = set()
    for look in LOOKS:
        sides, turns = sides_and_angles(corners_of(shape, look))
        parallel = sum(round(turns[n] + turns[n + 1], 3) == 180 for n in range(2))
        is_square_cornered, is_even = set(turns) == {90}, len(set(sides)) == 1
        facts = {
            "trapezium": parallel >= 1,
            "parallelogram": parallel == 2,
            "rectangle": is_square_cornered,
            "rhombus": is_even,
            "square": is_even and is_square_cornered,
        }
        names.add(frozenset(name for name, holds in facts.items() if holds))
    (only,) = names
    return only


def test_each_four_sided_shape_is_just_what_it_is_called_however_it_is_drawn():
    assert {shape: len(true_names(shape)) for shape in SIDES if SIDES[shape] == 4} == {
        "square": 5, "rectangle": 3, "rhombus": 3, "diamond": 3, "parallelogram": 2, "trapezium": 1,
    }  # fmt: skip
    assert all(shape in true_names(shape) for shape in ("rectangle", "rhombus", "trapezium"))


@pytest.mark.parametrize("shape", POLYGONS)
def test_a_polygon_has_its_number_of_sides_and_fits_its_square(shape):
    for look in LOOKS:
        corners = corners_of(shape, look)
        _, turns = sides_and_angles(corners)
        assert sum(15 < turn < 345 for turn in turns) == len(corners) == SIDES[shape]
        assert all(-4 <= each <= 102 for corner in corners for each in corner)


def test_the_usual_polygons_are_regular():
    for shape, angle in {"triangle": 120, "pentagon": 72, "hexagon": 60, "octagon": 45}.items():
        sides, turns = sides_and_angles(corners_of(shape, Look()))
        assert (len(set(sides)), set(turns)) == (1, {angle})


@st.composite
def plans(draw):
    task = draw(st.sampled_from(TASKS))
    pool = [each for each in SHAPES if each in SIDES or (task != "sides" and draw(st.booleans()))]
    shapes = tuple(draw(st.lists(st.sampled_from(pool), min_size=2, unique=True)))
    pieces = draw(st.integers(2, most_pieces(shapes, task)))
    plan = Plan(
        shapes, draw(st.integers(1, 4)), pieces, task, draw(st.booleans()), draw(st.booleans())
    )
    assume(not flaw_of(plan))
    return plan


QUADRILATERALS = {shape: true_names(shape) for shape in SIDES if SIDES[shape] == 4}


@given(plans(), st.integers(0, 2**32 - 1), st.randoms(use_true_random=False))
def test_any_child_comes_to_the_end_and_meets_no_doubtful_board(plan, seed, chance):
    lesson = new(plan, seed)
    while not lesson.is_over:
        board = lesson.board
        assert 2 <= len(board.layout.sources) <= plan.pieces
        assert board.number <= plan.boards + 1
        for one, other in combinations(board.layout.sources, 2):
            assert plan.task != "sides" or len(POLYGONS[one][0]) != len(POLYGONS[other][0])
            if plan.task == "name":
                assert one not in QUADRILATERALS.get(other, ())
                assert other not in QUADRILATERALS.get(one, ())
        source, missed = chance.choice(board.sources), lesson.missed
        target = source if len(lesson.slips) > 3 else chance.choice(lesson.choices_for(source))
        lesson, events = apply(lesson, Pair(source, target))
        assert "climbed" not in events or {*missed} <= {*lesson.board.sources}


def test_every_shape_has_a_turn_before_any_has_a_second():
    boards = planned_boards(Plan(SHAPES[:12], boards=4, pieces=3), 7)
    assert sorted(shape for each in boards for shape in each.board.sources) == sorted(SHAPES[:12])


def test_a_seed_deals_one_lesson():
    lesson = new(Plan(("circle", "oval", "triangle", "square"), is_turned=True, is_varied=True), 7)
    assert (lesson.board.sources, lesson.board.targets, lesson.looks[0]) == (
        ("square", "oval", "circle"),
        ("circle", "oval", "square"),
        (60, 100, 2),
    )


def test_the_ready_lessons_are_sound_and_cover_three_to_seven():
    assert [flaw_of(each.plan) for each in READY] == [None] * 6
    assert {age for each in READY for age in (each.age, each.age + 1)} == {3, 4, 5, 6, 7}
