"""Gestures, keys and the playback, through the whole shell, on seed 1."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shape_arcade.kit.cues import Animate, Flourish
from shape_arcade.kit.gestures import Lost
from shape_arcade.kit.inputs import (
    Activate,
    Command,
    Key,
    Tick,
)
from shape_arcade.kit.tree import markup
from shape_arcade.shell.messages import Interrupt
from tests.shell.harness import Visit
from tests.shell.pointers import down, move, tap, up


def press(cell, size=30):
    return down(cell, size=size)


def swipe(cell, across, below):
    return press(cell), move("", across, below), up("", across, below)


def keys(*names):
    return map(Key, names)


def start():
    return Visit("#/match?seed=1")


def selection(visit):
    return [node.attributes["data-cell"] for node in visit.nodes("aria-selected", "true")]


def shown(visit):
    cells = visit.nodes("data-cell")
    return [(node.attributes.get("data-shape"), node.attributes["data-kind"]) for node in cells]


TO_6_3 = ["arrowdown"] * 6 + ["arrowright"] * 3


@pytest.mark.parametrize(
    "events",
    [
        swipe("6,3", 0, 10),
        swipe("7,3", 9, -10),
        (press("6,3"), up("", 0, 10)),
        (*tap("6,3"), *tap("7,3")),
        (*tap("0,0"), *tap("7,3"), *tap("6,3")),
        (*tap("0,0"), *swipe("6,3", 0, 10)),
        (Activate("6,3"), Activate("7,3")),
        (*keys("arrowup", "arrowleft", *TO_6_3, "enter", "arrowdown"),),
        (*tap("6,3"), Key("arrowdown")),
        (*keys(*TO_6_3, "space"), *tap("7,3")),
    ],
)
def test_every_input_makes_the_same_move(events):
    visit = start().send(*events).wait()
    assert (visit.data("score"), selection(visit)) == ("360", [])
    assert visit.text("status") == "Cascade ×2: 6 gems for 360 points."


@pytest.mark.parametrize("size", [24, 120])
def test_a_third_of_a_cell_swaps_before_the_release(size):
    visit = start().send(press("6,3", size), move("", 0, size / 3 - 0.1))
    assert not visit.frame.is_busy
    assert visit.send(move("", 0, size / 3)).wait().data("score") == "360"


def test_a_tie_goes_to_the_horizontal_and_the_gesture_is_then_spent():
    visit = start().send(press("6,3"), move("", -10, 10)).wait()
    assert visit.text("status") == "That swap lines up nothing."
    visit.send(move("", 0, 40), up("", 0, 40)).wait()
    assert (visit.data("score"), selection(visit)) == ("0", [])


@pytest.mark.parametrize(
    "events",
    [
        swipe("7,3", 0, 10),
        (press("6,3"), Lost(1), up("", 0, 40)),
        (*tap("6,3"), *tap("6,3")),
    ],
    ids=["off the board", "cancelled", "the same gem twice"],
)
def test_these_do_nothing(events):
    visit = start().send(*events)
    assert (visit.frame.is_busy, selection(visit), shown(visit)) == (False, [], shown(start()))


def test_a_held_arrow_moves_the_cursor_but_never_swaps():
    visit = start().send(*(Key(name, repeat=True) for name in TO_6_3), Key("enter"))
    assert selection(visit.send(Key("arrowdown", repeat=True))) == ["6,3"]


def test_the_score_is_saved_at_once_and_shown_wave_by_wave():
    visit = start().send(*swipe("6,3", 0, 10))
    assert visit.again().data("score", "best") == ("360", "360")
    readings = [
        visit.data("score", "best"),
        *(visit.send(Tick()).data("score", "best") for _ in "12"),
    ]
    assert readings == [("0", "0"), ("120", "120"), ("360", "360")]
    assert "×2" in markup([cue for cue in visit.cues if isinstance(cue, Flourish)][-1].node)


def test_a_quick_swap_on_settled_cells_starts_at_once_and_ends_as_a_patient_one():
    quick = start().send(*swipe("6,3", 0, 10), Tick())
    quick.cues.clear()
    quick.send(*swipe("1,6", 0, -10))
    assert any(
        isinstance(cue, Animate) and cue.target == ':is([data-cell="0,6"])>.gem'
        for cue in quick.cues
    )
    patient = start().send(*swipe("6,3", 0, 10)).wait().send(*swipe("1,6", 0, -10)).wait()
    assert int(patient.data("score")) > 360
    assert (shown(quick.wait()), quick.data("score")) == (shown(patient), patient.data("score"))


def test_a_swap_on_gems_that_are_still_to_change_is_ignored():
    settled = start().send(*swipe("6,3", 0, 10)).wait()
    hint = [node.attributes["data-cell"] for node in settled.type("h").wait().nodes("data-hint")]
    assert any(cell[2] in "123" for cell in hint), "the cascade runs in columns 1 to 3"
    taps = [event for cell in hint for event in tap(cell)]
    assert start().send(*swipe("6,3", 0, 10), *taps).wait().data("score") == "360"
    assert int(settled.send(*taps).wait().data("score")) > 360


def test_a_paused_board_takes_no_move_hint_or_undo():
    visit = start().send(*swipe("6,3", 0, 10), Key("escape"))
    assert visit.data("status", "score") == ("paused", "360")
    visit.send(*swipe("1,6", 0, -10), Key("h"), Key("undo")).wait()
    assert (visit.data("score"), visit.nodes("data-hint")) == ("360", [])
    assert visit.again().click("pause").data("status") == "playing"


cells = st.builds("{},{}".format, st.integers(0, 7), st.integers(0, 7))
directions = st.sampled_from([(10, 0), (-10, 0), (0, 10), (0, -10)])
frenzy = st.one_of(
    st.builds(lambda cell, direction: swipe(cell, *direction), cells, directions),
    st.just("a legal swap"),
    st.sampled_from([(Tick(),), (Tick(), Tick()), (Interrupt(),), (Key("undo"),), (Key("redo"),)]),
    st.sampled_from([(Command("pause"), Command("pause")), (Key("h"),), (Tick(),)]),
)


@settings(max_examples=40)
@given(st.integers(0, 99), st.lists(frenzy, min_size=15, max_size=30))
def test_frantic_play_never_leaves_the_picture_different_from_the_state(seed, steps):
    visit = Visit(f"#/match?mode=specials&seed={seed}")
    for step in steps:
        if step == "a legal swap":
            onlooker = Visit("", visit.storage.copy()).type("h").wait()
            step = [Activate(node.attributes["data-cell"]) for node in onlooker.nodes("data-hint")]
        visit.send(*step)
    saved = visit.wait().again()
    assert (shown(visit), visit.data("score", "best")) == (
        shown(saved),
        saved.data("score", "best"),
    )


def test_a_special_is_named_only_if_it_is_still_on_the_board():
    visit = Visit("#/match?mode=specials&seed=16").send(Activate("6,5"), Activate("7,5")).wait()
    assert visit.text("status").startswith("Cascade")
    assert ("bomb" in visit.text("status"), visit.nodes("data-kind", "bomb")) == (False, [])


def test_the_status_line_lets_go_of_a_selection_too():
    assert start().send(*tap("6,3"), *tap("6,3")).text("status") == "No gem is selected."
