"""Journey's rules, on small boards. Its forty stages are in test_stages.py."""

from dataclasses import replace
from itertools import count

import pytest

from shape_arcade.rules.chance import Pcg32
from shape_arcade.rules.interface import IllegalMove
from shape_arcade.rules.match.board import SCENERY, cells_of, gem_at
from shape_arcade.rules.match.dealing import rearranged, redeal, reshuffle
from shape_arcade.rules.match.events import Completed
from shape_arcade.rules.match.game import apply, cascade, legal_moves, standing
from shape_arcade.rules.match.hints import weigh
from shape_arcade.rules.match.journey.quest import Need, Quest
from shape_arcade.rules.match.moves import parse_move
from shape_arcade.rules.match.runs import is_playable
from shape_arcade.rules.match.state import State
from tests.rules.match.boards import WITHOUT_KIND, board

SIGNS = {power: sign for sign, power in WITHOUT_KIND.items()}


class Scenery:
    """Every new gem matches nothing."""

    def __init__(self):
        self.kinds = count(1000)

    def below(self, limit):
        return next(self.kinds)


def stage(text, tiles=(), **needs):
    quest = Quest(1, tuple(Need(*each) for each in (needs or {"star": 9}).items()), tiles)
    return State(0, board(text), 1, has_specials=True, move_limit=10, quest=quest)


def played(state, text):
    move = parse_move(text)
    return cascade(state, (move.first, move.second), Scenery())


def drawn(gems):
    """An n is a new gem."""

    def sign(gem):
        if gem.kind is None:
            return SIGNS[gem.power]
        return "n" if gem.kind >= 1000 else "." if gem.kind >= 100 else str(gem.kind)

    return " ".join("".join(map(sign, row)) for row in gems)


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        ("123. _o_. .... 00.0", "c4-d4", "nnn. _o_. 123. ...."),
        ("1234 o..o 00.0", "c3-d3", "nnn4 n23o 1..."),
        ("1234 O... 00.0", "c3-d3", "nnn4 o23. 1..."),
        ("1234 OOO. 00.0 O...", "c3-d3", "nnn4 ooo. 123. o..."),
        (".O... O00.0 .....", "d2-e2", ".onn. on... ....."),
    ],
    ids=["past a hole and a rock", "a rock breaks", "a boulder cracks", "each once", "two sides"],
)
def test_gems_fall_past_what_is_fixed_and_clearing_beside_a_rock_hits_it(before, move, after):
    assert drawn(played(stage(before), move).board) == after


def test_a_blast_crosses_a_hole_and_hits_rocks_but_spares_a_pearl():
    state = stage("a0.0_O@o ........ ........", rock=2)
    waves, after, quest = played(state, "c1-d1")
    assert drawn(after) == "nnnn_o@n n....... n......."
    assert (waves[0].points, quest.needs) == (280, (("rock", 1),))


def test_two_hypercubes_take_every_gem_and_leave_the_rest():
    assert drawn(played(stage("**._ @1O2 ..o."), "a1-b1").board) == "nnn_ nnon nnnn"
    assert len(played(stage("**._ @1O2 ..o."), "a1-b1").waves) == 2  # the pearl leaves in its own


@pytest.mark.parametrize(
    ("text", "move", "complaint"),
    [
        ("00o0", "c1-d1", "rocks and holes cannot be swapped"),
        ("00_0", "c1-d1", "rocks and holes cannot be swapped"),
        ("*O..", "a1-b1", "rocks and holes cannot be swapped"),
        ("*@.. ....", "a1-b1", "lines up nothing"),
        ("@... ....", "a1-a2", "lines up nothing"),
        ("@@.@ ....", "c1-d1", "lines up nothing"),
    ],
)
def test_what_cannot_be_swapped(text, move, complaint):
    with pytest.raises(IllegalMove, match=complaint):
        apply(stage(text), parse_move(move))


@pytest.mark.parametrize(
    ("text", "move", "left"),
    [
        ("@... 00.0", "c2-d2", 0),
        ("00@ ..0", "c1-c2", 0),
        ("@... 00.0 _...", "c2-d2", 0),
        ("@... 00.0 ....", "c2-d2", 1),
        ("@... 00.0 O...", "c2-d2", 1),
        ("@... 00.0 o...", "c2-d2", 0),
    ],
    ids=["falls", "is swapped", "over a hole", "not yet", "on a boulder", "through a rock"],
)
def test_a_pearl_leaves_from_the_lowest_cell_of_its_column(text, move, left):
    assert played(stage(text, pearl=1), move).quest.needs == (("pearl", left),)


def test_a_cleared_gem_takes_one_tile_and_a_broken_rock_takes_none():
    tiles = ((0, 0), (0, 1), (0, 1), (0, 3), (1, 0))
    quest = played(stage("00.0 o...", tiles, tile=5), "c1-d1").quest
    assert (quest.needs, quest.tiles) == ((("tile", 3),), ((0, 1), (0, 3), (1, 0)))


def test_shapes_and_specials_are_counted_and_a_goal_stops_at_nothing():
    state = stage("0A.0 1.0.", square=3, diamond=5, bomb=2, made=2, cross=1)
    needs = dict(played(state, "c1-c2").quest.needs)
    assert needs == {"square": 0, "diamond": 4, "bomb": 1, "made": 1, "cross": 1}


@pytest.mark.parametrize(
    ("moves", "wanted", "status", "bonus"),
    [(0, 3, "won", 9000), (9, 3, "won", 0), (9, 30, "lost", None), (8, 30, "playing", None)],
)
def test_a_stage_ends_when_its_goals_are_met_or_its_moves_are_spent(moves, wanted, status, bonus):
    state = replace(stage("0010 2323 3241", square=wanted), moves=moves)
    after, events = apply(state, parse_move("c1-d1"))
    assert standing(after).status == status
    assert bool(legal_moves(after)) == (status == "playing")
    assert [each.points for each in events if isinstance(each, Completed)] == [bonus][
        : bonus is not None
    ]
    assert after.score == 120 + (bonus or 0)


def test_a_hint_costs_nothing():
    assert list(map(str, legal_moves(stage("00.0")))) == ["c1-d1"]


def scenery_on(gems):
    return {cell: gem for cell in cells_of(gems) if (gem := gem_at(gems, cell)) in SCENERY}


def test_a_shuffle_or_a_fresh_deal_moves_nothing_but_gems():
    dead = board("_012o 1@0O2 2A10_ 0212o")
    for after in (rearranged(dead, reshuffle(dead, Pcg32.seeded(1))), redeal(dead, 5, Pcg32(1))):
        assert is_playable(after)
        assert scenery_on(after) == scenery_on(dead)


@pytest.mark.parametrize(
    ("state", "best"),
    [
        (stage("00.0.... ........ ....11.1", diamond=9), "g3-h3"),
        (stage("00.0.... ........ ....11.1", square=9), "c1-d1"),
        (stage("00.0.... ........ ....11.1", ((2, 4),) * 2, tile=2), "g3-h3"),
        (stage("00.0.... O....... ....11.1", rock=1), "c1-d1"),
        (stage("00.0@... ....11.1 ........", pearl=1), "g2-h2"),
    ],
)
def test_the_hint_goes_for_the_goal(state, best):
    moves = legal_moves(state)
    assert len(moves) == 2
    assert str(max(moves, key=lambda move: weigh(state, (move.first, move.second)).worth)) == best
