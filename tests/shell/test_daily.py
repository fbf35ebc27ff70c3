import calendar
from datetime import date, timedelta

import pytest

from shape_arcade.kit.cues import Share
from shape_arcade.kit.inputs import Activate
from shape_arcade.kit.tree import plain_text
from shape_arcade.shell.records import days
from tests.puzzles.pairs.test_modes import column, pair, solve
from tests.shell.harness import Visit
from tests.shell.storage import Storage


def lose(visit, pairs=0):
    """Shape Matching, on the board that is showing."""
    forms = column(visit, "source")
    for form in forms[:pairs]:
        pair(visit, form)
    return pair(pair(visit, forms[-1], forms[-2]), forms[-1], forms[-3])


def play(visit, day, *, on=None, pairs=1):
    visit.today, visit.now = on or day, visit.now + 1
    return lose(visit.go(f"#/pairs?daily={day}"), pairs)


def figures(visit):
    """Today's result, the streak, and the days played."""
    (shown,) = visit.click("calendar").nodes("class", "daily-figures")
    visit.click("close")
    return tuple(gauge.children[1].text for gauge in shown.children)


def to_play(visit):
    (switcher,) = visit.nodes("class", "switcher roomy")
    return [link.attributes["href"] for link in switcher.children if "to play" in plain_text(link)]


def shared(visit):
    return [cue for cue in visit.click("share").cues if isinstance(cue, Share)][-1]


def test_months_agree_with_the_calendar_module():
    for offset in range(0, 3_652_059, 9973):
        day = date.min + timedelta(offset)
        month = day.isoformat()[:7]
        assert len(days.days_of(month)) == calendar.monthrange(day.year, day.month)[1]


@pytest.mark.parametrize(
    "typed",
    ["2027-02-29", "2100-02-29", "2027-13-01", "2027-04-31", "0000-01-01", "2027-3-9", "soon", ""],
)
def test_an_impossible_date_is_named_and_changes_no_run(typed):
    visit = Visit().type("19").go(f"#/match?daily={typed}")
    assert f"daily=“{typed}”, but daily must be a real date" in visit.text("alert")
    assert visit.data("score") == "200"


@pytest.mark.parametrize("other", ["seed=5", "mode=specials"])
def test_a_daily_has_one_deal(other):
    assert "in that day’s puzzle" in Visit(f"#/match?daily=2028-02-29&{other}").text("alert")


@pytest.mark.parametrize(
    ("game", "ordinary", "marker"),
    [
        ("pairs", "mode=challenge", "data-target"),
        ("match", "", "data-shape"),
        ("grid", "", "data-part"),
    ],
)
def test_a_daily_is_the_dates_seed_in_a_slot_of_its_own(game, ordinary, marker):
    daily = Visit(f"#/{game}?DAILY=2027-03-09).")
    assert (daily.data("seed"), daily.picture.address) == ("20270309", f"#/{game}?daily=2027-03-09")
    assert daily.nodes(marker) == Visit(f"#/{game}?{ordinary}&seed=20270309").nodes(marker)
    assert daily.click("new").data("seed") == "1000"
    assert "daily" not in daily.picture.address


def test_shape_matchings_daily_is_won_on_the_tenth_board():
    visit = solve(Visit("#/pairs?daily=2027-03-09"), 9)
    assert visit.data("status") == "playing"
    assert solve(visit).again().data("status", "score") == ("won", "10000")


def test_matchmanias_daily_ends_after_thirty_moves():
    visit, statuses = Visit("#/match?daily=2027-03-09"), []
    for _ in range(30):
        statuses.append(visit.type(["n", "enter"]).wait().data("status"))
    assert statuses == ["playing"] * 29 + ["won"]
    score = visit.data("score")
    assert visit.type(["n", "enter", "h", "escape"]).again().data("status", "score") == (
        "won",
        score,
    )
    assert to_play(visit) == ["#/pairs", "#/grid"]


def test_an_assisted_finish_is_no_result_and_a_restart_can_still_make_one():
    visit = (
        Visit("#/match?daily=2027-03-09").type(["n", "enter"]).wait().type(["undo", "p", "enter"])
    )
    for _ in range(29):
        visit.type(["n", "enter"]).wait()
    assert (visit.data("status"), figures(visit)) == ("won", ("To play", "0 days", "0"))
    visit.click("restart")
    for _ in range(30):
        visit.type(["n", "enter"]).wait()
    assert figures(visit)[1:] == ("1 day", "1")


def test_the_first_finish_is_the_result_even_if_the_clock_is_put_back():
    visit = Visit()
    visit.now = 5000
    play(visit, "2027-03-09").click("restart").now = 10
    assert lose(visit, pairs=2).data("score", "best") == ("400", "400")
    assert figures(visit) == ("200", "1 day", "1")
    assert shared(visit) == Share(
        "Shape Matching daily, 2027-03-09\n☆☆☆ 200 points\n🟥⬜⬜⬜⬜⬜⬜⬜⬜⬜\n"
        "1 of 50 pairs, board 1 of 10\nFirst try, no hints",
        "#/pairs?daily=2027-03-09&race=10003m8mabu90000e0d",
        "To race it, paste all of this under “Play a seed”.",
    )


def test_the_streak_counts_calendar_days_and_past_days_do_not_mend_it():
    visit = Visit()
    for day in ("2027-12-29", "2027-12-31", "2028-01-01"):
        play(visit, day)
    assert shared(visit).text.endswith("\n2 days in a row")
    assert figures(play(visit, "2027-12-30", on="2028-01-02")) == ("To play", "2 days", "4")
    visit.today = "2028-01-03"
    assert figures(visit)[1] == "0 days"


def test_a_run_that_passes_midnight_stays_that_days():
    visit = Visit("#/pairs?daily=2027-03-09")
    pair(visit, "arch").today = "2027-03-10"
    visit = visit.again("#/pairs")
    assert lose(visit).picture.address == "#/pairs?daily=2027-03-09"
    assert figures(visit) == ("To play", "1 day", "1")
    assert "daily" not in visit.again("#/pairs").picture.address


def test_tomorrows_link_counts_and_a_later_one_counts_once_it_is_played_on_its_day():
    visit = play(play(Visit(), "2027-03-10", on="2027-03-09"), "2027-03-11", on="2027-03-09")
    assert figures(visit) == ("To play", "0 days", "2")
    visit.today = "2027-03-11"
    assert figures(visit) == ("200", "1 day", "2")
    assert figures(lose(visit.click("restart"))) == ("200", "2 days", "2")


def test_the_switcher_follows_another_tab_and_the_turn_of_the_day():
    watcher = Visit("#/grid")
    assert to_play(watcher) == ["#/pairs", "#/match", "#/grid"]
    play(watcher.again(), "2027-03-09")
    assert to_play(watcher.refresh()) == ["#/match", "#/grid"]
    watcher.today = "2027-03-10"
    assert to_play(watcher.refresh()) == ["#/pairs", "#/match", "#/grid"]


def test_the_calendar_opens_past_days_and_not_future_ones():
    visit = play(Visit(), "2027-03-02", on="2027-03-09").click("calendar")
    links = [
        node.attributes["href"][-2:] for node in visit.nodes("class", "day") if node.tag == "a"
    ]
    assert links == ["01", "02", "03", "04", "05", "06", "07", "08", "09"]
    assert "2 March 2027: 200 points, played on another day" in visit.text("dialog")
    assert len(visit.click("calendar", "2027-02").nodes("class", "day")) == 28


def test_every_days_run_result_and_best_is_kept():
    visit = Visit("#/pairs?daily=2027-01-01").send(Activate("source-arch"), Activate("target-arch"))
    lose(play(visit, "2027-01-02").click("restart"), pairs=2)
    for day in range(3, 32):
        play(visit, f"2027-01-{day:02}")
    assert (len(visit.games()), figures(visit)) == (32, ("200", "30 days", "30"))
    kept = [visit.go(f"#/pairs?daily=2027-01-0{day}").data("score", "best") for day in (1, 2, 3)]
    assert kept == [("200", "200"), ("400", "400"), ("200", "200")]


def test_opening_a_day_reads_no_more_after_months_of_second_tries():
    def rows_read_after(days_played):
        visit = Visit()
        for offset in range(days_played):
            day = (date(2026, 1, 1) + timedelta(offset)).isoformat()
            lose(play(visit, day).click("restart"), pairs=2)
        visit.storage.rows_read, visit.today = 0, "2027-03-09"
        return visit.go("#/pairs?daily=2027-03-09").storage.rows_read

    assert rows_read_after(70) == rows_read_after(1)


@pytest.mark.parametrize("leave", [("new", ""), ("enter-seed", "5")], ids=["New", "a seed"])
def test_resume_leads_back_to_the_daily_that_was_just_left(leave):
    visit = Visit("#/match?seed=1").type(["n", "enter"]).go("#/match?daily=2027-03-09")
    score = visit.type(["n", "enter", "n", "enter"]).wait().data("score")
    assert f"brings back your daily puzzle, at {score} points" in visit.click(*leave).text("status")
    back = visit.reload().click("resume")
    assert (back.picture.address, back.data("score")) == ("#/match?daily=2027-03-09", score)


def test_a_backup_carries_results_and_the_earlier_finish_wins():
    theirs, ours = play(play(Visit(), "2027-02-28"), "2027-03-01", pairs=2), Visit()
    ours.now = 99_000
    play(play(ours, "2027-03-01"), "2027-03-02").importing(theirs.exported())
    assert "2 daily results" in ours.text("status")
    assert figures(ours) == ("200", "3 days", "3")
    assert shared(ours.go("#/pairs?daily=2027-03-01")).text.split("\n")[1] == "☆☆☆ 400 points"
    assert ours.importing(theirs.exported()).text("status") == "That backup holds nothing new."


@pytest.mark.parametrize(
    "results",
    [
        [],
        {"32": [1, 2, 3, 4, 1]},
        {"01": [1, 2]},
        {"01": [1, "x", 3, 4, 1]},
    ],
)
def test_a_damaged_month_is_set_aside(results):
    storage = Storage().put("days/match/2027-03", {"days": results})
    assert "“days/match/2027-03” is damaged" in Visit("#/match?daily=2027-03-09", storage).text(
        "alert"
    )


def test_the_higher_of_two_results_stays_the_best_in_either_order_of_import():
    later = Visit()
    later.now = 99_000
    backups = [
        play(later, "2027-03-05", pairs=2).exported(),
        play(Visit(), "2027-03-05").exported(),
    ]
    for first, second in (backups, backups[::-1]):
        visit = Visit().importing(first).importing(second).again("#/pairs?daily=2027-03-05")
        assert (visit.data("best"), shared(visit).text.split("\n")[1]) == ("400", "☆☆☆ 200 points")


def test_a_run_left_for_days_does_not_mend_the_streak():
    visit = pair(Visit("#/pairs?daily=2027-03-09"), "arch")
    play(visit, "2027-03-10").today = "2027-03-11"
    assert figures(lose(visit.go("#/pairs?daily=2027-03-09"))) == ("To play", "1 day", "2")


def test_after_a_past_day_the_game_opens_where_it_was_and_the_statistics_count_it():
    visit = play(Visit("#/pairs?mode=practice"), "2027-03-01", on="2027-03-09")
    assert "mode=practice" in visit.go("#/match").go("#/pairs").picture.address
    assert "Best200Highest board1" in visit.click("statistics").text("dialog")


def test_a_backup_whose_dates_were_rewritten_is_refused():
    backup = play(Visit(), "2027-03-09").exported().replace(b'on":"2027-03-09', b'on":"09/03/2027')
    assert "started_on is not a date" in Visit().importing(backup).text("alert")
