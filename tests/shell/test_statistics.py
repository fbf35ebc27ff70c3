"""Bests, recent scores and top tens."""

from shape_arcade.kit.inputs import Activate
from shape_arcade.kit.tree import plain_text
from shape_arcade.rules.grid.scoring import Tally
from shape_arcade.rules.grid.setups import STAGES
from tests.puzzles.grid.test_play import visit_at
from tests.rules.grid.boards import LATTICE, position
from tests.shell.harness import Visit
from tests.shell.test_arcade import WIN
from tests.shell.test_daily import lose, play


def test_statistics_count_runs_and_keep_the_last_twenty_scores():
    visit = Visit()
    for run in range(25):
        visit.now += 1
        visit.type("1918161716" if run % 2 else "19").click("restart").click("restart")
    statistics = visit.storage.record("statistics/pairs")
    assert list(statistics["runs"].values()) == [25]
    assert [each["score"] for each in statistics["recent"]] == [1000, 200] * 10


def test_statistics_show_every_game_with_the_open_one_first():
    visit = Visit().type("19").go("#/match?seed=1").send(Activate("6,3"), Activate("7,3"))
    shown = visit.click("statistics").text("dialog")
    assert shown.index("MatchManiaRuns1Best360Longest cascade2") < shown.index(
        "Shape MatchingRuns1Best200"
    )
    assert "Bronze Seal, not yet earned" in shown


def statistics(visit):
    shown = plain_text(visit.click("statistics").nodes("class", "statistics")[0])
    visit.click("close")
    return shown


def test_the_last_score_is_of_the_run_that_ended_last_whatever_the_clock_says():
    visit = Visit("#/pairs?mode=challenge&seed=7")
    visit.now = 5000
    visit.send(Activate("source-arch"), Activate("target-arch")).now = 6000
    lose(visit.go("#/pairs?seed=default"), pairs=2).now = 1000
    assert "last 200, highest 400" in statistics(lose(visit.go("#/pairs?mode=challenge")))
    for _ in range(21):
        visit.now -= 1
        lose(visit.go("#/pairs?mode=classic").click("new"))
    assert "last 1,000" in statistics(visit.go("#/pairs?seed=default").click("restart").type(WIN))


def test_looking_at_a_finished_run_does_not_end_it_again():
    visit = lose(lose(Visit("#/pairs?mode=challenge&seed=7"), pairs=1).click("new"), pairs=2)
    assert "last 400" in statistics(visit.open_game(1).click("new"))


def test_a_dailys_best_is_one_figure_everywhere():
    visit = lose(play(Visit(), "2027-03-09").click("restart"), pairs=2)
    assert visit.data("best") == "400"
    assert "Best 400" in statistics(visit.again("#/pairs?seed=1"))
    assert "Daily puzzle 400" in statistics(Visit().importing(visit.exported()))


def test_a_best_that_is_only_assisted_is_shown():
    for address, label in (("seed=1", "Classic"), ("daily=2027-03-09", "Daily puzzle")):
        visit = Visit(f"#/match?{address}").type(["n", "enter", "undo", "p", "enter"]).wait()
        assert f"{label}, assisted {int(visit.data('score')):,}" in statistics(visit)


def test_a_tie_is_no_new_best_even_after_a_reload():
    visit = Visit().type(WIN)
    assert visit.nodes("class", "record")
    assert visit.reload().nodes("class", "record")
    visit.click("restart").type(WIN)
    assert visit.nodes("class", "record") == visit.reload().nodes("class", "record") == []


def test_a_medal_won_before_a_hint_is_in_the_summary_as_on_the_shelf():
    start = position(LATTICE, "t", "h", "sot hxs oth", tally=Tally(cells=499), rack=())
    visit = visit_at(start).type(["1", "enter", "h", "h"]).wait().type(["2", "enter"]).reload()
    assert (visit.data("status"), visit.is_assisted) == ("lost", True)
    assert visit.nodes("aria-label", "Bronze Seal")
    assert len(visit.click("modes").nodes("data-earned")) == 1


def test_each_stage_has_a_top_ten_of_its_own():
    storage = None
    for stage, tally in ((1, Tally(lines=4)), (2, Tally(clusters=12))):
        start = position(".sothxso", "t", setup=STAGES[stage], tally=tally)
        visit = visit_at(start, f"challenge/{stage}", f"mode=challenge&stage={stage}", storage)
        visit.send(Activate("dock-0"), Activate("0,0"), Activate("0,0"))
        storage = visit.storage
        (ranking,) = visit.click("modes").nodes("class", "top-ten")
        assert (visit.data("status"), len(ranking.children)) == ("won", 1)
        assert f"Top ten: stage {stage}" in visit.text("dialog")
