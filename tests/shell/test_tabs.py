from shape_arcade.kit.inputs import Activate
from shape_arcade.shell.model import StorageChanged
from tests.shell.harness import Visit


def test_an_older_tab_catches_up_before_it_plays():
    first = Visit()
    older = first.again()
    first.type("1918")
    assert older.type("1").data("score", "best") == ("400", "400")
    assert (older.text("status"), older.nodes("aria-pressed", "true")) == (
        "Caught up with another tab.",
        [],
    )
    older.type("16")
    assert first.send(StorageChanged()).data("score") == "600"


def test_a_stale_restart_or_a_stale_link_moves_no_best_backward():
    first = Visit()
    older = first.again()
    first.type("1918")
    assert older.go("#/pairs?seed=1").type("17").again().data("score", "best") == ("200", "400")


def test_tabs_on_different_slots_play_on_and_keep_each_others_records():
    classic = Visit("#/match?seed=1")
    specials = classic.again("#/match?mode=specials&seed=1")
    for tab in (classic, specials):
        assert tab.send(Activate("6,3"), Activate("7,3")).wait().data("score") == "360"
    assert "Runs2" in classic.click("statistics").text("dialog")


def test_settings_follow_and_the_boss_key_is_never_dropped():
    first = Visit()
    older = first.again()
    first.type("19").click("theme", "dark")
    assert older.type("b").nodes("data-boss")
    assert older.picture.theme == "dark"


def test_catching_up_writes_nothing_so_tabs_cannot_echo():
    first = Visit("#/grid")
    older = first.again()
    stored = dict(first.type(["1", "enter"]).storage)
    older.storage.write = None
    assert older.send(StorageChanged()).storage == stored
