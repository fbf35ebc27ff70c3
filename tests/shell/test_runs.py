import pytest

from shape_arcade.games import LISTINGS
from shape_arcade.kit.inputs import Key
from shape_arcade.kit.tree import plain_text
from shape_arcade.shell.keys import Keystroke
from tests.shell.harness import Visit
from tests.shell.tally import TALLY


@pytest.fixture
def visit():
    """Seed 7, with moves worth 1, 2 and 3."""
    return Visit("#/tally?seed=7", listings=(*LISTINGS, TALLY)).type("123")


@pytest.mark.parametrize(
    "displace",
    [
        lambda visit: visit.type("r"),
        lambda visit: visit.click("restart"),
        lambda visit: visit.go("#/tally?seed=8"),
        lambda visit: visit.again("#/tally?seed=8"),
        lambda visit: visit.go("#/pairs").go("#/tally?seed=8"),
        lambda visit: visit.type("rrr"),
        lambda visit: visit.type("r1").click("undo").type("r"),
    ],
    ids=[
        "R",
        "Restart",
        "a link",
        "a link in a new tab",
        "a link from another game",
        "R again",
        "R after an undone move",
    ],
)
def test_a_displaced_run_can_be_brought_back_even_after_a_reload(visit, displace):
    displaced = displace(visit)
    assert displaced.data("score") == "0"
    back = displaced.again().click("resume")
    assert (back.data("seed", "score"), back.picture.address) == (("7", "6"), "#/tally?seed=7")
    assert not back.again().offers("resume")


def test_the_way_back_is_announced(visit):
    assert visit.type("r").text("status") == "A new game. Resume brings back your run of 6 points."


def test_resuming_displaces_the_other_run_in_turn(visit):
    assert visit.type("r9").click("resume").again().click("resume").data("seed", "score") == (
        "1000",
        "9",
    )


def test_an_address_that_names_the_displaced_run_brings_it_back(visit):
    assert visit.type("r").again("#/tally?seed=7").data("score") == "6"
    assert not visit.again().offers("resume")


def test_a_finished_run_never_takes_the_displaced_place(visit):
    assert visit.type("r" + "9" * 56).data("status") == "lost"
    assert visit.type("r").click("resume").data("seed") == "7"


def test_classic_shape_matching_keeps_no_displaced_run_and_has_no_undo():
    visit = Visit().type("19").click("undo")
    assert (visit.data("score"), visit.arcade.key_for(Keystroke("u"))[1]) == ("200", False)
    assert not visit.click("restart").offers("resume")


def test_each_mode_has_its_own_run_and_best(visit):
    assert visit.go("#/tally?mode=two").type("9").data("score", "best") == ("9", "9")
    assert visit.go("#/pairs").go("#/tally").picture.address == "#/tally?mode=two&seed=1000"
    assert visit.go("#/tally?mode=one").data("score", "best") == ("6", "6")


def test_undo_and_redo_walk_the_history_and_stop_at_its_ends(visit):
    assert not visit.offers("redo")
    assert [visit.click("undo").data("score") for _ in range(4)] == ["3", "1", "0", "0"]
    assert "makes this an assisted run" in visit.text("status")
    assert [visit.click("redo").data("score") for _ in range(4)] == ["1", "3", "6", "6"]
    assert not visit.type("4").is_assisted


def test_undo_and_redo_reach_the_first_move_and_outlive_a_reload(visit):
    visit = visit.type("1" * 120).reload().send(*[Key("undo")] * 110).reload()
    assert visit.data("score") == "16"
    visit = visit.send(*[Key("undo")] * 20).reload()
    assert (visit.data("score"), visit.offers("undo"), len(visit.games())) == ("0", False, 1)
    visit.send(*[Key("redo")] * 130)
    assert (visit.data("score"), visit.offers("redo"), visit.is_assisted) == ("126", False, False)


def test_a_move_writes_about_as_much_late_in_a_run_as_early(visit):
    def written_by_a_move():
        before = set(visit.storage.rows)
        rows = visit.type("0").storage.rows
        return sum(len(rows[key].text) for key in rows.keys() - before)

    early = written_by_a_move()
    visit.type("0" * 999)
    assert written_by_a_move() < early + 200


def test_undo_works_after_the_end(visit):
    assert visit.type("9" * 55).click("undo").data("status", "score") == ("playing", "492")


def test_the_history_outlives_a_change_of_game(visit):
    assert visit.go("#/pairs").go("#/tally").click("undo").data("score") == "3"


def test_the_same_move_again_is_no_assistance(visit):
    visit.click("undo").click("undo").type("2")
    assert visit.offers("redo")
    assert not visit.type("39").is_assisted


def test_a_different_move_makes_the_run_assisted_with_a_best_apart(visit):
    visit.click("undo").type("9")
    assert "now assisted" in visit.text("status")
    assert not visit.offers("redo")
    later = visit.type("9").again()
    assert later.data("score", "best") == ("21", "6")
    assert [part.text for part in later.nodes("class", "assisted")[0].children] == [
        "Assisted",
        " · best 21",
    ]
    assert not later.click("restart").is_assisted


@pytest.mark.parametrize(("move", "assisted"), [("3", False), ("9", True)])
def test_a_reload_does_not_make_an_undo_free(visit, move, assisted):
    later = visit.click("undo").again()
    assert "makes this an assisted run" in later.text("status")
    assert later.type(move).is_assisted == assisted


def test_a_hint_taken_back_is_paid_again_even_across_a_reload(visit):
    later = visit.click("hint").click("undo").again().type("3")
    assert (later.data("score"), later.is_assisted) == ("5", False)


def test_an_undo_refunds_no_hint(visit):
    assert visit.click("hint").click("undo").type("3").data("score") == "5"
    visit.click("undo").click("hint").click("hint")
    assert (visit.click("redo").data("score"), visit.is_assisted) == ("3", False)


def test_a_game_gets_restart_and_a_result_and_may_use_the_shells_own_command_names(visit):
    assert visit.click("theme", "4").data("score") == "10"
    assert (visit.offers("restart"), visit.offers("new")) == (True, True)
    (result,) = visit.type("9" * 55).nodes("class", "result")
    assert plain_text(result) == "Game over 505 points New best New Restart Replay Race a friend"
