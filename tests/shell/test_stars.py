"""A daily result's stars and story, and where each ending leads."""

from dataclasses import replace
from itertools import pairwise

import pytest

from shape_arcade.games import LISTINGS
from shape_arcade.kit.story import in_parts
from shape_arcade.kit.tree import plain_text
from shape_arcade.rules.match.game import new_game
from shape_arcade.rules.records import RecordError
from shape_arcade.shell.records.daily_results import decode_month, encode_month
from tests.puzzles.pairs.test_modes import column, pair, solve
from tests.shell.harness import Visit
from tests.shell.storage import rows_for_state
from tests.shell.test_daily import lose, shared

PAIRS, MATCH, GRID = LISTINGS
DAY = "daily=2027-03-09"


def card(visit):
    return plain_text(visit.wait().nodes("class", "result")[0])


def lines(visit):
    return shared(visit.wait()).text.split("\n")


def way_on(visit):
    (primary,) = visit.nodes("class", "button primary")
    return primary.attributes.get("href") or primary.attributes["data-action"]


def win_pairs(visit, slips_on=()):
    for board in range(1, 11):
        if board in slips_on:
            pair(visit, *column(visit, "source")[:2])
        solve(visit)
    return visit.wait()


def finish_match(visit):
    while visit.data("status") == "playing":
        visit.type(["n", "enter"]).wait()
    return visit


def finish_grid(visit):
    while visit.data("status") == "playing":
        bays = (each for each in visit.nodes("class", "bay") if each.children)
        bay = next(each for each in bays if "data-no-room" not in each.attributes)
        visit.type([bay.children[-1].text, "enter"]).wait()
    return visit.click("end").wait()


@pytest.mark.parametrize(
    ("slips_on", "stars", "story"),
    [
        ((), "3", "🟩" * 10),
        ((1,), "2", "🟨" + "🟩" * 9),
        ((2, 10), "2", "🟩🟨🟩🟩🟩🟩🟩🟩🟩🟨"),
        ((1, 2, 3), "1", "🟨" * 3 + "🟩" * 7),
    ],
)
def test_shape_matching_goes_by_mistakes(slips_on, stars, story):
    visit = win_pairs(Visit(f"#/pairs?{DAY}"), slips_on).again()
    assert visit.data("score", "stars") == ("10000", stars)
    assert lines(visit)[1:3] == [f"{'★' * int(stars):☆<3} 10,000 points", story]


@pytest.mark.parametrize(
    ("listing", "least"), [(MATCH, (8000, 13000, 22000)), (GRID, (6000, 18000, 60000))]
)
def test_the_others_go_by_fixed_scores(listing, least):
    around = [score + step for score in least for step in (-1, 0)]
    assert [listing.daily.rate(score, None).stars for score in around] == [0, 1, 1, 2, 2, 3]
    assert listing.daily.rate(least[0], 0).next_star == f"2 stars take {least[1]:,} points."


@pytest.mark.parametrize(
    ("moves", "parts"),
    [(0, []), (2, [(0, 1), (1, 2)]), (30, [(n, n + 3) for n in range(0, 30, 3)])],
)
def test_a_story_has_at_most_ten_parts(moves, parts):
    assert [(part[0], part[-1]) for part in in_parts(range(moves + 1))] == parts


def test_matchmanias_story_follows_its_points():
    visit, scores = Visit(f"#/match?{DAY}"), [0]
    for _ in range(10):
        for _ in range(3):
            visit.type(["n", "enter"]).wait()
        scores.append(int(visit.data("score")))
    gains = [after - before for before, after in pairwise(scores)]
    squares = "".join("🟧🟨🟩"[(gain >= 700) + (gain >= 1400)] for gain in gains)
    assert len(set(squares)) > 1
    assert lines(visit)[2::2] == [squares, "First try, no hints"]


def test_shape_grids_story_ends_in_red():
    story = lines(finish_grid(Visit(f"#/grid?{DAY}")))[2]
    assert (len(story), story[0], story[-1]) == (10, "🟩", "🟥")


def test_hints_and_restarts_are_told_even_across_a_reload():
    visit = Visit(f"#/match?{DAY}").type("h").wait().click("restart")  # a look, with no move
    visit.type(["n", "enter"]).wait().click("restart")
    visit = finish_match(visit.reload().type("h").wait())
    assert lines(visit)[-1] == "Hints: 2. Restarts: 1"
    later = finish_match(visit.click("restart").type("h").wait())
    assert lines(later)[-1] == "Hints: 2. Restarts: 1"
    assert lines(Visit().importing(later.exported()).go(f"#/match?{DAY}")) == lines(later)


def test_an_old_result_keeps_its_score_and_is_rated_only_by_what_is_known():
    old = {"days": {"09": [5, 10000, 50, 10, 1]}}
    result = decode_month(old, "2027-03").results["2027-03-09"]
    assert PAIRS.daily.rate(result.score, result.mistakes) is None
    assert MATCH.daily.rate(result.score, result.mistakes).stars == 1
    assert encode_month(decode_month(old, "2027-03"))["days"] == old["days"]
    details = {"mistakes": 0, "restarts": 0, "hints": 0, "story": "g<"}
    with pytest.raises(RecordError, match="story is not a row of squares"):
        decode_month({**old, "details": {"09": details}}, "2027-03")


def test_a_run_with_no_log_from_its_deal_gets_stars_and_no_story():
    visit, state = Visit(), replace(new_game(20270309), moves=29, score=13_000, move_limit=30)
    rows = rows_for_state("match/classic/2027-03-09", state, "0" * 16)
    visit.storage.change({row.key: row for row in rows})
    finish_match(visit.go(f"#/match?{DAY}"))
    assert (visit.data("stars"), lines(visit)[2][:8]) == ("2", "30 moves")


def test_each_daily_leads_to_the_next_and_the_last_to_tomorrow():
    visit = lose(Visit(f"#/pairs?{DAY}")).wait()
    assert (way_on(visit), visit.data("stars")) == (f"#/match?{DAY}", "0")
    assert way_on(finish_match(visit.go(way_on(visit)))) == f"#/grid?{DAY}"
    assert way_on(finish_grid(visit.go(way_on(visit)))) == "share"
    assert "Your streak is 1 day. Tomorrow’s puzzles open within 6 hours." in card(visit)
    visit.today = "2027-03-10"
    assert way_on(visit.refresh().wait()) == "#/pairs?daily=2027-03-10"


def test_classic_leads_to_challenge_but_no_embedded_game_leads_away():
    visit = solve(Visit()).wait()
    assert way_on(visit) == "open"
    assert "mode=challenge" in visit.click("open", "mode=challenge").picture.address
    assert way_on(solve(Visit("#/pairs?embed=1")).wait()) == "new"
    assert way_on(lose(Visit(f"#/pairs?{DAY}&embed=1")).wait()) == "share"


def test_a_result_below_the_best_names_the_best():
    visit = solve(Visit()).click("restart")
    assert "Your best is 1,000." in card(lose(visit))
