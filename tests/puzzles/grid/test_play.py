"""Gestures, keys, power-ups, summaries and the profile, through the whole shell."""

import pytest

from shape_arcade.kit.cues import Carry, Flourish
from shape_arcade.kit.inputs import Activate, Box, Cancel, Drag, Key, Point, Press, Release
from shape_arcade.kit.tree import markup
from shape_arcade.rules.grid.scoring import Tally
from shape_arcade.rules.grid.setups import STAGES, Setup
from tests.rules.grid.boards import LATTICE, position
from tests.shell.harness import Visit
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

# Cells are 40 pixels. The first piece is a domino, drawn at half size below the board.
LANDMARKS = {"board": Box(0, 0, 320, 320), "dock-0": Box(30, 400, 40, 20)}


def visit_at(state, slot="standard/8/open", query="size=8", storage=None):
    """A player who has read every tip."""
    profile = {"medals": [], "stages_won": [], "unlocks": [], "tips_seen": TIPS, "entries": []}
    storage = storage or Storage().put("profile/grid", profile)
    return Visit(f"#/grid?{query}", storage.put_run(f"grid/{slot}", state))


def press(x=35, y=405, is_touch=False):
    return Press(Point(x, y), "dock-0", Box(0, 330, 106, 160), LANDMARKS, is_touch)


def tap(zone):
    return Press(Point(0, 0), zone, Box(0, 0, 9, 9), LANDMARKS), Release(Point(1, 1), zone)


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
    visit = visit_at(position(". . ..#", "so")).send(press(), Drag(Point(x, y), zone))
    assert marked(visit, "shadow") == shadow
    assert filled(visit.send(Release(Point(x, y), zone))) == sorted(["2,2", *shadow])
    assert (marked(visit, "shadow"), visit.nodes("class", "held")) == ([], [])


def test_with_a_finger_the_piece_rides_above_it_and_reaches_the_last_row():
    visit = visit_at(position("", "so")).send(press(is_touch=True))
    assert marked(visit.send(Drag(Point(120, 200), "5,3")), "shadow") == ["3,2", "3,3"]
    assert marked(visit.send(Drag(Point(120, 360), "dock-1")), "shadow") == ["7,2", "7,3"]
    assert marked(visit.send(Drag(Point(120, 380), "dock-1")), "shadow") == []


def test_a_drag_draws_no_tree_and_marks_what_it_would_clear():
    visit = visit_at(position("..ss", "ss")).send(press())
    tree = visit.picture.tree
    frame = visit.send(Drag(Point(10, 10), "0,0")).frame
    assert frame.picture.tree is tree
    assert frame.cues == (Carry(Point(10, 10)),)
    assert marked(visit, "clears") == ["0,0", "0,1", "0,2", "0,3"]


@pytest.mark.parametrize(
    "interruption",
    [Cancel(), Key("escape"), Key("arrowup"), Key("undo")],
    ids=["cancel", "escape", "arrow", "undo"],
)
def test_an_interrupted_drag_places_nothing(interruption):
    visit = visit_at(position("", "so", "t")).send(
        *keys("2", "enter"), press(), Drag(Point(10, 10), "0,0")
    )
    assert filled(visit.send(interruption, Release(Point(10, 10), "0,0"))) in ([], ["4,4"])


def test_taps_show_the_nearest_fit_and_a_tap_on_the_shadow_places():
    visit = visit_at(position("..#", "so")).send(*tap("dock-0"), *tap("7,7"))
    assert marked(visit, "shadow") == ["7,6", "7,7"]
    assert marked(visit.send(*tap("0,1")), "shadow") == ["0,0", "0,1"]
    assert filled(visit.send(*tap("0,0"))) == ["0,0", "0,1", "0,2"]


def test_a_second_tap_puts_the_piece_back():
    visit = visit_at(position("", "so")).send(*tap("dock-0"), *tap("dock-0"), *tap("0,0"))
    assert (marked(visit, "shadow"), visit.text("status")) == (
        [],
        "Choose a piece from the dock first.",
    )


def test_keys_move_the_shadow_over_blocks_and_place_only_where_it_fits():
    visit = visit_at(position(". . . ....#", "so")).send(*keys("1", "arrowup", "enter"))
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
        ("rotate", [], "1 1 1 0"),
    ],
)
def test_a_power_up_is_spent_only_when_it_works(power, then, left):
    assert (
        counts(visit_at(position("s#", rack=FULL_RACK)).click("power", power).send(*then)) == left
    )


@pytest.mark.parametrize("power", ["swap", "eraser", "wave"])
def test_cancelling_a_power_up_costs_nothing(power):
    visit = visit_at(position("s#", rack=FULL_RACK))
    visit.click("power", power).send(Key("escape")).click("power", power).click("power", power)
    assert counts(visit.send(*tap("0,0"), *tap("dock-0"))) == "1 1 1 1"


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
        ("seed=7&stage=3", "mode=standard&size=9&seed=7"),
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
