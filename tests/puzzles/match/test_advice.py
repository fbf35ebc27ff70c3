"""Hints, and playing without sight."""

from dataclasses import replace

import pytest

from shape_arcade.kit.inputs import Activate, Key
from shape_arcade.kit.sounds import Sound
from shape_arcade.puzzles.match import words
from shape_arcade.puzzles.match.motion import beat_for
from shape_arcade.rules.match.events import Wave
from shape_arcade.rules.match.game import apply, new_game
from shape_arcade.rules.match.hints import rank_swaps
from shape_arcade.rules.match.moves import Swap
from shape_arcade.rules.match.state import State
from shape_arcade.rules.searching import answer_of
from tests.rules.match.boards import board, naive_swaps
from tests.shell.harness import Visit


def hinted(visit):
    return tuple(node.attributes["data-cell"] for node in visit.wait().nodes("data-hint"))


def start(**options):
    return Visit("#/match?seed=1", **options)


@pytest.mark.parametrize(
    ("gems", "pair", "reason"),
    [
        ("11.11 ..1.. 22.2.", ((0, 2), (1, 2)), "five in a row, with 200 points in sight."),
        ("1. 1. .1 1.", ((2, 0), (2, 1)), "four in a column, with 160 points in sight."),
        ("1.. 1.. .11 1..", ((2, 0), (3, 0)), "two lines that meet, with 200 points in sight."),
        ("112 221", ((0, 2), (1, 2)), "two matches at once, with 240 points in sight."),
        ("11.1", ((0, 2), (0, 3)), "three in a row, with 120 points in sight."),
        (
            "..2.. 11.22 ..1..",
            ((1, 2), (2, 2)),
            "three in a row, with 360 points in sight. It should set off 1 more match.",
        ),
        (
            "B1.1 ....",
            ((0, 2), (0, 3)),
            "three in a row, with 200 points in sight. It sets off a bomb.",
        ),
        (
            "*1.1 2.1.",
            ((0, 0), (0, 1)),
            "a swap that sets off the hypercube, with 160 points in sight.",
        ),
    ],
)
def test_a_swap_is_given_its_reason(gems, pair, reason):
    ranking = answer_of(rank_swaps(State(0, board(gems), 0)))
    (advice,) = (each for each in ranking if each.pair == pair)
    assert words.hint(advice, 0, 0).text == f"Best: {reason}"


def test_the_swap_that_is_seen_to_score_most_comes_first():
    best, *_ = answer_of(rank_swaps(State(0, board("33.3. ..... 11.11 ..1.."), 0)))
    assert best.pair == ((2, 2), (3, 2))


@pytest.mark.parametrize("has_specials", [False, True])
def test_a_ranking_lists_every_swap_and_never_depends_on_the_gems_to_come(has_specials):
    state = new_game(3, has_specials)
    for _ in range(40):
        ranking = answer_of(rank_swaps(state))
        assert ranking == answer_of(rank_swaps(replace(state, generator=5)))
        assert sorted(each.pair for each in ranking) == sorted(naive_swaps(state.board))
        state, (_, first_wave, *_) = apply(state, Swap(*ranking[0].pair))
        assert (first_wave.points == ranking[0].points) == (len(ranking[0].cascade) == 1)


def test_asking_again_shows_each_other_swap_and_then_the_best_again():
    visit, count = start(), len(naive_swaps(new_game(1).board))
    shown = [hinted(visit.type("h")) for _ in range(count + 1)]
    assert (len(set(shown)), shown[-1]) == (count, shown[0])
    assert "Next best (2)" in visit.type("h").text("status")


def test_in_specials_the_next_best_costs_nothing_more():
    visit = Visit("#/match?mode=specials&seed=1").send(Activate("6,3"), Activate("7,3")).wait()
    assert visit.type("h").wait().type("hh").data("score") == "260"


def test_the_step_keys_go_through_every_legal_swap_for_free_and_enter_plays_one():
    visit, swaps = Visit("#/match?mode=specials&seed=1"), []
    for _ in naive_swaps(new_game(1).board):
        cells = visit.type("n").nodes("aria-selected", "true")
        swaps.append(
            tuple(tuple(map(int, each.attributes["data-cell"].split(","))) for each in cells)
        )
    assert swaps == sorted(naive_swaps(new_game(1).board))
    visit.type("p" * (len(swaps) - 1 - swaps.index(((6, 3), (7, 3)))))
    assert "red diamond at row 7, column 4, with yellow octagon below it" in visit.text("status")
    assert visit.type(["enter"]).wait().data("score") == "360"
    assert visit.text("status") == "Cascade ×2: 6 gems for 360 points."


def test_after_a_hint_the_first_step_is_the_hinted_swap():
    visit = start().type("h").wait().type(["pagedown"])
    assert visit.nodes("aria-selected", "true") == visit.nodes("data-hint")


def test_keys_read_the_row_and_column_that_have_the_focus():
    visit = start().send(Key("a", zone="6,0"))
    assert visit.text("status") == (
        "Row 7: pink triangle, orange star × 2, red diamond × 2, yellow octagon × 2, blue square."
    )
    assert visit.type("c").text("status").startswith("Column 1: red diamond, green pentagon, ")
    assert visit.type("i").text("status") == "Score 0, Best 0, Moves 0, Cascade –."


@pytest.mark.parametrize("still", [False, True])
def test_the_chimes_climb_with_a_cascade_with_or_without_motion(still):
    visit = start(still=still).send(Activate("6,3"), Activate("7,3")).wait()
    pitches = [cue.notes[0].pitch for cue in visit.cues if isinstance(cue, Sound)]
    assert pitches[-2:] == [72, 76]


def test_no_more_than_three_waves_flash_in_a_second():
    state, waits = new_game(2, has_specials=True), []
    for _ in range(60):
        before = state.board
        state, events = apply(state, Swap(*min(naive_swaps(before))))
        waits += [beat_for(each, before).wait for each in events if isinstance(each, Wave)]
    assert min(waits) > 1000 / 3


def test_a_redo_does_not_refund_a_hint():
    visit = Visit("#/match?mode=specials&seed=1").send(Activate("6,3"), Activate("7,3")).wait()
    assert visit.type(["n", "enter"]).wait().data("score") == "480"
    assert visit.type(["undo", "h"]).wait().data("score") == "260"
    assert (visit.reload().type(["redo"]).data("score"), visit.is_assisted) == ("380", False)
