import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shape_arcade.rules.grid.events import Cleared, Dissolved
from shape_arcade.rules.grid.game import apply, new_game, preview
from shape_arcade.rules.grid.masks import cells_in
from shape_arcade.rules.grid.moves import End, Erase, Place, Recolor, Rotate, SwapPiece
from shape_arcade.rules.grid.scoring import Tally, medals_reached
from shape_arcade.rules.grid.setups import STAGES, Setup, setup_for
from shape_arcade.rules.interface import IllegalMove
from tests.rules.grid.boards import LATTICE, blocks, naive_places, position, text

FULL_RACK = ("eraser", "rotate", "swap", "wave")
ZEN = Setup(8, 6, is_zen=True)
FIRST = Place(0, (0, 0))


def is_refused(state, move):
    try:
        apply(state, move)
    except IllegalMove:
        return True
    return False


def after(state, *actions):
    for action in actions:
        state = apply(state, action).state
    return state


@pytest.mark.parametrize(
    "action",
    [
        Place(0, (0, 0)), Place(0, (3, 7)), Place(0, (8, 0)), Place(0, (3, -1)), Place(0, (2, 11)),
        Place(1, (4, 4)), Place(3, (4, 4)), Place(-1, (4, 4)),
        SwapPiece(1), SwapPiece(3), Erase((4, 4)), Erase((0, 2)), Erase((-1, 0)), Erase((0, 11)),
        Recolor(0, 0), Recolor(3, 0), Recolor(0, 5), Recolor(-5, 1), End(),
    ],
    ids=repr,
)  # fmt: skip
def test_an_impossible_action_is_refused(action):
    state = position(".s# o", "th", None, rack=FULL_RACK)
    assert is_refused(state, action)


@pytest.mark.parametrize("use", [SwapPiece(0), Erase((0, 0)), Recolor(0, 1), Rotate()], ids=repr)
def test_a_power_up_must_be_held_and_is_spent_without_touching_the_combo(use):
    assert is_refused(position("s", rack=()), use)
    state = after(position("s", rack=FULL_RACK, combo=2), use)
    assert (len(state.rack), state.combo, state.tally.score, state.tally.powers_used) == (
        3,
        2,
        0,
        1,
    )


def test_swap_gives_another_outline():
    for generator in range(100):
        state = after(position("", "o", "th", "x")._replace(generator=generator), SwapPiece(0))
        assert state.dock[0].filled.bit_count() > 1
        assert state.dock[1:] == (blocks("th"), blocks("x"))


def test_the_eraser_takes_one_block_or_prism():
    assert (
        text(after(position("s*o", rack=("eraser",) * 2), Erase((0, 0)), Erase((0, 1))).board)
        == "..o"
    )


def test_a_wave_keeps_shapes_and_scores_the_clusters_that_it_makes():
    state = after(position("ssoo.s*#", rack=FULL_RACK, combo=1), Recolor(0, 1))
    assert (text(state.board), state.tally.score, state.combo) == (".....S*#", 200, 1)


def test_rotate_turns_the_board_clockwise_and_leaves_the_dock():
    state = after(position("s# o", "th", rack=FULL_RACK), Rotate())
    assert (text(state.board), state.dock[0]) == ("......os .......#", blocks("th"))
    assert is_refused(position("", rack=FULL_RACK), Rotate())


def test_regions_stay_where_they_are_and_may_fill_by_a_turn():
    start = position("so th xs ot", setup=Setup(8, 6, has_regions=True), rack=FULL_RACK)
    assert (after(start, Rotate()).tally.score, text(after(start, Rotate()).board)) == (150, "")


@pytest.mark.parametrize(
    ("lines", "rack", "expected"),
    [
        (28, (), ()),
        (29, (), ("rotate",)),
        (39, (), ()),
        (69, (), ("eraser",)),
        (109, (), ("wave",)),
        (149, ("swap",), ("swap", "swap")),
        (149, ("swap", "swap"), ("swap", "swap")),
        (189, (), ("rotate",)),
    ],
)
def test_every_fourth_level_brings_a_power_up(lines, rack, expected):
    assert after(position(".sss", rack=rack, tally=Tally(lines=lines)), FIRST).rack == expected


@pytest.mark.parametrize(
    ("piece", "rack", "outcome"),
    [
        ("ss", (), "lost"),
        ("sot hxs oth", ("swap",), "stuck"),
        ("ss", ("eraser",), "stuck"),
        ("sot hxs oth", ("eraser", "rotate"), "lost"),
        ("ss", ("rotate",), "lost"),
        ("ss", ("wave",), "lost"),
    ],
)
def test_a_lockout_offers_only_a_power_up_that_could_help(piece, rack, outcome):
    state = after(position(LATTICE, "t", piece, None, rack=rack), FIRST)
    assert (state.tally.score, state.outcome) == (10, outcome)


def test_a_wave_is_offered_when_some_change_of_colour_makes_room():
    board = LATTICE.replace(".sot.hxs o.hx", ".sso.hxs o.ho")
    assert after(position(board, "t", "ss", None, rack=("wave",)), FIRST).outcome == "stuck"


def test_rotate_is_offered_when_turning_makes_room():
    board = LATTICE.replace("tso.xht.", "ts..xht.").replace("hx.ots.o", "hxsots.o")
    assert after(position(board, "t", "s o", None, rack=("rotate",)), FIRST).outcome == "stuck"


def test_a_lockout_ends_by_a_power_up_or_by_giving_up():
    stuck = after(position(LATTICE, "t", "ss", None, rack=("eraser",)), FIRST)
    assert after(stuck, Erase((1, 0))).outcome == "playing"
    lost = after(stuck, End())
    assert lost.outcome == "lost"
    assert is_refused(lost, Erase((1, 0)))


def test_the_last_piece_may_fit_only_after_the_clear_before_it():
    board = LATTICE.replace(".sot.hxs", ".sotohxs")
    assert after(position(board, "t", "sotho", None, rack=()), FIRST).outcome == "playing"


def test_zen_dissolves_the_fullest_line_rows_first_unscored():
    state, events = apply(
        position(LATTICE.replace("sot.h", "#ot.h"), "t", "sotho", None, setup=ZEN), FIRST
    )
    (dissolved,) = [event for event in events if isinstance(event, Dissolved)]
    assert (text(dissolved.blocks), state.tally.score, state.outcome) == ("t#ot.hxs", 10, "playing")


def test_zen_stays_at_level_1_with_endless_swaps_and_no_medals():
    state = position(".sss", setup=ZEN, rack=(), tally=Tally(lines=399))
    state = after(state, FIRST, *[SwapPiece(1)] * 5)
    assert (state.level, state.rack, state.medals, state.tally.powers_used) == (
        1,
        (),
        frozenset(),
        5,
    )


@pytest.mark.parametrize(
    ("lines", "tenths", "anchors", "left"),
    [(149, 9, 0, 9), (150, 8, 0, 9), (150, 9, 1, 0), (370, 0, 2, 3)],
)
def test_from_level_16_each_deal_fills_the_anchor_meter(lines, tenths, anchors, left):
    state = after(
        position("", "s", None, None, tally=Tally(lines=lines), anchor_tenths=tenths), FIRST
    )
    assert (state.board.anchors.bit_count(), state.anchor_tenths) == (anchors, left)


@pytest.mark.parametrize(
    ("tally", "medals"),
    [
        (Tally(cells=499), ""),
        (Tally(cells=500), "bronze"),
        (Tally(cells=1424, longest_combo=3), "bronze"),
        (Tally(cells=1425, longest_combo=3), "bronze silver"),
        (Tally(cells=1450, longest_combo=2), "bronze"),
        (Tally(cells=2999), "bronze"),
        (Tally(cells=3000), "bronze gold"),
        (Tally(cells=3000, powers_used=1), "bronze"),
        (Tally(cells=3484, lines=101), "bronze gold"),
        (Tally(cells=3485, lines=101), "bronze gold platinum"),
        (Tally(cells=3500, lines=100), "bronze gold"),
    ],
)
def test_each_medals_edge(tally, medals):
    assert list(medals_reached(tally)) == medals.split()


def test_gold_once_reached_survives_a_power_up():
    state = after(position("", tally=Tally(cells=2999)), FIRST, SwapPiece(1))
    assert state.medals == {"bronze", "gold"}


ROW_8, ROW_9 = ".othxsot", ".othxsoth"


# A board for a square at (0, 0); what is needed beforehand to win with it; and what falls short.
@pytest.mark.parametrize(
    ("stage", "board", "enough", "short"),
    [
        (1, ROW_8, {"tally": Tally(lines=4)}, {"tally": Tally(lines=3, clusters=9)}),
        (2, ".sss", {"tally": Tally(clusters=11)}, {"tally": Tally(clusters=10, lines=9)}),
        (3, ".####soth", {}, {"board": blocks(".###xsoth #")}),
        (4, ".### ####", {}, {"board": blocks(".### #### #")}),
        (5, ".sss", {"combo": 3}, {"combo": 2}),
        (6, ROW_9, {"tally": Tally(lines=29)}, {"tally": Tally(lines=28)}),
        (7, ".#########", {}, {"board": blocks(".######### #")}),
        (8, ".sssthxo", {"tally": Tally(resonances=3)}, {"tally": Tally(resonances=2)}),
        (
            9,
            ".sss",
            {"tally": Tally(clusters=19)},
            {"tally": Tally(clusters=19), "board": blocks(".SSS")},
        ),
        (
            10,
            ".*ttt s s",
            {"tally": Tally(triangle_clusters=49, clusters=89)},
            {"tally": Tally(triangle_clusters=49, clusters=88)},
        ),
        (
            10,
            ".*ttt s s",
            {"tally": Tally(triangle_clusters=49, clusters=89)},
            {"tally": Tally(triangle_clusters=49, clusters=89), "board": blocks(".*tt s s")},
        ),
    ],
)
def test_each_stages_quota(stage, board, enough, short):
    start = position(board, setup=STAGES[stage])
    assert after(start._replace(**enough), FIRST).outcome == "won"
    assert after(start._replace(**short), FIRST).outcome == "playing"


SETUPS = [
    *STAGES.values(),
    *(
        setup_for({"mode": mode, "size": size, "layout": layout})
        for mode in ("standard", "fusion", "zen")
        for size, layout in (("8", "regions"), ("9", "open"), ("10", "anchored"))
    ),
]
seeds = st.integers(0, 2**32 - 1)


def legal_places(state):
    cells = state.board.by_cell()
    return [
        Place(index, corner)
        for index, piece in enumerate(state.dock)
        if piece
        for corner in naive_places(piece.by_cell(), cells, state.setup.size)
    ]


def any_action(state, chance):
    cell = chance.randrange(-1, 11), chance.randrange(-1, 11)
    wild = [
        Place(chance.randrange(3), cell),
        SwapPiece(chance.randrange(3)),
        Erase(cell),
        Rotate(),
        Recolor(chance.randrange(5), chance.randrange(5)),
    ]
    legal = legal_places(state)
    return chance.choice(legal if legal and chance.random() < 0.7 else wild)


@settings(max_examples=50)
@given(st.sampled_from(SETUPS), seeds)
def test_previews_are_true_and_only_what_fits_is_placed(setup, seed):
    state, chance = new_game(setup, seed)._replace(rack=FULL_RACK), random.Random(seed)
    for _ in range(40):
        action = any_action(state, chance)
        if isinstance(action, Place):
            assert is_refused(state, action) == (state.is_over or action not in legal_places(state))
        if is_refused(state, action):
            continue
        step = apply(state, action)
        if isinstance(action, Place):
            cleared = [
                cell
                for event in step.events
                if isinstance(event, Cleared)
                for cell in event.blocks.by_cell()
            ]
            assert cells_in(
                preview(state, state.dock[action.position], action.cell).cells
            ) == sorted(cleared)
        state = step.state


@settings(max_examples=10)
@given(st.sampled_from([setup for setup in SETUPS if setup.is_zen]), seeds)
def test_zen_never_ends(setup, seed):
    state, chance, rescues = new_game(setup, seed), random.Random(seed), 0
    for _ in range(150):
        state, events = apply(state, chance.choice(legal_places(state)))
        rescues += any(isinstance(event, Dissolved) for event in events)
        assert state.outcome == "playing"
    assert rescues
