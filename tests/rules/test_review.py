from dataclasses import replace

import pytest

from shape_arcade.rules.grid.game import RULES as GRID_RULES
from shape_arcade.rules.grid.hints import review as grid
from shape_arcade.rules.grid.hints.advice import advise
from shape_arcade.rules.match import review as match
from shape_arcade.rules.match.game import new_game
from shape_arcade.rules.match.moves import parse_move
from shape_arcade.rules.match.state import State
from shape_arcade.rules.review import Judgement, accuracy, best_of, costliest
from shape_arcade.rules.searching import answer_of
from shape_arcade.rules.timeline import Timeline
from tests.puzzles.grid.test_coach import AVOIDABLE
from tests.rules.grid.boards import LATTICE, position
from tests.rules.links import GRID
from tests.rules.match.boards import board
from tests.rules.runs import run_of, timeline_of


def from_position(state, *texts):
    moves, end = tuple(map(GRID_RULES.parse_move, texts)), state
    for move in moves:
        end = GRID_RULES.apply(end, move).state
    return Timeline(GRID_RULES, {}, 0, moves, (), (), (state,), end)


def test_accuracy_is_the_mean_rounded_down_and_the_three_costliest_are_picked():
    costs = (0, 30, 10, 0, 40, 20)
    judged = [Judgement(at, 1 - cost / 100, cost, merit=at) for at, cost in enumerate(costs)]
    assert (accuracy(judged), accuracy([]), best_of(judged).position) == (83, None, 3)
    assert [each.position for each in costliest(judged)] == [4, 1, 5]
    assert costliest(judged[:1]) == []
    assert accuracy([Judgement(0, 1)] * 999 + [Judgement(1, 0.9, 1)]) == 99


@pytest.mark.parametrize(
    ("text", "move", "expected"),
    [
        ("00.0.... ..0..... 11.1....", "c1-c2", (1, 0, None, "", (160, 160))),
        ("00.0.... ..0..... 11.1....", "c3-d3", (0.75, 40, "c1-c2", "gems", (160, 120))),
        ("2.... 0.... 0.... 122.. .0... 33.3.", "c6-d6", (1, 0, None, "", (120, 120))),
    ],
)
def test_a_swap_is_judged_against_the_best_in_sight(text, move, expected):
    (found,) = answer_of(match.judge_run([(State(0, board(text), 1), parse_move(move))]))
    better = found.better and str(found.better)
    assert (found.quality, found.cost, better, found.reason, found.figures) == expected


def test_what_comes_next_plays_no_part_and_a_paid_hint_is_not_judged():
    def judged(generator):
        state = replace(new_game(7, has_specials=True), generator=generator)
        return answer_of(
            match.judge_run([(state, parse_move("hint")), (state, parse_move("c2-c3"))])
        )

    assert judged(1) == judged(2)
    assert [each.position for each in judged(1)] == [1]
    start = run_of(GRID.deal).state
    first, second = (
        from_position(start._replace(generator=n), *GRID.moves.split()[:3]) for n in (1, 2)
    )
    assert first.end.dock != second.end.dock
    assert answer_of(grid.judge_run(first)) == answer_of(grid.judge_run(second))


def test_following_shape_grids_hints_is_fully_accurate():
    run = run_of(GRID.deal)
    for _ in range(15):
        run = run.play(answer_of(advise(run.state)).place).state
    assert accuracy(answer_of(grid.judge_run(timeline_of(run)))) == 100


def test_a_move_that_leaves_a_piece_no_room_is_the_worst_and_the_last_chance():
    timeline = from_position(AVOIDABLE, "1@g4")
    (found,) = answer_of(grid.judge_run(timeline))
    assert (found.quality, str(found.better), found.reason) == (0, "1@h1", "unplaced")
    at, move = answer_of(grid.last_chance(timeline))
    assert (at, str(move)) == (0, "1@h1")


def test_a_run_that_an_eraser_could_save_is_lost_only_when_it_is_given_up():
    timeline = from_position(
        position(LATTICE, "so", None, None, rack=("eraser",), outcome="stuck"), "end"
    )
    at, move = answer_of(grid.last_chance(timeline))
    assert (at, str(move)[:6]) == (0, "erase:")


def test_there_is_no_last_chance_in_a_run_that_goes_on_or_a_dock_that_never_fitted():
    assert answer_of(grid.last_chance(from_position(AVOIDABLE, "1@h1"))) is None
    bar = AVOIDABLE.dock[1]
    doomed = from_position(
        AVOIDABLE._replace(
            dock=(
                AVOIDABLE.dock[0],
                position("........ " * 8, "sss sss sss", None, None).dock[0],
                bar,
            )
        ),
        "1@g4",
    )
    assert (doomed.end.outcome, answer_of(grid.last_chance(doomed))) == ("lost", None)
