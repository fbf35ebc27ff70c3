from shape_arcade.kit.inputs import Activate, Key
from shape_arcade.shell.messages import Refresh
from tests.shell.harness import Visit
from tests.shell.test_your_games import move


def test_a_move_made_while_a_tab_is_catching_up_is_not_undone_by_it():
    visit = Visit()
    for message in (Refresh(), Key("1"), Key("9")):
        visit.arcade.send(message)
    assert (
        visit.data("score") == visit.answer().data("score") == visit.again().data("score") == "200"
    )


def test_an_older_tab_catches_up():
    first = Visit()
    older = first.again()
    first.type("1918")
    assert older.refresh().data("score", "best") == ("400", "400")
    assert older.text("status") == "Caught up with another tab."
    assert older.nodes("aria-pressed", "true") == []
    older.type("16")
    assert first.refresh().data("score") == "600"


def test_a_tab_that_has_heard_nothing_moves_no_best_backward():
    first = Visit()
    older = first.again("#/pairs?seed=1")
    first.type("1918")
    assert older.type("17").reload().data("score", "best") == ("200", "400")


def test_two_tabs_that_play_one_run_in_two_ways_keep_both_ways():
    first = move(Visit("#/match?seed=21"), 52)
    second = first.again()
    scores = move(first, 3).data("score"), second.type(["p", "enter"]).wait().data("score")
    assert (first.refresh().data("score"), second.refresh().data("score")) == scores
    third = first.again()
    assert {third.open_game(1).reload().data("score") for _ in "12"} == set(scores)
    third.delete_game(0).open_game(0).send(*[Key("undo")] * 60)
    assert (third.data("score"), third.text("alert")) == ("0", "")


def test_a_tab_stays_with_its_run_when_another_opens_a_link():
    first = move(Visit("#/match?seed=1"))
    move(first.again("#/match?seed=2"))
    assert first.refresh().data("seed") == first.reload().data("seed") == "1"


def test_a_move_in_one_tab_outlives_a_deletion_that_had_not_seen_it():
    first = move(Visit("#/match?seed=1"))
    second = first.again()
    key = second.key_of_game(0)
    score = move(first).data("score")
    assert second.click("ask-to-delete", key).click("delete-run", key).data("score") == score


def test_a_tab_is_told_that_its_run_was_deleted():
    for remove in (lambda tab: tab.delete_game(0), lambda tab: tab.click("erase-all")):
        first = move(Visit("#/match?seed=1"))
        remove(first.again())
        assert first.refresh().text("status") == "Your run was deleted in another tab."


def test_a_move_just_after_a_deletion_elsewhere_brings_back_the_whole_log():
    first = move(Visit("#/match?seed=1"), 52)
    first.again().delete_game(0)
    later = move(first).refresh().again().send(*[Key("undo")] * 53)
    assert (later.data("score"), later.text("alert"), first.text("alert")) == ("0", "", "")


def test_tabs_on_different_slots_play_on_and_keep_each_others_records():
    classic = Visit("#/match?seed=1")
    specials = classic.again("#/match?mode=specials&seed=1")
    for tab in (classic, specials):
        assert tab.refresh().send(Activate("6,3"), Activate("7,3")).wait().data("score") == "360"
    assert "Runs2" in classic.click("statistics").text("dialog")


def test_settings_follow():
    first = Visit()
    older = first.again()
    first.click("theme", "dark")
    assert older.refresh().picture.look.theme == "dark"


def test_catching_up_writes_nothing_so_tabs_cannot_echo():
    first = Visit("#/grid")
    same_run, other_run = first.again(), first.again("#/grid?seed=5")
    stored = dict(first.type(["1", "enter"]).storage.rows)
    for tab in (same_run, other_run, first):
        assert tab.refresh().storage.rows == stored
