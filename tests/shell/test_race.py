from shape_arcade.kit.tree import plain_text
from tests.rules.links import CHALLENGE, CLASSIC, DAILY, GRID, PAIRS, SPECIALS
from tests.rules.runs import code_for, run_of
from tests.shell.harness import Visit
from tests.shell.moves import make, shared


def score_after(link, count):
    return str(run_of(link.deal, " ".join(link.moves.split()[:count])).standing.score)


def standings(visit):
    return plain_text(*visit.wait().nodes("class", "standings"))


def hinted(visit, count):
    for _ in range(count):
        visit.type("h").wait().type(["n", "enter"]).wait()
    return visit


def test_the_rival_keeps_pace_through_undo_and_a_reload_and_stays_at_its_end():
    visit = Visit(CLASSIC.race, still=True)
    assert visit.text("status").startswith("A race: your rival has 3,360 after 12 moves. Swipe")
    assert (visit.reload().data("rival"), visit.picture.address) == ("0", CLASSIC.race)
    assert hinted(visit, 5).data("rival") == score_after(CLASSIC, 5)
    assert visit.type(["undo"]).data("rival") == score_after(CLASSIC, 4)
    visit = visit.go("#/pairs").again("#/match", still=True)
    assert visit.data("rival") == score_after(CLASSIC, 4)
    assert hinted(visit, 10).data("rival") == "3360"
    assert visit.games()[0].endswith("Race Resume")


def test_only_swaps_placements_and_right_pairs_set_the_pace():
    visit = make(Visit(SPECIALS.race), "hint c2-c3")
    assert visit.data("rival") == "360"
    assert make(visit, "c1-c2").data("rival") == "620"
    visit = make(Visit(CHALLENGE.race), "arch>diamond arch>arch")
    assert visit.data("rival") == "200"
    visit = make(Visit(GRID.race, still=True), " ".join(GRID.moves.split()[:39]))
    assert visit.data("rival") == score_after(GRID, 38)


def test_a_race_against_an_unfinished_run_is_decided_where_that_stopped():
    visit = hinted(Visit(CLASSIC.race, still=True), 11)
    assert not visit.offers("race")
    score = int(hinted(visit, 1).data("score"))
    assert visit.text("status").endswith(f"You win by {score - 3360:,} points!")
    text = standings(hinted(visit, 2).click("race"))
    assert f"You: {score:,} Rival: 3,360 The race was decided where your rival stopped." in text
    assert len(visit.nodes("class", "line")) == 2
    assert visit.click("watch-rival").picture.address == CLASSIC.watch
    assert visit.click("leave").picture.address == CLASSIC.race


def test_the_result_says_who_won_and_the_answer_is_a_race_against_the_players_run():
    visit = make(Visit(PAIRS.race), "arch>arch diamond>hexagon diamond>capsule")
    assert standings(visit).startswith("Your rival wins by 800 points. You: 200 Rival: 1,000")
    assert " ".join(plain_text(*visit.nodes("class", "gauge gauge-rival")).split()).endswith(
        "200 at this move"
    )
    answer = shared(visit)
    assert (
        answer.text == "My answer to your 1,000: 200 points in Shape Matching (Classic, Default)."
    )
    assert standings(make(Visit(answer.fragment), PAIRS.moves)).startswith("You win by 800 points!")
    assert standings(make(visit.click("restart"), PAIRS.moves).reload()).startswith(
        "The race is a tie."
    )
    assert visit.click("new").nodes("data-rival") == []


def test_a_link_opens_the_kept_race_against_that_run_and_any_other_run_starts_a_new_one():
    other = f"{CLASSIC.deal}&race={code_for(CLASSIC.deal, 'c2-c3 c1-c2')}"
    visit = make(Visit(CLASSIC.deal), "c2-c3")
    assert visit.go(CLASSIC.race).data("score", "rival") == ("0", "0")
    assert (visit.go(CLASSIC.deal).data("score"), visit.nodes("data-rival")) == ("360", [])
    make(visit.go(CLASSIC.race), "c2-c3 c1-c2")
    assert make(visit.go(other), "c2-c3").data("score") == "360"
    visit.go("#/match?seed=9")
    assert visit.again(CLASSIC.race.upper()).data("score") == "720"
    assert visit.again(other).data("score") == "360"
    assert len(visit.games()) == 3


def test_a_race_travels_in_a_backup_and_a_damaged_rival_costs_no_run():
    backup = make(Visit(CLASSIC.race), "c2-c3").exported()
    assert Visit().importing(backup).go(CLASSIC.race).data("score", "rival") == ("360", "360")
    visit = Visit().importing(backup.replace(CLASSIC.code.encode(), b"1zz")).go(CLASSIC.deal)
    assert "rival is damaged" in visit.text("alert")
    assert (visit.data("score"), visit.picture.address) == ("360", CLASSIC.deal)


def test_an_assisted_run_is_marked_on_the_rivals_side():
    sender = make(Visit(CLASSIC.deal), "c2-c3").type(["undo", "p", "enter"]).wait()
    visit = Visit(shared(sender).fragment)
    assert plain_text(*visit.nodes("class", "gauge gauge-rival")) == "Rival 0 assisted"
    assert "Rival, assisted" in standings(make(visit, "c2-c3").click("race"))


def test_shape_grid_says_that_the_pieces_can_part_ways():
    visit = Visit(GRID.race, still=True)
    assert "can part ways" in visit.text("status")
    assert "can part ways" in standings(make(visit, GRID.moves))


def test_racing_todays_daily_counts_as_the_days_result_and_then_unveils_the_rival():
    visit = hinted(Visit(DAILY.race, still=True), 29)
    assert not visit.click("race").wait().offers("watch-rival")
    hinted(visit.click("close"), 1)
    assert shared(visit).text.startswith("MatchMania daily, 2027-03-09")
    assert visit.click("watch-rival").click("last").data("score") == "6240"


def test_an_answer_stops_at_the_finish_line_and_share_has_the_whole_run():
    short = f"{CLASSIC.deal}&race={code_for(CLASSIC.deal, 'c2-c3 c1-c2')}"
    visit = make(Visit(short), CLASSIC.moves).click("race").wait()
    answer = shared(visit, "answer")
    assert answer.text.startswith("My answer to your 720: 720 points")
    assert answer.fragment == short
    assert shared(visit).text.startswith("3,360 points in MatchMania")


def test_a_race_is_announced_though_it_takes_the_place_of_a_run():
    visit = make(Visit(CLASSIC.deal), "c2-c3").go(CLASSIC.race)
    assert visit.text("status").startswith("A race: your rival has 3,360")
