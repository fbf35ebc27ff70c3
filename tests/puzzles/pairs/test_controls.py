import pytest

from shape_arcade.kit.cues import Carry
from shape_arcade.kit.inputs import Activate, Box, Cancel, Drag, Key, Point, Press, Release
from shape_arcade.puzzles.pairs.puzzle import Pairs
from shape_arcade.rules.pairs.board import State
from shape_arcade.rules.pairs.game import Game

FAR = Point(300, 50)


def press(zone):
    return Press(Point(50, 50), zone, Box(0, 0, 100, 100))


def tap(zone):
    return press(zone), Release(Point(50, 50), zone)


def lift(form):
    return press(f"source-{form}"), Drag(FAR, "")


def keys(names):
    return map(Key, names)


def play(*events):
    turn = Pairs().present(Game())
    for event in events:
        turn = Pairs().respond(turn.state, turn.scene, event)
    return turn


@pytest.mark.parametrize(
    "events",
    [
        (*lift("arch"), Release(FAR, "target-arch")),
        (*tap("source-arch"), *tap("target-arch")),
        (Activate("source-arch"), Activate("target-arch")),
        (*keys("19"),),
        (Key("1"), *tap("target-arch")),
    ],
    ids=["drag", "taps", "clicks", "keys", "mixed"],
)
def test_every_input_makes_the_same_pairing(events):
    assert play(*events).state.board == State(matched=("arch",))


def test_keys_name_the_rows_now_visible():
    assert play(*keys("191816")).state.board.matched == ("arch", "diamond", "hexagon")


@pytest.mark.parametrize(
    "events",
    [
        (*lift("arch"), Release(FAR, "")),
        (*lift("arch"), Release(FAR, "source-diamond")),
        (*lift("arch"), Drag(FAR, "target-hexagon"), Cancel(), Release(FAR, "target-hexagon")),
        (Key("1"), Key("6", repeat=True)),
        (Key("1"), press("target-hexagon"), Release(FAR, "target-capsule")),
        (Key("1"), press(""), Release(FAR, "target-capsule")),
    ],
    ids=["outside", "on a source", "cancelled", "repeat", "slid off", "from the gap"],
)
def test_these_pair_nothing_and_leave_the_piece_selected(events):
    turn = play(*events)
    assert (turn.state.board, turn.scene.gesture) == (State(selected="arch"), None)


def test_a_key_with_no_row_does_nothing():
    assert play(*keys("19150")).state.board == State(matched=("arch",), selected="diamond")


def test_a_key_ends_a_drag_so_the_drop_cannot_pair_another_piece():
    turn = play(*lift("arch"), Key("2"), Release(FAR, "target-arch"))
    assert turn.state.board == State(selected="diamond")


def test_a_wobbling_tap_lifts_nothing():
    assert play(press("source-arch"), Drag(Point(53, 52), "source-arch")).scene.gesture.held is None


def test_moving_within_one_zone_only_carries_the_piece():
    lifted = play(*lift("arch"))
    moved = Pairs().respond(lifted.state, lifted.scene, Drag(Point(310, 60), ""))
    assert moved.scene is lifted.scene
    assert moved.cues == (Carry(Point(310, 60)),)


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ("6", "Choose a piece on the left first."),
        ("19", "Arch matched, 4 to go."),
        ("16", "Arch does not fit Hexagon, and the next mistake ends the run."),
        ("166", "You already tried Arch on Hexagon, so choose another."),
        ("167", "Deadlock: Arch does not fit Capsule, and the run ends at 0 points."),
    ],
)
def test_the_status_line_says_what_happened(typed, sentence):
    assert play(*keys(typed)).remark.text == sentence
