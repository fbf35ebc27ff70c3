"""Hints, the review of a lost run, and playing without sight, through the whole shell."""

from shape_arcade.kit.inputs import Activate, Key
from shape_arcade.kit.sounds import LOSS
from shape_arcade.kit.tree import plain_text
from tests.puzzles.grid.test_play import visit_at
from tests.rules.grid.boards import LATTICE, position
from tests.shell.harness import Visit

# The domino at the top right clears a column for the long bar. Anywhere else, the run is lost.
AVOIDABLE = position(
    "#.###.#. .######. ##.#.### #.####.# ###.##.# .###.### ##.##.## ###.##.#",
    "t h",
    "s o t h x",
    None,
    rack=(),
)


def hinted(visit):
    return sorted(mark.target for mark in visit.wait().picture.marks if mark.name == "data-hint")


def summary(visit):
    return plain_text(*visit.wait().nodes("class", "result"))


def lost_avoidably():
    return visit_at(AVOIDABLE).send(Activate("dock-0"), Activate("3,6"), Activate("3,6")).wait()


def test_a_runs_first_hint_only_warns_and_the_second_makes_it_assisted():
    visit = Visit("#/grid?seed=7").type("h")
    assert (hinted(visit), visit.is_assisted) == ([], False)
    assert "makes this an assisted run" in visit.text("status")
    visit = visit.again().type("h")
    assert len(hinted(visit)) > 1
    assert visit.is_assisted
    assert visit.again().is_assisted
    assert hinted(visit.type("r").type("h")) == []


def test_zen_hints_at_once_and_is_never_assisted():
    visit = Visit("#/grid?mode=zen&seed=7").type("h")
    assert hinted(visit)
    assert not visit.is_assisted


def test_the_keys_go_to_the_hinted_place_and_a_move_takes_the_hint_away():
    visit = visit_at(AVOIDABLE).type("hh")
    assert hinted(visit) == ['[data-cell="0,7"]', '[data-cell="1,7"]', '[data-piece="0"]']
    assert visit.text("status") == (
        "Piece 1, top left corner at row 1, column 8. "
        "The domino clears column 8, which makes room for the long bar."
    )
    assert hinted(visit.type(["enter", "enter"])) == []
    assert visit.data("status", "combo") == ("playing", "1")


def test_a_move_or_an_undo_during_a_search_cancels_it_and_the_run_stays_unassisted():
    visit = Visit("#/grid?seed=7").wait().type("hh")
    assert visit.tasks
    assert (hinted(visit.type(["1", "enter"])), visit.is_assisted) == ([], False)
    assert visit.type("hh").tasks
    assert (hinted(visit.click("undo")), visit.is_assisted) == ([], False)


def test_asking_twice_or_in_mid_search_gives_the_same_hint():
    once = hinted(Visit("#/grid?seed=7").type("hh"))
    visit = Visit("#/grid?seed=7").type("hh").think().type("hh")
    assert hinted(visit) == once == hinted(visit.type("h"))


def test_a_hint_at_a_lockout_names_the_power_up_and_costs_nothing():
    state = position(LATTICE, "so", None, None, rack=("eraser", "swap"), outcome="stuck")
    visit = visit_at(state).type("hh").wait()
    assert visit.text("status").endswith("No piece fits. Erase a marked block to make room.")
    assert (visit.data("status"), visit.is_assisted) == ("stuck", False)


def test_a_dock_that_no_order_fitted():
    visit = visit_at(position(LATTICE, "t", "sot hxs oth", None, rack=())).type(["1", "enter"])
    assert "No: no order fitted" in summary(visit)
    assert not visit.offers("way-out")
    assert visit.cues.count(LOSS) == 1


def test_the_verdict_outlives_a_reload_and_stepping_through_it_changes_nothing():
    visit = lost_avoidably().again()
    assert "Yes: the last dock could have been placed." in summary(visit)
    stored = dict(visit.storage.rows)
    assert '[data-cell="0,7"]' in hinted(visit.click("way-out", "0"))
    assert visit.data("score") == "0"
    assert '[data-piece="1"]' in hinted(visit.type(["arrowleft", "arrowright"]))
    assert visit.data("score", "best") == ("420", "20")
    assert visit.type(["2", "enter", "h"]).wait().data("status") == "lost"
    assert "Could I have survived?" in summary(visit.type(["escape"]))
    assert (visit.storage.rows, visit.cues.count(LOSS)) == (stored, 0)


def test_playing_on_is_assisted_and_leaves_the_lost_runs_records_alone():
    visit = lost_avoidably().click("way-out", "0").click("way-out", "1").click("play-on")
    assert (visit.data("status", "best"), visit.is_assisted) == (("playing", "20"), True)
    assert int(visit.type(["2", "enter"]).wait().again().data("score")) > 420
    entries = visit.storage.record("profile/grid")["entries"]
    assert [each["score"] for each in entries if not each["assisted"]] == [20]


def test_the_step_keys_go_through_every_fit_with_the_clears_first():
    visit = visit_at(AVOIDABLE)
    heard = [visit.type("n").text("status") for _ in range(3)]
    assert heard == [
        "Place 1 of 2 for the domino. Row 1, column 8: clears column 8.",
        "Place 2 of 2 for the domino. Row 4, column 7: fits.",
        "Place 1 of 2 for the domino. Row 1, column 8: clears column 8.",
    ]
    assert visit.type(["enter"]).text("status") == "Cleared column 8 for 420 points."


def test_keys_read_the_board_the_dock_and_the_score():
    visit = visit_at(position("so..#", "t. hx", None, "s"))
    assert visit.send(Key("a", zone="0,0")).text("status") == (
        "Row 1: blue square, red circle, empty × 2, anchor, empty × 3."
    )
    assert visit.type("c").text("status") == "Column 1: blue square, empty × 7."
    assert visit.type("d").text("status") == (
        "Piece 1, small corner, 2 wide and 2 high: yellow triangle, gap; "
        "then green hexagon, purple cross. Piece 3, single block, 1 wide and 1 high: blue square."
    )
    assert visit.type("i").text("status") == "Equilibrium 0, Best 0, Combo 0, Level 1, Capacity 4%."


def test_a_tip_does_not_keep_a_move_from_being_spoken():
    visit = Visit("#/grid?seed=7").type(["1", "enter"])
    assert visit.text("status").startswith("Placed for ")
    assert visit.text("status").endswith("a cluster.")


def test_the_verdict_also_judges_the_dock_that_a_power_up_left():
    # As dealt, only one domino fits. The Eraser makes a gap of four, which the first then splits.
    board = "..s.###. ####.#.# .#.##### #.###.## ##.#.### .#####.# #.#.#### ###.#.##"
    visit = visit_at(position(board, "so", "th", None, rack=("eraser",)))
    visit.type("e").send(Activate("0,2"), Key("1", zone="0,0"), Key("arrowright"), Key("enter"))
    assert visit.data("status") == "lost"
    assert "Yes: the last dock" in summary(visit.again())


def test_a_search_that_ends_after_another_tab_has_played_changes_nothing():
    visit = Visit("#/grid?seed=7").wait().type("hh")
    score = visit.again().type(["1", "enter"]).data("score")
    assert (hinted(visit.refresh()), visit.is_assisted, visit.again().data("score")) == (
        [],
        False,
        score,
    )
