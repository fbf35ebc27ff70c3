"""A hint that names a rescue marks the way to it, and following the marks always works."""

from collections import Counter

import pytest

from shape_arcade.kit.inputs import Key
from shape_arcade.rules.grid.game import apply
from shape_arcade.rules.grid.hints.advice import advise
from shape_arcade.rules.grid.hints.rescue import lockout_rescue
from shape_arcade.rules.grid.moves import Erase, Recolor
from shape_arcade.rules.grid.powers import helpful_powers
from shape_arcade.rules.searching import answer_of
from tests.puzzles.grid.test_coach import hinted
from tests.puzzles.grid.test_play import visit_at
from tests.rules.grid.boards import naive_placed, naive_places, position, reached
from tests.rules.grid.test_searches import SIZE, brute_force, small_positions

RACKS = (("eraser",), ("wave",), ("eraser", "rotate", "wave"))


def naive_use(use, cells):
    match use:
        case Erase(cell):
            cells = {at: each for at, each in cells.items() if at != cell or each.kind == "anchor"}
        case Recolor(old, new):
            cells = {
                at: each._replace(color=new) if each.color == old else each
                for at, each in cells.items()
            }
        case _:
            cells = {(column, SIZE - 1 - row): each for (row, column), each in cells.items()}
    return naive_placed({}, (0, 0), cells, SIZE)


def test_in_a_thousand_rescues_every_marked_use_works():
    found = Counter()
    for state, pieces, cells in small_positions(6000, density=0.6):
        is_stuck = not any(naive_places(piece, cells, SIZE) for piece in pieces)
        for rack in RACKS:
            holding = state._replace(rack=rack)
            if is_stuck:
                rescue = lockout_rescue(holding) if any(helpful_powers(holding)) else None
            else:
                rescue = answer_of(advise(holding)).rescue
            for use in rescue.uses if rescue else ():
                after = naive_use(use, cells)
                assert any(naive_places(piece, after, SIZE) for piece in pieces)
                assert is_stuck or brute_force(pieces, after)
                apply(holding, use)  # which raises if it is illegal
            found[rescue and (rescue.power, is_stuck)] += 1
        if found.total() - found[None] >= 1000:
            break
    del found[None]
    assert found.total() >= 1000
    assert min(found[power, stuck] for power in ("eraser", "wave") for stuck in (0, 1)) >= 20


def test_a_rotate_that_must_come_first_is_marked_and_no_placement_is():
    visit = visit_at(reached("doomed, unless a Rotate comes first")).type("hh")
    assert hinted(visit) == ["[data-power=rotate]"]
    assert visit.text("status") == "No order fits the whole dock. A Rotate now makes room."
    assert "No order" not in visit.type(["t", "enter"]).wait().type("h").wait().text("status")


@pytest.mark.parametrize("ask", [lambda v: v.type("he"), lambda v: v.click("rescue")])
def test_at_a_lockout_the_blocks_that_help_are_marked_and_enter_erases_one(ask):
    visit = ask(visit_at(reached("stuck, with an Eraser")))
    assert len([target for target in hinted(visit) if "data-cell" in target]) == 3
    assert visit.send(Key("enter")).wait().data("status") == "playing"
    assert (hinted(visit), visit.is_assisted) == ([], False)


def test_a_wave_is_marked_one_choice_at_a_time():
    board = "sot#.#.# ss##.#.# " + "#.#.#.#. .#.#.#.# " * 3
    state = position(board, "so th", None, None, rack=("wave",), outcome="stuck")
    visit = visit_at(state).type("h")
    assert visit.text("status") == "No piece fits. A Wave from blue to red makes room."
    assert hinted(visit) == ["[data-power=wave]"]
    for key, color in (("w", "blue"), ("3", "yellow"), ("3", "blue"), ("1", "red")):
        assert hinted(visit.type(key)) == [f"[data-action=color][value={color}]"]
    assert visit.type("2").wait().data("status") == "playing"


def test_another_power_up_hides_the_marks_that_are_not_for_it():
    state = reached("stuck, with an Eraser")._replace(rack=("eraser", "swap"))
    assert hinted(visit_at(state).type("hs")) == ["[data-power=eraser]"]
