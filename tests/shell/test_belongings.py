import json

from shape_arcade.kit.cues import Share
from shape_arcade.kit.inputs import Activate
from tests.shell.harness import Visit


def test_share_names_the_score_and_the_deal_even_when_embedded():
    visit = Visit("#/match?mode=specials&seed=1&embed=1").send(Activate("6,3"), Activate("7,3"))
    assert visit.click("share").cues[-1] == Share(
        "360 points in MatchMania (Specials, Seed 1). Can you beat it?",
        "#/match?mode=specials&seed=1",
    )


def test_a_typed_seed_keeps_the_mode_and_the_way_back():
    visit = (
        Visit("#/match?mode=specials&seed=1").send(Activate("6,3"), Activate("7,3")).click("seed")
    )
    assert "“7&mode=classic” is not a seed" in visit.click("enter-seed", "7&mode=classic").text(
        "alert"
    )
    assert visit.click("enter-seed", " 42 ").picture.address == "#/match?mode=specials&seed=42"
    assert (visit.offers("resume"), visit.nodes("role", "dialog")) == (True, [])


def test_statistics_count_runs_and_keep_the_last_twenty_scores():
    visit = Visit()
    for run in range(25):
        visit.now += 1
        visit.type("1918161716" if run % 2 else "19").click("restart").click("restart")
    history = json.loads(visit.storage["history/pairs"])
    assert list(history["runs"].values()) == [25]
    assert [each["score"] for each in history["recent"]] == [1000, 200] * 10


def test_statistics_show_every_game_with_the_open_one_first():
    visit = Visit().type("19").go("#/match?seed=1").send(Activate("6,3"), Activate("7,3"))
    shown = visit.click("statistics").text("dialog")
    assert shown.index("MatchManiaRuns1Best360Longest cascade2") < shown.index(
        "Shape MatchingRuns1Best200"
    )
    assert "Bronze Seal, not yet earned" in shown
