"""Every run with a move is kept, and is listed."""

import pytest

from shape_arcade.kit.inputs import Activate, Key
from tests.puzzles.pairs.test_modes import column, pair, solve
from tests.shell.harness import Visit
from tests.shell.test_daily import lose


def move(visit, count=1):
    return visit.type(["n", "enter"] * count).wait()


def seeds(visit):
    return [line.partition("Seed ")[2].split()[0] for line in visit.games()]


def test_a_line_has_the_mode_seed_score_date_and_whether_it_ended():
    visit = Visit("#/match?mode=specials&seed=1").send(Activate("6,3"), Activate("7,3"))
    visit.today = "2027-03-10"
    lose(visit.go("#/pairs?mode=challenge&seed=7"), pairs=1)
    assert visit.go("#/grid").games() == [
        "Shape Matching Challenge 200 Seed 7 10 Mar 2027 Ended",
        "MatchMania Specials 360 Seed 1 9 Mar 2027 Resume",
    ]


def test_classic_practice_and_untouched_deals_are_not_listed():
    visit = solve(Visit().type("19").go("#/pairs?mode=practice")).go("#/grid").type("hh").wait()
    assert visit.games() == []
    assert "its run is kept here" in visit.click("runs").text("dialog")
    assert "Matching’s Classic mode are not listed" in Visit().click("runs").text("dialog")


def test_a_run_that_is_undone_to_its_start_is_still_listed():
    visit = move(Visit("#/match?seed=21"), 12).send(*[Key("undo")] * 12).click("new")
    assert visit.open_game(0).send(*[Key("redo")] * 12).data("score") == "3000"


def test_escape_first_takes_back_the_question():
    visit = move(Visit("#/match?seed=21"))
    visit.click("ask-to-delete", visit.key_of_game(0)).send(Key("escape"))
    assert (visit.offers("delete-run"), visit.offers("open-run")) == (False, True)


@pytest.mark.parametrize("third", [lambda v: v.go("#/match?seed=8"), lambda v: v.type("r")])
def test_a_third_deal_deletes_neither_of_the_first_two(third):
    visit = move(Visit("#/match?seed=21"), 12)
    third(move(visit.go("#/match?seed=7")))
    assert seeds(visit.reload()) == ["7", "21"]
    assert visit.go("#/match?seed=21").data("score") == "3000"


def test_a_new_run_from_the_daily_and_a_restart_keep_the_long_challenge():
    visit = solve(Visit("#/pairs?mode=challenge&seed=7"), 7).go("#/pairs?daily=2027-03-09")
    pair(visit.click("new"), "arch").click("restart")
    assert visit.reload().open_game(1).data("seed", "score") == ("7", "7000")


def test_a_deals_address_opens_the_run_played_last_even_if_the_clock_went_back():
    visit = Visit("#/match?seed=21")
    visit.now = 9000
    move(visit, 12).click("restart").now = 5
    first_move = move(visit).data("score")
    assert visit.type("r").again("#/match?seed=21").data("score") == first_move
    longer = move(visit.open_game(1)).data("score")
    assert visit.type("r").again("#/match?seed=21").data("score") == longer != first_move


def test_back_and_forward_show_each_run_as_it_was_left_and_deal_nothing():
    visit = move(Visit("#/match?seed=1"), 3)
    first = visit.data("seed", "score")
    move(visit.go("#/pairs").go("#/match").click("restart"), 9)
    last = move(visit.click("new")).data("seed", "score")
    assert visit.back(2).data("seed", "score") == first
    assert (visit.back(-2).data("seed", "score"), len(visit.games())) == (last, 3)


def test_back_and_forward_keep_classic_and_practice():
    visit = Visit().type("19").go("#/pairs?seed=1").type("1716").go("#/pairs?mode=practice&seed=7")
    left = column(pair(visit, "fish"), "source")
    visit.go("#/pairs?mode=practice&seed=8")
    assert column(visit.back(), "source") == left == ["house", "cloud"]
    assert visit.back().data("seed", "score", "mistakes") == ("1", "200", "1")
    assert visit.back().data("seed", "score") == ("default", "200")
    assert visit.forward().data("seed", "score") == ("1", "200")


@pytest.mark.parametrize("action", ["new", "restart"])
def test_a_paused_run_is_not_dealt_away(action):
    visit = move(Visit("#/match?seed=1")).type(["escape"])
    before = visit.data("seed", "score", "status")
    assert not visit.offers(action)
    assert visit.type("r").click(action).data("seed", "score", "status") == before


def test_a_finished_run_can_be_looked_at_and_resume_leads_back():
    visit = pair(lose(Visit("#/pairs?mode=challenge&seed=7"), pairs=2).click("new"), "arch")
    left = visit.data("seed", "score")
    assert visit.open_game(1).data("seed", "score", "status") == ("7", "400", "lost")
    assert visit.nodes("role", "dialog") == []
    assert visit.click("resume").data("seed", "score") == left


def test_deleting_asks_first_and_takes_only_that_run_and_no_best():
    visit = move(move(Visit("#/match?seed=21"), 60).go("#/match?seed=7"))
    best, key = visit.data("best"), visit.key_of_game(1)
    visit.click("delete-run", key).click("ask-to-delete", key).click("keep-run", key)
    assert seeds(visit.click("delete-run", key)) == ["7", "21"]
    assert "The run is deleted." in visit.delete_game(1).text("dialog")
    assert (seeds(visit.reload()), visit.offers("resume"), visit.data("best")) == (
        ["7"],
        False,
        best,
    )
    assert visit.storage.named("run/match/classic/21/") == []


def test_deleting_the_run_on_screen_leaves_its_bare_deal():
    visit = move(move(Visit("#/match?seed=21"), 2).click("restart")).delete_game(0)
    assert (visit.data("seed", "score"), len(visit.games())) == (("21", "0"), 1)


def test_the_list_comes_twenty_at_a_time():
    visit = Visit("#/match?seed=0")
    for seed in range(45):
        move(visit.go(f"#/match?seed={seed}"))
    assert len(visit.click("runs").nodes("data-run")) == 20
    assert seeds(visit) == [str(seed) for seed in reversed(range(45))]


def test_an_embed_lists_only_its_own_mode():
    visit = move(move(Visit("#/match?seed=1")).go("#/match?mode=specials&seed=2"))
    assert seeds(visit.again("#/match?embed=1")) == ["1"]
