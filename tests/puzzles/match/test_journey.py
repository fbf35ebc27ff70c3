"""Journey through the whole shell."""

import pytest

from shape_arcade.kit.cells import cell_name
from shape_arcade.kit.inputs import Activate, Tick
from shape_arcade.kit.tree import plain_text
from shape_arcade.rules.match.moves import parse_move
from tests.rules.match.test_stages import SOLUTIONS
from tests.shell.harness import Visit
from tests.shell.moves import make


def swap(visit, text):
    move = parse_move(text)
    return visit.send(Activate(cell_name(move.first)), Activate(cell_name(move.second)))


def solve(visit, stage, moves=slice(None)):
    return make(visit, " ".join(SOLUTIONS[str(stage)].split()[moves]))


def won(stage, **options):
    return solve(Visit(f"#/match?stage={stage}", **options), stage)


def dawdle(visit):
    while visit.data("status") == "playing":
        visit.type(["n", "enter"]).wait()
    return visit


def goals(visit):
    return {
        each.attributes["data-goal"]: each.attributes["data-left"]
        for each in visit.nodes("data-goal")
    }


def open_stages(visit):
    stops = visit.click("modes").nodes("class", "halt")
    labels = [each.attributes["aria-label"] for each in stops if each.tag == "a"]
    visit.click("close")
    return labels


def result_text(visit):
    return plain_text(visit.nodes("class", "result")[0])


@pytest.mark.parametrize(
    "address",
    ["mode=journey&stage=12", "stage=12", "MODE=Journey&stage=012.", "stage=\uff11\uff12"],
)
def test_a_link_opens_any_stage_on_its_first_deal(address):
    visit = Visit(f"#/match?{address}")
    assert visit.picture.address == "#/match?mode=journey&stage=12&seed=12"
    assert (visit.data("moves-left", "status"), goals(visit)) == (("25", "playing"), {"rock": "20"})
    assert visit.text("status") == (
        "Rocks to break: 20. Moves left: 25. Work down from the top, and let bombs do the digging."
    )


@pytest.mark.parametrize("stage", ["0", "41", "-1", "1.5", "twelve", ""])
def test_a_stage_that_is_not_there_is_named(stage):
    visit = Visit("#/match?seed=1").go(f"#/match?mode=journey&stage={stage}")
    assert visit.text("alert") == f"This link has stage=“{stage}”, but stage must be from 1 to 40."
    assert visit.picture.address == "#/match?seed=1"


def test_classic_is_still_the_default_and_has_no_stage():
    visit = Visit("#/match")
    assert (visit.picture.address, visit.nodes("data-moves-left")) == ("#/match?seed=1000", [])
    assert "It was left out" in visit.go("#/match?mode=classic&stage=3").text("alert")


def test_a_win_has_stars_and_leads_to_the_next_stage_which_the_map_then_opens():
    visit = won(1)
    assert visit.data("status", "stars") == ("won", "3")
    assert open_stages(visit) == [
        "Stage 1, First sparkle: 3 of 3 stars",
        "Stage 2, Long lines: 0 of 3 stars",
    ]
    (onward,) = visit.nodes("data-action", "open")
    assert "primary" in onward.attributes["class"]
    visit.click("open", onward.attributes["value"])
    assert visit.picture.address == "#/match?mode=journey&stage=2&seed=2"


def test_the_last_stage_leads_to_the_map_and_an_embed_has_none():
    assert result_text(won(40)).startswith("You reached the summit! Journey: 3 of 120 stars")
    assert not solve(Visit("#/match?stage=1&embed=1"), 1).offers("modes")


def test_a_loss_has_no_stars_names_what_was_missing_and_opens_nothing():
    visit = dawdle(Visit("#/match?stage=37", still=True))
    assert visit.data("status", "stars", "moves-left") == ("lost", "0", "0")
    assert result_text(visit).startswith(
        "Out of moves Still needed: Pearls to bring down: 2. Tiles to clear: 11."
    )
    assert "best" not in result_text(visit)
    assert [label[:8] for label in open_stages(visit)] == ["Stage 1,", "Stage 37"]
    assert visit.click("new").data("seed", "moves-left") == ("1000", "16")


def test_fewer_moves_to_spare_earn_fewer_stars_and_the_best_stars_are_kept():
    visit = won(1, still=True).click("restart").type(["n", "enter"] * 20)
    while visit.data("status") == "playing":
        visit.type("h").wait().type(["n", "enter"])
    assert visit.data("status", "stars") == ("won", "1")
    assert "2 stars take 10 moves to spare." in result_text(visit)
    assert open_stages(visit.reload())[0] == "Stage 1, First sparkle: 3 of 3 stars"


def test_undo_brings_back_the_goals_and_the_move_and_outlives_a_reload():
    visit = Visit("#/match?stage=14")
    before = goals(visit), visit.nodes("data-cell")
    visit = solve(visit, 14, slice(3)).reload().wait()
    assert (goals(visit) != before[0], visit.data("moves-left")) == (True, "15")
    visit.type(["undo"] * 3).wait()
    assert (goals(visit), visit.nodes("data-cell")) == before
    assert solve(visit, 14).data("stars") == "3"  # the same moves again


def test_an_assisted_win_has_two_stars_at_most():
    visit = solve(Visit("#/match?stage=1").type(["p", "enter"]).wait().type(["undo"]), 1)
    assert (visit.is_assisted, visit.data("stars")) == (True, "2")
    assert "An assisted win earns two stars at most." in result_text(visit)


def test_a_backup_carries_stars_and_a_stage_under_way():
    here = solve(won(1).go("#/match?stage=40"), 40, slice(2))
    there = won(2).importing(here.exported())
    assert [label[-12:] for label in open_stages(there.click("close"))] == [
        *("3 of 3 stars", "3 of 3 stars", "0 of 3 stars"),
    ]
    assert goals(there.go("#/match?stage=40")) == goals(here)
    assert solve(there, 40, slice(2, None)).data("stars") == "3"


def test_all_games_leads_to_the_stage_that_is_next():
    links = won(7).go("#/pairs").click("arcade").nodes("href")
    (journey,) = (each for each in links if plain_text(each).startswith("Journey"))
    assert journey.attributes["href"] == "#/match?mode=journey&stage=8"
    assert plain_text(journey).split() == ["Journey", "Stage", "8"]


def test_the_goals_count_down_with_the_waves_and_not_before():
    visit = swap(Visit("#/match?stage=6"), SOLUTIONS["6"].split()[0])
    counts = [int(goals(visit)["tile"])]
    while visit.frame.is_busy:
        counts.append(int(goals(visit.send(Tick()))["tile"]))
    tiles = sum(int(each.attributes["data-tiles"]) for each in visit.nodes("data-tiles"))
    assert counts[0] == counts[1] == 24 > counts[-1] == tiles
    assert counts == sorted(counts, reverse=True)


def test_the_status_line_does_not_give_the_end_away():
    *moves, last = SOLUTIONS["1"].split()
    visit = swap(solve(Visit("#/match?stage=1"), 1, slice(len(moves))), last)
    assert visit.text("status") == ""
    assert visit.wait().text("status") == "Stage 1 is won, with 45,080 points."


def test_what_is_fixed_says_why_it_does_not_move_and_costs_no_move():
    visit = Visit("#/match?stage=40").send(Activate("5,0"))
    assert visit.text("status").startswith("A boulder does not move.")
    assert visit.nodes("aria-selected", "true") == []
    assert swap(visit, "a1-b1").text("status") == "That is a hole. No gem can go there."
    assert visit.data("moves-left") == "21"


def test_a_screen_reader_hears_all_that_is_on_the_board_and_the_goals():
    visit = Visit("#/match?stage=40").type(["arrowdown"] * 6 + ["a"])
    assert visit.text("status").startswith("Row 7: rock on a tile, ")
    labels = {
        each.attributes["data-cell"]: each.attributes["aria-label"]
        for each in visit.nodes("data-cell")
    }
    assert (labels["0,1"], labels["0,3"]) == ("hole, row 1, column 2", "pearl, row 1, column 4")
    assert labels["5,1"].endswith(" on 2 tiles, row 6, column 2")
    assert (
        visit.type("i")
        .text("status")
        .startswith(
            "Score 0, Best 0, Moves left 21, Goals: Pearls to bring down: 2. Tiles to clear: 26."
        )
    )
    assert not visit.text("status").endswith("..")


def test_a_hint_is_free_and_tells_what_it_does_for_the_goal():
    visit = Visit("#/match?stage=14").type("h").wait()
    assert visit.text("status").endswith("Best swap. It hits 2 rocks.")
    assert (len(visit.nodes("data-hint")), visit.is_assisted) == (2, False)
    rules = plain_text(visit.type("?").nodes("class", "rules")[0])
    assert ("A boulder takes" in rules, "A pearl" in rules) == (True, False)
