"""Gestures, keys, power-ups, summaries and the profile, through the whole shell."""

import pytest

from shape_arcade.kit.cues import Carry, Flourish
from shape_arcade.kit.gestures import Lost
from shape_arcade.kit.inputs import Activate, Box, Command, Hover, Key, Point
from shape_arcade.kit.tree import markup
from shape_arcade.rules.grid.scoring import Tally
from shape_arcade.rules.grid.setups import STAGES, Setup
from tests.rules.grid.boards import LATTICE, position, reached
from tests.shell.harness import Visit
from tests.shell.pointers import LANDMARKS, down, drag, move, tap, up
from tests.shell.storage import Storage

FULL_RACK = ("eraser", "rotate", "swap", "wave")
TIPS = [
    "anchor",
    "cluster",
    "fusion",
    "dual",
    "prism",
    "region",
    "swap",
    "eraser",
    "wave",
    "rotate",
]


def visit_at(state, slot="standard/8/open", query="size=8", storage=None):
    """A player who has read every tip."""
    profile = {"medals": [], "stages_won": [], "unlocks": [], "tips_seen": TIPS, "entries": []}
    storage = storage or Storage().put("profile/grid", profile)
    return Visit(f"#/grid?{query}", storage.put_run(f"grid/{slot}", state))


def press(device="mouse"):
    """On the first piece, a domino drawn at half size."""
    return down("dock-0", 35, 405, device=device)


def keys(*names):
    return map(Key, names)


def marked(visit, name):
    return sorted(
        mark.target.split('"')[1] for mark in visit.picture.marks if mark.name == f"data-{name}"
    )


def filled(visit):
    return [
        node.attributes["data-cell"]
        for node in visit.nodes("data-cell")
        if "data-kind" in node.attributes
    ]


def flourishes(visit):
    return "".join(markup(cue.node) for cue in visit.cues if isinstance(cue, Flourish))


# The mouse holds the domino 10 pixels from its top left, at board size.
@pytest.mark.parametrize(
    ("x", "y", "zone", "shadow"),
    [
        (90, 170, "4,2", ["4,2", "4,3"]),
        (109, 151, "3,2", ["4,2", "4,3"]),
        (90, 90, "2,2", []),
        (90, 101, "2,2", ["3,2", "3,3"]),
        (90, 99, "2,2", []),
        (-19, 10, "", ["0,0", "0,1"]),
        (-21, 10, "", []),
        (90, 315, "dock-0", []),
    ],
    ids=[
        "exact",
        "nearest",
        "blocked",
        "within reach",
        "out of reach",
        "off the edge",
        "further off",
        "dock",
    ],
)
def test_a_drop_lands_where_the_shadow_is(x, y, zone, shadow):
    visit = visit_at(position(". . ..#", "so")).send(press(), move(zone, x, y))
    assert marked(visit, "shadow") == shadow
    assert filled(visit.send(up(zone, x, y))) == sorted(["2,2", *shadow])
    assert (marked(visit, "shadow"), visit.nodes("class", "held")) == ([], [])


def test_with_a_finger_the_piece_rides_above_it_and_reaches_the_last_row():
    visit = visit_at(position("", "so")).send(press("touch"))
    assert marked(visit.send(move("5,3", 120, 200)), "shadow") == ["3,2", "3,3"]
    assert marked(visit.send(move("dock-1", 120, 360)), "shadow") == ["7,2", "7,3"]
    assert marked(visit.send(move("dock-1", 120, 380)), "shadow") == []


def test_a_drag_draws_no_tree_and_marks_what_it_would_clear():
    visit = visit_at(position("..ss", "ss")).send(press())
    tree = visit.picture.tree
    frame = visit.send(move("0,0", 10, 10)).frame
    assert frame.picture.tree is tree
    assert frame.cues == (Carry(Point(10, 10)),)
    assert marked(visit, "clears") == ["0,0", "0,1", "0,2", "0,3"]


@pytest.mark.parametrize(
    "interruption",
    [Lost(1), Key("escape"), Key("arrowup"), Key("undo")],
    ids=["cancel", "escape", "arrow", "undo"],
)
def test_an_interrupted_drag_places_nothing(interruption):
    visit = visit_at(position("", "so", "t")).send(
        *keys("2", "enter"), press(), move("0,0", 10, 10)
    )
    assert filled(visit.send(interruption, up("0,0", 10, 10))) in ([], ["4,4"])


def test_a_drop_lands_where_it_is_shown_after_the_page_has_scrolled():
    scrolled = {**LANDMARKS, "board": Box(0, -120, 320, 320)}
    visit = visit_at(position("", "so")).send(press(), move("2,2", 90, 90))
    assert marked(visit, "shadow") == ["2,2", "2,3"]
    assert marked(visit.send(move("5,2", 90, 90, landmarks=scrolled)), "shadow") == ["5,2", "5,3"]
    assert filled(visit.send(up("5,2", 90, 90))) == ["5,2", "5,3"]


def test_a_finger_that_has_dragged_can_drop_close_to_where_it_began():
    visit = visit_at(position("", "so")).send(down("dock-0", 40, 365, device="touch"))
    visit.send(move("7,0", 40, 300), move("dock-0", 40, 360), up("dock-0", 40, 360))
    assert filled(visit) == ["7,0", "7,1"]


def test_taps_show_the_nearest_fit_and_a_tap_on_the_tick_places():
    visit = visit_at(position("..#", "so")).send(*tap("dock-0"), *tap("7,7"))
    assert marked(visit, "shadow") == ["7,6", "7,7"]
    assert marked(visit.send(*tap("0,1")), "shadow") == ["0,0", "0,1"]
    assert marked(visit, "tick") == ["0,1"]
    assert filled(visit.send(*tap("0,1"))) == ["0,0", "0,1", "0,2"]


def test_a_nudge_is_never_a_move_even_where_the_shadow_can_go_no_further():
    visit = visit_at(position("", "sot")).send(*tap("dock-0"), *tap("4,2"), *tap("4,1"))
    assert marked(visit, "shadow") == ["4,0", "4,1", "4,2"]
    assert (filled(visit.send(*tap("4,0"))), marked(visit, "tick")) == ([], ["4,0"])


def test_a_double_tap_on_a_block_places_nothing_beside_it():
    visit = visit_at(position("#", "so")).send(*tap("dock-0"), *tap("0,0"), *tap("0,0"))
    assert filled(visit) == ["0,0"]


@pytest.mark.parametrize("typed", ["11", "121", "1211", ["1", "escape", "1"]])
def test_choosing_a_piece_again_leaves_it_where_it_was(typed):
    visit = visit_at(position("", "sot hxs oth", "so th")).type(typed)
    assert (marked(visit, "shadow")[0], filled(visit)) == ("4,4", [])


def test_the_shadow_follows_a_mouse_and_a_click_places_it_there():
    visit = visit_at(position("", "sot"))
    assert not visit.picture.wants_hover
    assert visit.send(*tap("dock-0", device="mouse")).picture.wants_hover
    assert marked(visit.send(Hover("1,1")), "shadow") == ["1,0", "1,1", "1,2"]
    assert marked(visit.send(Hover("")), "shadow") == []
    visit.send(Hover("5,5"), *tap("5,5", device="mouse"))
    assert (filled(visit), visit.picture.wants_hover) == (["5,4", "5,5", "5,6"], False)


def test_a_palm_on_the_dock_leaves_the_chosen_piece_chosen():
    visit = visit_at(position("", "s", "oo")).send(*tap("dock-0"), *tap("2,2"))
    visit.send(down("dock-1", device="touch", pointer=2), *tap("2,2", time=100))
    assert filled(visit) == ["2,2"]


def test_a_second_tap_puts_the_piece_back():
    visit = visit_at(position("", "so")).send(*tap("dock-0"), *tap("dock-0"), *tap("0,0"))
    assert (marked(visit, "shadow"), visit.text("status")) == (
        [],
        "Choose a piece from the dock first.",
    )


def test_keys_move_the_shadow_over_blocks_and_place_only_where_it_fits():
    visit = visit_at(position(". . . ....#", "so")).send(
        *keys("1", "arrowleft", "arrowup", "enter")
    )
    assert (marked(visit, "shadow"), marked(visit, "blocked")) == ([], ["3,3", "3,4"])
    visit.send(*keys(*["arrowup"] * 9, *["arrowright"] * 9, "4", "space"))
    assert filled(visit) == ["0,6", "0,7", "3,4"]


def test_a_piece_that_fits_nowhere_is_dimmed_and_says_so():
    visit = visit_at(position(LATTICE, "so")).type("1")
    assert [node.attributes["data-zone"] for node in visit.nodes("data-no-room")] == ["dock-0"]
    assert "fits nowhere" in visit.text("status")


def counts(visit):
    return " ".join(node.attributes["data-count"] for node in visit.nodes("data-power"))


@pytest.mark.parametrize(
    ("power", "then", "left"),
    [
        ("swap", tap("dock-0"), "0 1 1 1"),
        ("swap", [Key("2")], "0 1 1 1"),
        ("eraser", tap("0,0"), "1 0 1 1"),
        ("eraser", [*keys(*["arrowup", "arrowleft"] * 4, "enter")], "1 0 1 1"),
        ("eraser", [Activate("0,1"), Activate("5,5")], "1 1 1 1"),
        ("wave", [*keys("1", "2")], "1 1 0 1"),
        ("wave", [*keys("3", "1", "1")], "1 1 1 1"),
        ("rotate", [], "1 1 1 1"),
        ("rotate", tap("5,5"), "1 1 1 0"),
        ("rotate", [Key("enter")], "1 1 1 0"),
        ("rotate", [Key("enter", repeat=True), *drag("0,0", "5,5")], "1 1 1 1"),
    ],
)
def test_a_power_up_is_spent_only_when_it_works(power, then, left):
    assert (
        counts(visit_at(position("s#", rack=FULL_RACK)).click("power", power).send(*then)) == left
    )


@pytest.mark.parametrize("power", FULL_RACK)
def test_cancelling_a_power_up_costs_nothing(power):
    visit = visit_at(position("s#", rack=FULL_RACK))
    visit.click("power", power).send(Key("escape")).click("power", power).click("power", power)
    assert counts(visit.send(*tap("0,0"), *tap("dock-0"))) == "1 1 1 1"


def test_one_enter_too_many_at_a_lockout_only_arms_the_rotate():
    visit = visit_at(reached("stuck, with a Rotate")).click("rescue")
    assert (visit.data("armed", "status"), counts(visit)[-1]) == (("rotate", "stuck"), "1")
    assert visit.type(["enter"]).data("status") == "playing"


def test_neither_a_double_tap_nor_a_slip_after_an_old_warning_takes_a_hint():
    visit = visit_at(position("", "s", "o")).send(Command("hint"), Command("hint", repeat=True))
    assert not visit.wait().is_assisted
    assert not visit.type(["1", "enter"]).wait().click("hint").wait().is_assisted
    assert visit.click("hint").wait().is_assisted


def test_the_wave_shows_its_blocks_and_what_each_colour_would_clear():
    visit = visit_at(position("ssoo", rack=FULL_RACK)).click("power", "wave").click("color", "blue")
    assert marked(visit, "recolors") == ["0,0", "0,1"]
    assert ["red, clears 4" in markup(node) for node in visit.nodes("data-action", "color")] == [
        False,
        True,
        False,
        False,
        False,
    ]


def lose(visit):
    return visit.send(*keys("1", "enter")).click("end")


def doomed(cells=0):
    return position(LATTICE, "t", "sot hxs oth", None, tally=Tally(cells=cells))


def test_the_offer_and_then_the_summary():
    visit = visit_at(doomed(499))
    visit.now = 42_001
    assert visit.send(*keys("1", "enter")).data("status") == "stuck"
    assert (
        visit.send(*tap("0,0")).text("status") == "No piece fits: use a power-up, or end the game."
    )
    assert visit.click("rescue").nodes("data-armed", "swap")
    visit.now = 9_000_000
    visit.send(Key("escape")).click("end")
    (summary,) = map(markup, visit.nodes("class", "result"))
    for fact in ("<dd>5,000</dd>", "1 min 42 s", "Bronze Seal", "No. 1"):
        assert fact in summary
    assert len(visit.nodes("data-piece")) == 1


def profile(visit):
    return visit.storage.record("profile/grid")


def test_the_top_ten_keeps_ten_and_counts_an_ending_once():
    storage = None
    for cells in range(12):
        visit = lose(visit_at(doomed(cells), storage=storage)).click("undo").click("end").again()
        storage = visit.storage
    assert [entry["score"] for entry in profile(visit)["entries"]] == list(range(120, 20, -10))
    assert "Not placed" in markup(lose(visit_at(doomed(0), storage=storage)).picture.tree)


def test_an_assisted_run_earns_no_medal_and_is_ranked_apart():
    start = position(LATTICE, "t", "sot hxs oth", "h", tally=Tally(cells=498))
    visit = (
        visit_at(start)
        .send(*keys("3", "enter"))
        .click("undo")
        .send(*keys("1", "enter", "3", "enter"))
        .click("end")
    )
    assert (visit.data("status", "score"), profile(visit)["medals"]) == (("lost", "5000"), [])
    assert [entry["assisted"] for entry in profile(visit)["entries"]] == [True]
    assert "Bronze" not in flourishes(visit)


def test_zen_is_never_assisted():
    visit = visit_at(
        position("", setup=Setup(8, 6, is_zen=True), rack=()), "zen/8/open", "mode=zen&size=8"
    )
    visit.send(*keys("1", "enter")).click("undo").send(*keys("2", "enter", "3", "enter"))
    assert (visit.data("best"), counts(visit)) == ("20", "unlimited 0 0 0")


def test_great_moves_get_their_moment():
    visit = visit_at(
        position(
            ".sssthxo .othxsot", "s s", combo=1, tally=Tally(cells=350, lines=8, longest_combo=0)
        )
    )
    visit.send(Activate("dock-0"), Activate("0,0"), Activate("0,0"))
    for words in ("2 lines", "Dual Resonance", "Combo 2", "Level 2", "Bronze Seal", "+1,970"):
        assert words in flourishes(visit)


def test_each_new_thing_is_explained_once():
    visit = visit_at(position("# S *", "t", "h", "x"), storage=Storage())
    said = [
        visit.text("status"),
        *(visit.send(*keys(key, "enter")).text("status") for key in "1231"),
    ]
    for sentence, topic in zip(said, ("anchor", "cluster", "dual", "prism", "Swap"), strict=True):
        assert topic in sentence
    assert visit.again().text("status") == "Your run is as you left it."


def links(visit):
    return {node.attributes["href"] for node in visit.click("modes").nodes("href")}


def test_winning_a_stage_opens_the_next_and_its_unlock():
    assert not any("stage=2" in link or "regions" in link for link in links(Visit("#/grid")))
    visit = visit_at(
        position(".### ####", setup=STAGES[4]), "challenge/4", "mode=challenge&stage=4"
    )
    visit.send(Activate("dock-0"), Activate("0,0"), Activate("0,0"))
    assert (visit.data("status"), profile(visit)["unlocks"]) == ("won", ["layout-regions"])
    (onward,) = visit.nodes("data-action", "open")
    visit.click("open", onward.attributes["value"])
    assert visit.picture.address.startswith("#/grid?mode=challenge&stage=5&seed=")
    offered = links(visit.again("#/grid?size=9"))
    assert {
        "#/grid?mode=challenge&stage=5",
        "#/grid?mode=standard&size=9&layout=regions",
    } <= offered
    assert not any("regions" in link for link in links(visit.again("#/grid?size=10")))


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("", "mode=standard&size=9&seed=1000"),
        ("seed=7&stage=3", "mode=challenge&stage=3&seed=7"),
        ("mode=zen&layout=Anchored&size=10&seed=7", "mode=zen&size=10&layout=anchored&seed=7"),
        ("mode=challenge&stage=10&size=8&seed=7", "mode=challenge&stage=10&seed=7"),
    ],
)
def test_a_link_opens_anything(typed, written):
    assert Visit(f"#/grid?{typed}").picture.address == f"#/grid?{written}"


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("size=7", "size=“7”"),
        ("mode=challenge&stage=11", "stage=“11”"),
        ("size=10&layout=regions", "layout=“regions”"),
        ("seed=default", "seed=“default”"),
    ],
)
def test_an_impossible_link_is_named(typed, named):
    assert named in Visit(f"#/grid?{typed}").text("alert")


def test_zen_counts_the_lines_that_it_dissolves():
    state = position(LATTICE, "t", "sot hxs oth", None, setup=Setup(8, 6, is_zen=True), rack=())
    visit = visit_at(state, "zen/8/open", "mode=zen&size=8").type(["1", "enter"]).wait()
    emptied = sum(
        all("data-kind" not in cell.attributes for cell in row.children)
        for row in visit.nodes("role", "row")
    )
    assert emptied > 1
    assert f"{emptied} lines dissolved" in visit.text("status")
