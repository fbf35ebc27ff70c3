"""All that the first release stored or exported opens whole. Its own page wrote these files."""

import json

import pytest

from shape_arcade.kit.inputs import Activate, Key
from tests.puzzles.pairs.test_modes import column
from tests.shell.harness import Visit
from tests.shell.storage import SAVES, Storage, first_release
from tests.shell.test_daily import figures
from tests.shell.test_statistics import statistics
from tests.shell.test_your_games import move


def upgraded(name, fragment=""):
    return Visit(fragment, Storage(format_1=first_release(name, path="/an/older/upload/")))


def imported(name, **options):
    return Visit(**options).importing((SAVES / name).read_bytes())


@pytest.fixture(
    params=[
        lambda: upgraded("format-1-everything.json"),
        lambda: imported("format-1-backup-everything.json"),
        lambda: Visit().importing(upgraded("format-1-everything.json").exported()),
    ],
    ids=["storage", "backup", "exported again"],
)
def visit(request):
    visit = request.param()
    assert visit.text("alert") == ""
    return visit.again()


def test_every_run_and_best(visit):
    expected = {
        "pairs?mode=classic": ("1", "200", "1000", "playing"),
        "pairs?mode=challenge": ("8", "200", "2400", "playing"),
        "pairs?daily=2027-03-09": ("20270309", "400", "400", "lost"),
        "match?mode=classic": ("7", "360", "3000", "playing"),
        "match?mode=specials": ("6", "240", "680", "paused"),
        "match?daily=2027-03-09": ("20270309", "5240", "5240", "won"),
        "grid?mode=challenge&stage=1": ("7", "2610", "2610", "won"),
        "grid?mode=zen&size=10": ("3", "620", "720", "playing"),
        "grid?mode=fusion": ("5", "120", "90", "playing"),
        "grid?size=8": ("1", "860", "860", "lost"),
        "grid?daily=2027-03-08": ("20270308", "870", "870", "playing"),
    }
    shown = {at: visit.go(f"#/{at}").data("seed", "score", "best", "status") for at in expected}
    assert (shown, len(visit.games())) == (expected, 12)
    assert visit.go("#/pairs?mode=challenge").click("resume").data("seed", "score") == ("7", "2400")
    assert visit.go("#/match?mode=classic").click("resume").data("seed", "score") == ("21", "3000")
    assert visit.go("#/grid?mode=fusion").is_assisted


def test_settings_results_statistics_and_selections(visit):
    assert visit.picture.look.theme == "pastel"
    assert figures(visit.go("#/pairs?daily=2027-03-09")) == ("200", "1 day", "1")
    assert "Runs 7 Best 2,400 Highest board 3 Recent scores: last 400" in statistics(visit)
    visit.go("#/pairs?mode=practice").send(Activate("source-house"))
    assert column(visit, "source") == ["cloud"]
    visit.go("#/grid?mode=challenge&stage=1").click("modes")
    assert visit.nodes("aria-label", "Stage 1, won")
    assert len(visit.nodes("class", "top-ten")) == 1


def test_moves_that_were_taken_back_can_be_redone_at_their_price(visit):
    def redone(fragment, *first):
        visit.go(fragment).send(*first, *[Key("redo")] * 4)
        return visit.data("score"), visit.is_assisted

    assert redone("#/match?mode=classic") == ("840", False)
    assert redone("#/match?mode=specials", Key("escape")) == ("580", False)
    assert redone("#/grid?mode=zen&size=10") == ("720", False)


def test_another_move_than_the_one_taken_back_still_assists(visit):
    assert visit.go("#/match?mode=classic").type(["p", "enter"]).is_assisted


def test_a_lost_run_keeps_its_verdict_and_can_be_played_on(visit):
    visit.go("#/grid?size=8").wait().click("way-out", "0").click("way-out", "1").click("play-on")
    assert (visit.data("status"), visit.is_assisted) == ("playing", True)
    visit = visit.reload().send(Key("undo"))
    assert (visit.data("status"), visit.offers("redo"), visit.text("alert")) == (
        "playing",
        True,
        "",
    )


def test_a_run_goes_on_with_undo_back_to_where_it_was(visit):
    visit = move(visit.go("#/match?seed=21"), 55).reload().send(*[Key("undo")] * 60)
    assert (visit.data("score"), visit.offers("undo"), visit.text("alert")) == ("3000", False, "")
    backup = (SAVES / "format-1-backup-everything.json").read_bytes()
    assert visit.importing(backup).text("status") == "That backup holds nothing new."


def test_shape_matching_alone():
    visit = upgraded("format-1-pairs.json")
    assert visit.data("seed", "score", "best", "mistakes") == ("1", "200", "1000", "1")
    assert visit.nodes("data-source", "chevron")[0].attributes["aria-pressed"] == "true"
    assert (visit.picture.look.theme, visit.text("alert")) == ("dark", "")


def test_matchmania_alone():
    visit = upgraded("format-1-match.json")
    assert visit.data("seed", "score", "best", "status") == ("6", "1460", "1560", "paused")
    kinds = (node.attributes for node in visit.nodes("data-kind"))
    specials = {
        each["data-cell"]: each["data-kind"] for each in kinds if each["data-kind"] != "gem"
    }
    assert specials == {"3,3": "cross", "4,3": "hypercube"}
    assert visit.go("#/match?mode=classic").data("seed", "score", "best") == ("2", "360", "2040")
    assert visit.click("resume").data("seed", "score") == ("1", "2040")
    assert visit.text("alert") == ""


@pytest.mark.parametrize(
    ("query", "score", "status", "blocks"),
    [
        ("mode=standard", "330", "lost", 33),
        ("mode=challenge&stage=4", "8210", "won", 6),
        ("mode=fusion&size=8&layout=regions", "4310", "playing", 20),
        ("mode=zen&size=10&layout=anchored", "800", "playing", 41),
    ],
)
def test_shape_grid_alone(query, score, status, blocks):
    visit = upgraded("format-1-grid.json", f"#/grid?{query}").wait()
    assert visit.data("seed", "score", "best", "status") == ("1", score, score, status)
    assert sum("data-kind" in node.attributes for node in visit.nodes("data-cell")) == blocks
    assert visit.click("modes").nodes("aria-label", "Stage 4, won")
    assert visit.text("alert") == ""


def test_the_earliest_backup():
    visit = imported("format-1-backup.json")
    assert visit.text("status").startswith("Imported. ")
    assert visit.data("seed", "score", "best") == ("1", "200", "1000")
    assert visit.picture.look.theme == "dark"
    assert visit.go("#/match?mode=specials").data("score", "status") == ("1460", "paused")
    assert visit.go("#/match?mode=classic").click("resume").data("score") == "2040"
    assert visit.go("#/grid?mode=challenge&stage=4").data("score", "status") == ("8210", "won")
    assert visit.click("modes").nodes("aria-label", "Stage 4, won")


def test_a_backup_with_dailies():
    visit = imported("format-1-backup-dailies.json", today="2027-03-10")
    assert figures(visit) == ("200", "2 days", "2")
    assert visit.go("#/pairs?mode=challenge").data("score", "mistakes") == ("11200", "1")
    assert visit.go("#/match?daily=2027-03-10").data("status") == "won"
    assert visit.go("#/grid?daily=2027-03-10").wait().nodes("class", "verdict")
    assert (visit.picture.look.theme, visit.picture.mix.music) == ("pastel", 0.3)


def test_a_finished_board_of_practice_still_waits_for_its_arrow():
    state = {"seed": 7, "board": 1, "matched": ["fish", "house", "cloud"], "mistakes": []}
    stored = {"shape-arcade:/:run/pairs/practice": json.dumps({"format": 1, "state": state})}
    visit = Visit("#/pairs?mode=practice", Storage(format_1=stored))
    assert visit.offers("onward")
    assert len(column(visit.click("onward"), "source")) == 3


def test_a_migration_that_finds_storage_full_plays_loses_nothing_and_is_made_again():
    original = first_release("format-1-everything.json")
    storage = Storage(format_1=original)
    storage.failure = "full"
    visit = Visit("#/match?seed=21", storage)
    assert (visit.data("score"), storage.rows, storage.format_1) == ("3000", {}, original)
    assert "storage is full" in visit.text("alert")
    storage.failure = None
    assert len(Visit("", storage).games()) == 12


def test_a_deleted_run_does_not_come_back_and_erasing_takes_the_originals_too():
    visit = upgraded("format-1-everything.json").delete_game(0)
    visit.storage.format_1["shape-arcade:/an/older/upload/:stamp"] = "1900000000000"
    assert len(visit.again().games()) == 11
    assert (visit.click("erase-all").again().games(), visit.storage.format_1) == ([], {})


def test_two_copies_on_one_origin_are_merged():
    stored = first_release("format-1-match.json", "/a/") | first_release("format-1-everything.json")
    visit = Visit("#/match?mode=specials", Storage(format_1=stored))
    assert (visit.data("best"), len(visit.games())) == ("1560", 15)


def old_tab_plays(storage, score):
    key = "shape-arcade:/an/older/upload/:run/match/classic"
    run = json.loads(storage.format_1[key])
    run["state"] |= {"score": score, "moves": score}
    storage.format_1[key] = json.dumps(run)


def test_what_an_old_tab_plays_later_is_taken_up_and_replaces_nothing_played_here():
    visit = upgraded("format-1-match.json", "#/match?mode=classic")
    old_tab_plays(visit.storage, 5000)
    visit = visit.reload()
    assert (visit.data("score"), len(visit.games())) == ("5000", 3)
    here = int(move(visit).data("score"))
    old_tab_plays(visit.storage, 9000)
    games = " ".join(visit.reload().games())
    assert (games.count("Seed 2 "), f"{here:,}" in games, "9,000" in games) == (2, True, True)


@pytest.mark.parametrize(
    ("text", "told"),
    [("{", "is damaged"), ('{"format":1}', "is damaged"), ('{"format":7}', "newer release")],
)
def test_a_record_that_cannot_be_read_is_told_of_once_and_left_as_it_is(text, told):
    stored = {**first_release("format-1-pairs.json"), "shape-arcade:/:run/pairs/classic": text}
    visit = Visit("", Storage(format_1=stored))
    assert told in visit.text("alert")
    assert (visit.data("best"), visit.storage.format_1) == ("1000", stored)
    assert visit.again().text("alert") == ""
