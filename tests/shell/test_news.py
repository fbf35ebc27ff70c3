"""What the loader tells the game, and how a player hears of it."""

from shape_arcade.kit.cues import Focus
from shape_arcade.kit.tree import plain_text
from shape_arcade.shell.messages import News
from tests.shell.harness import Visit

RISK = "This browser may erase your saves."


def test_the_risk_to_saves_is_said_in_the_status_line_and_covers_no_button():
    visit = Visit("#/match?seed=7", still=True).send(News("newly-at-risk"))
    assert RISK in visit.text("status")
    assert visit.nodes("class", "notices")[0].children == ()
    assert RISK not in plain_text(visit.type(["n", "enter"]).picture.tree)


def test_cleared_site_data_is_told_and_offline_play_is_no_longer_promised():
    visit = Visit().send(News("offline")).click("settings")
    assert "Ready to play offline" in visit.text("dialog")
    visit.send(News("cleared"))
    assert "your other saves may be gone" in visit.text("alert")
    assert "Ready to play offline" not in visit.text("dialog")


def test_a_run_that_ends_under_the_cover_gets_its_focus_when_that_lifts():
    visit = Visit().type("1918161716b")
    visit.cues.clear()
    assert Focus(".result .primary", scrolls=False) in visit.type("b").cues
