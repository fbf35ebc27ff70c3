import pytest

from shape_arcade.kit.gestures import Lost, Recogniser
from tests.shell.pointers import down, move, up

PLAYER, OTHER = 1, 2


def finger(zone, kind="", pointer=PLAYER, time=0):
    return down(zone, device="touch", kind=kind, pointer=pointer, time=time)


def heard(*signals):
    """Each gesture, with its zone."""
    recogniser = Recogniser()
    gestures = [gesture for signal in signals for gesture in recogniser.feed(signal)]
    return ", ".join(
        f"{type(each).__name__} {getattr(each, 'zone', '')}".strip() for each in gestures
    )


@pytest.mark.parametrize(
    ("kind", "then", "expected"),
    [
        ("drag", [move("a", 9, 0), up("a", 9, 0)], "Tap a"),
        ("drag", [up("a", time=5000)], "Tap a"),
        ("drag", [move("a", 10, 0), up("a", 0, 0)], "Drag a, Drop a"),
        ("drag", [up("b", 50, 0)], "Drop b"),
        ("drag", [move("b", 50, 0), Lost(PLAYER), up("b", 50, 0)], "Drag b, Cancel"),
        ("drag", [move("b", 50, 0), Lost(), up("b", 50, 0)], "Drag b, Cancel"),
        ("drag", [move("b", 50, 0), finger("c")], "Drag b, Cancel, Press c"),
        ("", [move("a", 40, 0), up("a", 40, 0)], "Drag a, Tap a"),
        ("", [up("b", 4, 0)], "Tap a"),
        ("", [up("b", 40, 0)], "Drop b"),
        ("swipe", [move("b", 33, 0), up("b", 33, 0)], "Tap a"),
        ("swipe", [move("a", 34, 0), move("b", 90, 0), up("b", 90, 0)], "Swipe a"),
    ],
)
def test_one_pointer(kind, then, expected):
    assert heard(finger("a", kind), *then) == f"Press a, {expected}"


@pytest.mark.parametrize("kind", ["", "drag", "swipe"])
def test_a_finger_that_rests_gives_way_and_lifts_with_no_tap(kind):
    assert (
        heard(
            finger("rest", kind, OTHER),
            finger("a", time=1000),
            up("a", time=1900),
            up("rest", pointer=OTHER, time=2000),
        )
        == "Press rest, Cancel, Press a, Tap a"
    )


def test_a_palm_that_lands_later_gives_way_to_the_finger_that_then_moves():
    assert (
        heard(
            finger("a", "drag"),
            finger("rest", "drag", OTHER, time=1000),
            move("rest", 12, 0, pointer=OTHER),
            move("b", 200, 0),
            move("rest", 14, 0, pointer=OTHER),
            up("b", 200, 0, time=2000),
            move("b", 300, 0, pointer=OTHER),
            up("b", 300, 0, pointer=OTHER, time=2100),
        )
        == "Press a, Cancel, Press rest, Drag rest, Cancel, Press a, Drag b, Drop b"
    )


def test_nothing_takes_a_carried_piece_from_its_finger():
    assert (
        heard(
            finger("a", "drag"),
            move("b", 200, 0),
            finger("c", "drag", OTHER, time=10),
            up("c", pointer=OTHER, time=20),
            finger("c", "drag", OTHER, time=30),
            move("d", 200, 0, pointer=OTHER),
            up("d", 200, 0, pointer=OTHER, time=40),
            up("b", 200, 0),
        )
        == "Press a, Drag b, Drop b"
    )


def test_two_thumbs_can_overlap_their_taps():
    assert (
        heard(
            finger("a"),
            finger("b", "", OTHER, 50),
            up("a", time=90),
            up("b", pointer=OTHER, time=140),
        )
        == "Press a, Cancel, Press b, Cancel, Press a, Tap a, Press b, Tap b"
    )


def test_touches_mean_nothing_once_a_pen_has_come_down_on_them():
    assert (
        heard(
            finger("before", "swipe", OTHER),
            down("a", device="pen", kind="swipe"),
            move("a", 50, 0),
            finger("during", "swipe", 3),
            up("a", 50, 0),
            move("x", 90, 0, pointer=OTHER),
            up("during", pointer=3),
            finger("after", "", 4),
        )
        == "Press before, Cancel, Press a, Swipe a, Press after"
    )
