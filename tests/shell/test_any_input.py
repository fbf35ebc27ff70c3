"""Arbitrary pointers and keys, through the whole shell."""

import random
from collections import Counter
from itertools import count

import pytest

from shape_arcade.kit.cells import cell_name
from shape_arcade.kit.gestures import Down, Lost, Move, Up
from shape_arcade.kit.inputs import Hover, Key
from shape_arcade.shell.messages import Interrupt
from tests.puzzles.grid.test_play import FULL_RACK, visit_at
from tests.rules.grid.boards import position
from tests.shell.harness import Visit
from tests.shell.pointers import down, drag, move, up

KEYS = ["escape", "enter", "space", "arrowup", "arrowleft", "1", "2", "7", "s", "e", "t", "w"]
DEVICES = {1: "mouse", 2: "pen", 3: "touch", 4: "touch", 5: "touch"}


def zones(visit):
    return [node.attributes["data-zone"] for node in visit.nodes("data-zone")]


def run_of(visit):
    return visit.arcade._model.kept.run


def legal_moves(visit):
    return visit.arcade._model.puzzle.rules.legal_moves(run_of(visit).state)


def pair_by_drag(pair):
    return drag(f"source-{pair.source}", f"target-{pair.source}", pointer=3)


def swap_by_swipe(swap):
    first, second = cell_name(swap.first), cell_name(swap.second)
    across = 50 * (swap.first[0] == swap.second[0])
    return down(first, device="pen", pointer=2), move(second, across, 50 - across, pointer=2)


def place_by_drag(place):
    row, column = place.cell
    over = cell_name(place.cell), column * 40, row * 40
    return down(f"dock-{place.position}"), move("", 500, 500), move(*over), up(*over)


GAMES = {
    "classic": (lambda: Visit("#/pairs?seed=3"), pair_by_drag),
    "practice": (lambda: Visit("#/pairs?mode=practice&seed=3"), pair_by_drag),
    "match": (lambda: Visit("#/match?seed=3"), swap_by_swipe),
    "grid": (lambda: visit_at(position(". .so", "s", "oo", "t", rack=FULL_RACK)), place_by_drag),
}


def inputs(chance, visit, play):
    """A player at work, with anything at all in between."""
    time = count(step=150)
    for _ in range(6):
        moves = legal_moves(visit)
        for signal in play(moves[0]) if moves else ():
            while chance.random() < 0.7:
                yield any_input(chance, visit, next(time))
            yield signal._replace(time=next(time)) if isinstance(signal, Down | Up) else signal


def any_input(chance, visit, time):
    pointer, zone = chance.choice(list(DEVICES)), chance.choice(["", *zones(visit)])
    x, y = chance.choice([(2, 3), (chance.randrange(320), chance.randrange(420))])
    signals = (
        down(zone, device=DEVICES[pointer], pointer=pointer, time=time),
        move(zone, x, y, pointer=pointer),
        up(zone, x, y, pointer=pointer, time=time),
    )
    others = [Lost(pointer), Lost(), Interrupt(), Hover(zone), Key(chance.choice(KEYS))]
    return chance.choice([*others, *signals * 4])


@pytest.mark.parametrize("game", GAMES)
def test_no_pairis_made_unfinished_and_nothing_sticks(game):
    start, next_move = GAMES[game]
    causes = Counter()
    for seed in range(25):
        chance, visit, live = random.Random(seed), start(), set()
        for step, event in enumerate(inputs(chance, visit, next_move)):
            before = run_of(visit)
            if run_of(visit.send(event).wait()) is not before:
                causes[type(event)] += 1
                is_finish = isinstance(event, Up) or (isinstance(event, Move) and game == "match")
                assert isinstance(event, Key) or (is_finish and event.pointer in live), (seed, step)
                assert event != Key("escape")
            if isinstance(event, Down):
                live.add(event.pointer)
            elif isinstance(event, Interrupt) or event in (Lost(), Key("escape")):
                live.clear()
            elif isinstance(event, Up | Lost):
                live.discard(event.pointer)
            assert live or not visit.nodes("class", "held"), (seed, step)
        visit.send(*map(Lost, DEVICES)).wait()
        assert not visit.is_assisted
        if visit.data("status") == "paused":
            visit.click("pause")
        if visit.data("status") == "playing":
            before = run_of(visit.click("onward").click("cancel"))
            assert run_of(visit.send(*next_move(legal_moves(visit)[0]))) is not before, seed
    assert causes[Up] + causes[Move] >= 25, "the pointers must get to play"
