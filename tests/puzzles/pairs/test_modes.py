"""Challenge and Practice, through the whole shell."""

import json
from pathlib import Path

import pytest

from shape_arcade.kit.inputs import Activate, Key
from shape_arcade.kit.sounds import REFUSAL, WIN
from shape_arcade.kit.tree import plain_text
from shape_arcade.rules.pairs.codec import decode
from shape_arcade.rules.pairs.state import layout_of
from shape_arcade.rules.records import RecordError
from tests.shell.harness import Visit
from tests.shell.pointers import down, drag, move, tap, up

# Recorded once, and never again: people share seeds.
RECORDED = json.loads((Path(__file__).parent / "recorded_boards.json").read_bytes())


def column(visit, side):
    return [node.attributes[f"data-{side}"] for node in visit.nodes(f"data-{side}")]


def pair(visit, source, target=None):
    return visit.send(Activate(f"source-{source}"), Activate(f"target-{target or source}")).wait()


def solve(visit, boards=1):
    for _ in range(boards):
        for form in column(visit, "source"):
            pair(visit, form)
    return visit


def challenge():
    return Visit("#/pairs?mode=challenge&seed=7")


def practice():
    return Visit("#/pairs?mode=practice&seed=7")


@pytest.mark.parametrize("name", RECORDED)
def test_a_seed_deals_the_boards_that_it_always_has(name):
    mode, seed, number = name.split()
    _, sources, targets, turns = layout_of(mode, int(seed), int(number))
    assert [" ".join(map(str, each)) for each in (sources, targets, turns)] == RECORDED[name]


def test_board_one_is_the_classic_forms_with_nameless_silhouettes():
    visit = challenge()
    assert sorted(column(visit, "source")) == ["arch", "capsule", "chevron", "diamond", "hexagon"]
    assert [plain_text(node) for node in visit.nodes("data-target")] == list("67890")
    (arch,) = visit.nodes("data-target", "arch")
    assert arch.attributes["aria-label"][1:] == ", Silhouette: a rounded top on two legs"


def test_each_board_has_its_own_spare_mistake_and_a_deadlock_ends_the_run():
    visit = solve(pair(challenge(), "arch", "diamond"))
    assert visit.data("score", "mistakes", "status") == ("1000", "0", "playing")
    first, second, third, *_ = column(visit, "source")
    assert len(pair(visit, first, second).nodes("class", "form comparison")) == 1
    assert pair(visit, first, third).data("score", "best", "status") == ("1000", "1000", "lost")
    assert visit.go("#/pairs?mode=classic").data("best", "seed") == ("0", "default")


def test_the_spoken_descriptions_alone_solve_twenty_boards():
    visit = challenge()
    for _ in range(100):
        wanted = visit.nodes("data-source")[0].attributes["aria-label"].partition(": ")[2]
        (key,) = (
            node.attributes["aria-keyshortcuts"]
            for node in visit.nodes("data-target")
            if node.attributes["aria-label"][3:].split(", then")[0] == f"Silhouette: {wanted}"
        )
        visit.type(["1", key]).wait()
    assert visit.again().data("score", "mistakes") == ("20000", "0")


def test_a_challenge_run_can_be_resumed_after_a_stray_new_run():
    assert solve(challenge()).click("new").click("resume").data("seed", "score") == ("7", "1000")


def test_only_classic_has_a_default_layout():
    assert "seed=“default”" in Visit("#/pairs?mode=challenge&seed=default").text("alert")


def test_practice_deals_three_and_later_five_and_waits_for_the_arrow():
    visit, sizes = practice(), []
    assert visit.nodes("class", "demonstration")
    for _ in range(5):
        sizes.append(len(column(visit, "source")))
        assert not visit.offers("onward")
        assert solve(visit).again().offers("onward")
        assert not visit.click("onward").nodes("class", "demonstration")
    assert sizes == [3, 3, 3, 5, 5]
    assert visit.cues.count(WIN) == 5
    assert (visit.nodes("data-score"), visit.data("status")) == ([], "playing")


def test_in_practice_a_wrong_pair_only_wobbles_and_either_column_may_be_first():
    visit = practice()
    first, second, third = column(visit, "source")
    for _ in range(3):
        pair(pair(visit, first, second), first, third)
    assert (visit.cues.count(REFUSAL), visit.data("status")) == (6, "playing")
    pair(visit, first).send(Activate(f"target-{second}"), Activate(f"source-{third}"))
    assert column(visit.again().send(Activate(f"source-{second}")), "source") == [third]


def test_in_practice_a_drag_works_while_another_silhouette_is_waiting():
    visit = practice()
    first, second, third = column(visit, "source")
    visit.send(Activate(f"target-{first}"), *drag(f"source-{second}", f"target-{second}"))
    assert column(visit, "source") == [first, third]


def test_only_in_practice_can_a_silhouette_be_dragged_to_its_piece():
    visit = practice()
    first, second, third = column(visit, "source")
    *lifting, drop = drag(f"target-{second}", f"source-{second}")
    assert visit.send(*lifting).nodes("class", "held")
    assert column(visit.send(drop), "source") == [first, third]
    assert Visit().send(*drag("target-arch", "source-arch")).data("score") == "0"


@pytest.mark.parametrize("wrong", ["s0 t1", "t1 s0"])
@pytest.mark.parametrize("right", ["s0 t0", "t0 s0", "s1 t1", "t1 s1", "s2 t2", "t2 s2"])
def test_in_practice_after_a_wrong_pair_any_right_pair_works_in_either_order(wrong, right):
    visit = practice()
    forms = column(visit, "source")
    for side, index in f"{wrong} {right}".split():
        visit.send(*tap(f"{'source' if side == 's' else 'target'}-{forms[int(index)]}"))
    del forms[int(right[1])]
    assert column(visit, "source") == forms


@pytest.mark.parametrize("rest", ["", "source-{0}", "target-{0}"])
def test_in_practice_a_resting_finger_blocks_nothing(rest):
    visit = practice()
    first, second, third = column(visit, "source")
    zone = rest.format(first)
    visit.send(down(zone, device="touch", pointer=9), move(zone, 15, 0, pointer=9))
    visit.send(*tap(f"source-{second}", time=1000), *tap(f"target-{second}", time=2000))
    visit.send(*drag(f"source-{third}", f"target-{third}", time=3000))
    assert column(visit.send(up(zone, pointer=9, time=4000)), "source") == [first]


def test_the_board_is_one_tab_stop_which_the_arrows_move():
    def stop(visit):
        (node,) = visit.nodes("tabindex", "0")
        return node.attributes["data-zone"]

    visit = Visit()
    assert stop(visit.type(["arrowup", "arrowleft"])) == "source-arch"
    assert stop(visit.type(["arrowright"] * 2 + ["arrowdown"] * 9)) == "target-chevron"
    assert visit.type("a").text("status") == "Row 5: Capsule piece, Chevron silhouette."
    assert stop(visit.send(Key("arrowdown", zone="source-diamond"))) == "source-hexagon"
    assert stop(visit.type("19")) == "source-diamond"


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ({"board": 0}, "board is 0"),
        ({"board": 11}, "board is not a whole number from 0 to 10"),
        ({"board": 2, "matched": ["arch"]}, "matched has an unknown value"),
        ({"matched": ["arch", "diamond", "hexagon", "chevron", "capsule"]}, "but not the run"),
    ],
)
def test_a_daily_run_that_breaks_the_rules_is_refused(damage, complaint):
    run = {"seed": 7, "board": 1, "matched": [], "mistakes": []}
    with pytest.raises(RecordError, match=complaint):
        decode({"mode": "challenge", "daily": "2027-03-09"}, {**run, **damage})
