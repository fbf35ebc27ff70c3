"""Hints and verdicts, against naive referees."""

import random
from collections import Counter

import pytest

from shape_arcade.puzzles.grid.words import coaching as coaching_words
from shape_arcade.rules.grid.blocks import blocks_from
from shape_arcade.rules.grid.clearing import find_clears
from shape_arcade.rules.grid.fitting import places_for
from shape_arcade.rules.grid.game import apply, new_game
from shape_arcade.rules.grid.hints.advice import advise
from shape_arcade.rules.grid.hints.verdict import judge
from shape_arcade.rules.grid.masks import offsets_in
from shape_arcade.rules.grid.prospects import may_clear
from shape_arcade.rules.grid.setups import STAGES, Setup
from shape_arcade.rules.grid.state import State
from shape_arcade.rules.searching import answer_of
from tests.rules.grid.boards import LATTICE, naive_clusters, naive_placed, naive_places, position
from tests.rules.grid.test_clearing import random_cells, random_piece
from tools.bench.random_runs import random_place

SIZE = 5


def brute_force(pieces, cells):
    return not pieces or any(
        brute_force(pieces[:index] + pieces[index + 1 :], naive_placed(piece, corner, cells, SIZE))
        for index, piece in enumerate(pieces)
        for corner in naive_places(piece, cells, SIZE)
    )


def small_positions(count, density=0.55):
    chance = random.Random(8)
    while count:
        cells = naive_placed({}, (0, 0), random_cells(chance, SIZE, density), SIZE)
        pieces = [random_piece(chance, largest=chance.choice((4, 5, 9))) for _ in range(3)]
        if not any(naive_clusters(piece, False) for piece in pieces):
            count -= 1
            dock = tuple(map(blocks_from, pieces))
            yield State(Setup(SIZE, 0), 0, 1, blocks_from(cells), dock), pieces, cells


def test_the_verdict_is_exact_and_its_way_can_be_played():
    outcomes = Counter()
    for state, pieces, cells in small_positions(400):
        verdict = answer_of(judge(state, ()))
        assert len(verdict.places) == 3 * brute_force(pieces, cells)
        assert len({place.position for place in verdict.places}) == len(verdict.places)
        has_cleared = False
        for place in verdict.places:
            piece = pieces[place.position]
            assert place.cell in naive_places(piece, cells, SIZE)
            after = naive_placed(piece, place.cell, cells, SIZE)
            has_cleared |= place is not verdict.places[-1] and len(after) < len(cells) + len(piece)
            cells = after
        outcomes[bool(verdict.places), has_cleared] += 1
    assert min(outcomes[False, False], outcomes[True, True]) > 40


def test_if_the_dock_can_be_placed_the_hint_keeps_that_possible_and_otherwise_says_so():
    outcomes = Counter()
    for state, pieces, cells in small_positions(400):
        if any(naive_places(piece, cells, SIZE) for piece in pieces):
            advice = answer_of(advise(state))
            is_whole = advice.misfit is None
            assert is_whole == brute_force(pieces, cells)
            piece = pieces.pop(advice.place.position)
            assert advice.place.cell in naive_places(piece, cells, SIZE)
            after = naive_placed(piece, advice.place.cell, cells, SIZE)
            assert brute_force(pieces, after) == is_whole
            outcomes[is_whole] += 1
    assert min(outcomes[True], outcomes[False]) > 50


@pytest.mark.parametrize("stage", [4, 6, 9, 10], ids=["anchors", "regions", "fusion", "triangles"])
def test_the_short_cut_misses_no_place_that_clears(stage):
    setup, chance, clearing = STAGES[stage], random.Random(stage), 0
    state = new_game(setup, 0)
    for seed in range(300):
        for piece in filter(None, state.dock):
            places = may_clear(piece, state.board, setup)
            for offset in offsets_in(places_for(piece, state.board, setup)):
                if find_clears(state.board.adding(piece, offset), setup).cells:
                    clearing += 1
                    assert places >> offset & 1
        state = apply(state, random_place(state, chance)).state
        state = state if state.outcome == "playing" else new_game(setup, seed)
    assert clearing > 200


def test_a_hint_never_depends_on_the_pieces_to_come():
    state = new_game(Setup(9, 9), 4)
    for _ in range(12):
        advice = answer_of(advise(state))
        assert answer_of(advise(state._replace(generator=99))) == advice
        state = apply(state, advice.place).state


@pytest.mark.parametrize(
    ("board", "dock", "sentence"),
    [
        (
            "#.###.## .####### ##.####. sothxso. ###.#### ####.#.# .####.## ######.#",
            ("t h", "sothx", None),
            "The domino clears row 4 and column 8, which makes room for the long bar.",
        ),
        ("sothx", ("sot", None, None), "The short bar clears row 1."),
        ("sothx", ("sot", "sothx", None), "The short bar clears row 1."),
        ("sot", ("hx", "sot", None), "The domino sets up the short bar to clear row 1."),
        ("", ("so ht", None, None), "The small square hugs the edge, which keeps the middle open."),
        ("s.o h#x", ("t", None, None), "The single block fills this gap exactly."),
        ("soth", ("xso", None, None), "The short bar leaves row 1 just one block short."),
    ],
)
def test_a_hint_gives_its_reason(board, dock, sentence):
    assert coaching_words.hint(answer_of(advise(position(board, *dock)))).text == sentence


@pytest.mark.parametrize(
    ("rack", "piece", "remedy"),
    [
        (("swap",), "sot hxs oth", "A Swap could trade the big square."),
        (("eraser", "swap"), "sot hxs oth", "A Swap could trade the big square."),
        (("eraser", "swap"), "so", "Erase a marked block to make room."),
        ((), "so", "A Swap could help, but you hold none."),
    ],
)
def test_when_no_order_fits_the_hint_names_a_power_up_that_helps(rack, piece, remedy):
    state = position(LATTICE, "t", piece, None, rack=rack)
    text = coaching_words.hint(answer_of(advise(state))).text
    assert text == f"No order fits the whole dock. {remedy}"


def test_a_held_eraser_is_named_exactly_when_one_use_would_save_the_dock():
    outcomes = Counter()
    for state, pieces, cells in small_positions(900, density=0.7):
        if any(naive_places(piece, cells, SIZE) for piece in pieces) and not brute_force(
            pieces, cells
        ):
            erasable = (cell for cell, block in cells.items() if block.kind != "anchor")
            helps = any(
                brute_force(pieces, {at: cells[at] for at in cells if at != cell})
                for cell in erasable
            )
            assert bool(answer_of(advise(state._replace(rack=("eraser",)))).rescue) == helps
            outcomes[helps] += 1
    assert min(outcomes[True], outcomes[False]) >= 5
