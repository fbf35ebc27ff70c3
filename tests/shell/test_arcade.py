import pytest

from shape_arcade.kit.cues import Animate, Flourish, Focus, Install
from shape_arcade.kit.inputs import Activate, Cancel, Drag, Drop, Key, Point, Tick
from shape_arcade.kit.tree import markup
from shape_arcade.puzzles.pairs import view
from shape_arcade.shell.keys import Keystroke
from shape_arcade.shell.messages import Interrupt, Navigate, News
from tests.shell.harness import Visit
from tests.shell.pointers import drag

WIN = "1918161716"  # on the Default layout
LOSE = "191617"


def test_a_first_visit_opens_the_default_layout():
    visit = Visit()
    assert visit.picture.address == "#/pairs?seed=default"
    assert visit.data("seed", "score", "best", "status") == ("default", "0", "0", "playing")


@pytest.mark.parametrize("fragment", ["", "#/pairs", "#/pairs?seed=1", "#/pairs?mode=classic"])
def test_no_seed_or_the_runs_own_resumes_it(fragment):
    visit = Visit().click("shuffle").type("1716")
    assert visit.again(fragment).data("seed", "score", "mistakes") == ("1", "200", "1")


def test_another_seed_deals_anew_and_keeps_the_best():
    visit = Visit().type("19").go("#/pairs?seed=108")
    assert visit.data("seed", "score", "best") == ("108", "0", "200")


def test_the_best_counts_lost_runs_and_never_falls():
    visit = Visit().type(LOSE)
    assert visit.data("status", "best") == ("lost", "200")
    assert visit.click("restart").again().data("score", "best") == ("0", "200")


@pytest.mark.parametrize("keys", [WIN, LOSE])
def test_a_finished_run_takes_no_shuffle_but_offers_a_new_layout(keys):
    visit = Visit().type(keys)
    assert not visit.offers("shuffle")
    assert visit.click("shuffle").data("seed") == "default"
    assert visit.click("new").data("seed", "status") == ("1", "playing")


def test_passing_the_best_is_celebrated_once_and_a_first_run_is_not():
    def celebrations(visit):
        return sum(isinstance(cue, Flourish) and cue.over == "[data-best]" for cue in visit.cues)

    visit = Visit().type("1918")
    assert celebrations(visit) == 0
    assert celebrations(visit.click("restart").type("1918")) == 0
    assert celebrations(visit.type("161716")) == 1


def test_an_unreadable_link_changes_no_run():
    visit = Visit().type("19")
    stored = dict(visit.storage.rows)
    for each in (visit.go("#/pairs?seed=<b>x</b>"), visit.again("#/pairs?seed=<b>x</b>")):
        assert "seed=“<b>x</b>”" in each.text("alert")
        assert "<b>x" not in markup(each.picture.tree)
        assert (each.data("score"), each.picture.address) == ("200", "#/pairs?seed=default")
    assert visit.storage.rows == stored
    assert visit.click("dismiss").text("alert") == ""


def test_under_the_boss_key_the_game_takes_no_input_and_loses_nothing():
    visit = Visit().type("191b")
    assert visit.picture.title == "Quarterly summary"
    visit.type("8?").click("restart").send(Activate("target-diamond")).type("b")
    assert visit.picture.title == "Shape Matching · Shape Arcade"
    assert not visit.nodes("role", "dialog")
    assert visit.data("score") == "200"
    assert visit.type("8").data("score") == "400"


def test_a_held_boss_key_does_not_flicker():
    assert Visit().send(Key("b"), Key("b", repeat=True)).nodes("data-boss")


def test_a_panel_keeps_keys_from_the_game_until_it_closes():
    visit = Visit().type("?19")
    assert "one spare mistake" in visit.text("dialog")
    assert not visit.arcade.key_for(Keystroke("1", "Digit1"))[1]
    assert visit.send(Key("escape")).type("19").data("score") == "200"


@pytest.mark.parametrize(
    "interruption",
    [
        (Key("b"), Key("b")),
        (Key("?"), Key("?")),
        (Interrupt(),),
        (Key("escape"),),
        (Navigate("#/pairs"),),
    ],
)
def test_an_interruption_lets_go_of_a_drag(interruption):
    *lifting, drop = drag("source-arch", "target-hexagon")
    visit = Visit().send(*lifting, *interruption)
    assert (visit.nodes("class", "held"), visit.send(drop).data("mistakes")) == ([], "0")


def test_embedding_shows_one_game_with_no_boss_key():
    visit = Visit("#/pairs?seed=7&embed=1").type("b").click("shuffle")
    assert visit.picture.address == "#/pairs?seed=8&embed=1"
    assert visit.nodes("data-boss") + visit.nodes("data-action", "boss") + visit.nodes("href") == []
    assert visit.storage.named("places") == []


def test_settings_are_kept():
    visit = Visit().click("settings").click("theme", "dark").click("motion", "reduced").again()
    assert (visit.picture.look.theme, visit.picture.look.motion) == ("dark", "reduced")


def test_a_move_is_busy_until_its_wait_is_over():
    visit = Visit().type("19")
    assert visit.frame.is_busy
    assert not visit.wait().frame.is_busy


@pytest.mark.parametrize("asked_by", ["device", "setting"])
def test_with_reduced_motion_nothing_moves_and_nothing_waits(asked_by):
    visit = Visit(still=True) if asked_by == "device" else Visit().click("motion", "reduced")
    visit.type(WIN)
    assert not visit.frame.is_busy
    assert not any(isinstance(cue, Animate | Flourish) for cue in visit.cues)
    assert Focus(".result .primary", scrolls=False) in visit.cues


def test_a_repeated_remark_is_a_new_node_so_that_it_is_spoken_again():
    visit = Visit()
    first, second = (visit.type("6").nodes("data-tone")[0] for _ in range(2))
    assert first.text == second.text
    assert first.key != second.key


def test_a_move_that_cannot_be_drawn_is_not_saved(monkeypatch):
    visit = Visit().type("191")
    stored = dict(visit.storage.rows)
    faults, screen, visit.expects_errors = [ZeroDivisionError()], view.screen, True

    def failing_once(*arguments):
        if faults:
            raise faults.pop()
        return screen(*arguments)

    monkeypatch.setattr(view, "screen", failing_once)
    assert len(visit.type("8").errors) == 1
    assert "ZeroDivisionError" in visit.text("alert")
    assert visit.storage.rows == stored
    assert visit.type("8").data("score") == "400"


def test_input_waits_for_the_run_that_a_link_is_loading():
    visit = Visit()
    for message in (Navigate("#/pairs?seed=1"), Key("1"), Key("7")):
        visit.arcade.send(message)
    assert (visit.frame.is_busy, visit.data("seed", "score")) == (True, ("default", "0"))
    assert visit.answer().data("seed", "score") == ("1", "200")


def test_messages_of_different_kinds_are_never_equal_or_false():
    at = Point(0, 0)
    assert all((Tick(), Cancel(), Tick() != Cancel(), Drag(at, "", {}) != Drop(at, "", {})))


def test_an_alert_about_a_typed_seed_goes_with_its_panel():
    visit = Visit().click("seed").click("enter-seed", "seven")
    assert "is not a seed" in visit.text("alert")
    assert visit.click("close").text("alert") == ""


def test_the_boss_key_does_not_wait_for_a_load():
    visit = Visit()
    for message in (Navigate("#/match"), Key("b")):
        visit.arcade.send(message)
    assert visit.nodes("data-boss")
    assert visit.answer().nodes("data-boss")


def test_a_page_that_was_covered_while_it_loaded_starts_covered_unless_it_is_embedded():
    assert Visit(covered=True).picture.title == "Quarterly summary"
    assert not Visit("#/pairs?embed=1", covered=True).nodes("data-boss")


def test_saves_at_risk_are_told_of_once_and_then_wait_in_the_settings():
    visit = Visit().type("19")
    assert not visit.picture.has_much_to_lose
    assert visit.type("18161716").wait().picture.has_much_to_lose
    assert not visit.send(News("at-risk")).offers("install")
    assert (visit.send(News("newly-at-risk")).offers("install"), visit.offers("export")) == (
        True,
        True,
    )
    assert not visit.click("new").type("191").offers("install")
    assert isinstance(visit.click("settings").click("install").cues[-1], Install)
    assert not visit.send(News("kept")).click("settings").offers("install")
