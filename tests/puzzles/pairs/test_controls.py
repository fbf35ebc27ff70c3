import pytest

from shape_arcade.kit.cues import Carry
from shape_arcade.kit.gestures import Lost
from shape_arcade.kit.inputs import Activate, Key, Point
from tests.rules.pairs.literals import FORMS
from tests.shell.harness import Visit
from tests.shell.pointers import down, move, tap, up

FAR = Point(300, 50)


def press(zone):
    return down(zone, 50, 50)


def lift(form):
    return press(f"source-{form}"), move("", *FAR)


def keys(names):
    return map(Key, names)


def play(*events):
    return Visit().send(*events)


def board(visit):
    """The pieces that are matched, the one that is selected, and the mistakes."""
    left = [node.attributes["data-source"] for node in visit.nodes("data-source")]
    chosen = [node.attributes["data-source"] for node in visit.nodes("aria-pressed", "true")]
    return [form for form in FORMS if form not in left], chosen, visit.data("mistakes")


@pytest.mark.parametrize(
    "events",
    [
        (*lift("arch"), up("target-arch", *FAR)),
        (*tap("source-arch"), *tap("target-arch")),
        (Activate("source-arch"), Activate("target-arch")),
        (*keys("19"),),
        (Key("1"), *tap("target-arch")),
    ],
    ids=["drag", "taps", "clicks", "keys", "mixed"],
)
def test_every_input_makes_the_same_pairing(events):
    assert board(play(*events)) == (["arch"], [], "0")


def test_keys_name_the_rows_now_visible():
    assert board(play(*keys("191816")))[0] == ["arch", "diamond", "hexagon"]


@pytest.mark.parametrize(
    "events",
    [
        (*lift("arch"), up("", *FAR)),
        (*lift("arch"), up("source-diamond", *FAR)),
        (*lift("arch"), move("target-hexagon", *FAR), Lost(1), up("target-hexagon", *FAR)),
        (Key("1"), Key("6", repeat=True)),
        (Key("1"), press("target-hexagon"), up("target-capsule", *FAR)),
        (Key("1"), press(""), up("target-capsule", *FAR)),
    ],
    ids=["outside", "on a source", "cancelled", "repeat", "slid off", "from the gap"],
)
def test_these_pair_nothing_and_leave_the_piece_selected(events):
    visit = play(*events)
    assert (board(visit), visit.nodes("class", "held")) == (([], ["arch"], "0"), [])


def test_a_key_with_no_row_does_nothing():
    assert board(play(*keys("19150"))) == (["arch"], ["diamond"], "0")


def test_a_key_ends_a_drag_so_the_drop_cannot_pair_another_piece():
    visit = play(*lift("arch"), Key("2"), up("target-arch", *FAR))
    assert board(visit) == ([], ["diamond"], "0")


def test_a_wobbling_tap_lifts_nothing():
    assert play(press("source-arch"), move("source-arch", 53, 52)).nodes("class", "held") == []


def test_moving_within_one_zone_only_carries_the_piece():
    visit = play(*lift("arch"))
    lifted = visit.picture
    assert visit.send(move("", 310, 60)).picture is lifted
    assert visit.frame.cues == (Carry(Point(310, 60)),)


def test_a_palm_that_lands_on_another_piece_does_not_take_the_selection():
    palm = down("source-diamond", device="touch", pointer=2)
    visit = play(*tap("source-arch"), palm, *tap("target-arch", time=100))
    assert board(visit.send(up("source-diamond", pointer=2, time=900))) == (["arch"], [], "0")


def test_the_grid_has_real_rows():
    visit = play(*keys("19"))
    rows = [[cell.attributes["id"] for cell in row.children] for row in visit.nodes("role", "row")]
    assert (rows[0], len(rows)) == (["source-diamond", "target-hexagon"], 4)
    assert visit.nodes("aria-owns") == []


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("15", ([], ["capsule"], "0")),
        ("11", ([], ["arch"], "0")),
        ("16", ([], ["arch"], "1")),
        ("162816", (["diamond"], ["arch"], "1")),
    ],
    ids=["replaced", "chosen again", "kept after a mistake", "the same mistake later"],
)
def test_the_selection_which_also_outlives_a_reload(typed, expected):
    visit = play(*keys(typed))
    assert board(visit) == board(visit.reload()) == expected


@pytest.mark.parametrize(("action", "seed"), [("restart", "default"), ("shuffle", "1")])
def test_restart_and_shuffle_keep_no_score_selection_or_mistake(action, seed):
    visit = play(*keys("1916")).click(action)
    assert (board(visit), visit.data("seed", "score")) == (([], [], "0"), (seed, "0"))


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ("6", "Choose a piece on the left first."),
        ("19", "Arch matched, 4 to go."),
        ("16", "Arch does not fit Hexagon, and the next mistake ends the run."),
        ("166", "You already tried Arch on Hexagon. It used your spare mistake."),
        ("167", "Deadlock: Arch does not fit Capsule, and the run ends at 0 points."),
    ],
)
def test_the_status_line_says_what_happened(typed, sentence):
    assert play(*keys(typed)).text("status") == sentence
