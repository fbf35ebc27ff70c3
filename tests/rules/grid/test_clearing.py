import random
from collections import Counter

import pytest

from shape_arcade.rules.grid.blocks import Block, blocks_from
from shape_arcade.rules.grid.clearing import clusters_in
from shape_arcade.rules.grid.fitting import any_fits, can_place_all, places_for
from shape_arcade.rules.grid.game import apply
from shape_arcade.rules.grid.masks import cells_in
from shape_arcade.rules.grid.moves import Place
from shape_arcade.rules.grid.outlines import FAMILY_OF
from shape_arcade.rules.grid.setups import Setup
from tests.rules.grid.boards import (
    SIGNS,
    blocks,
    naive_clusters,
    naive_placed,
    naive_places,
    position,
    text,
)

COMBO = 250  # what a run's first clear adds, as its longest combo

# Each is a board, a piece for (0, 0), the points, and the board afterwards.
PLACEMENTS = {
    "each cell": ("", "so t.", 30, "so t"),
    "a row": (".sothxso", "t", 10 + 150 + COMBO, ""),
    "a column": (".x s o t h x s o", "t", 10 + 150 + COMBO, ".x"),
    "two lines": (".sothxso s o t h x s o", "t", 10 + 300 + 400 + COMBO, ""),
    "three lines": (".sothxso .othxsot t h x s o t", "h x", 20 + 450 + 800 + COMBO, ""),
    "three alike": (".ss", "s", 10, "sss"),
    "four, but only by a corner": ("... .sss", "s", 10, "s .sss"),
    "a cluster of four": (".ss s", "s", 10 + 200 + COMBO, ""),
    "a cluster of seven": (".sss s s s", "s", 10 + 350 + COMBO, ""),
    "two clusters": (".sss .ooo", "s o", 20 + 400 + COMBO, ""),
    "Dual Resonance": (".sssthxo", "s", 10 + 150 + 200 + 500 + COMBO, ""),
    "the worked example": (".sssthxo .othxsot", "s s", 1720, ""),
    "a dual by its shape": (".sss", "S", 10 + 200 + COMBO, ""),
    "a dual by its colour": (".ooo", "S", 10 + 200 + COMBO, ""),
    "a dual joins no shape to a colour": (".ss o o", "S", 10, "Sss o o"),
    "groups that share a dual": (".sss o o o", "S", 10 + 350 + COMBO, ""),
    "a prism in two groups": (".ttt h h h", "*", 10 + 350 + COMBO, ""),
    "a prism in one group of the two it touches": (".ttt h h", "*", 10 + 200 + COMBO, ". h h"),
    "anchors join no cluster": (".### #", "*", 10, "*### #"),
    "an anchor beside a cluster stays": (".sss #", "s", 10 + 200 + COMBO, ". #"),
    "anchors leave with a line": (".#######", "s", 10 + 150 + COMBO, ""),
}


@pytest.mark.parametrize(("board", "piece", "points", "left"), PLACEMENTS.values(), ids=PLACEMENTS)
def test_a_placement(board, piece, points, left):
    state = apply(position(board, piece), Place(0, (0, 0))).state
    assert (state.tally.score, text(state.board)) == (points, left)


@pytest.mark.parametrize(
    ("size", "board", "lines"),
    [(8, ".sot hxso", 1), (8, ".sothxso hxso", 2), (9, ".so thx sot", 1), (9, ".sot hxso", 0)],
)
def test_a_full_region_is_a_line_in_every_way(size, board, lines):
    start = position(board, "t", setup=Setup(size, 6, has_regions=True))
    tally = apply(start, Place(0, (0, 0))).state.tally
    assert (tally.lines, tally.score) == (lines, [10, 410, 960][lines])
    assert apply(position(".sot hxso", "t"), Place(0, (0, 0))).state.tally.lines == 0


@pytest.mark.parametrize(
    ("board", "left"), [(".SSS", ""), (".S*S", ""), (".sss", "Ssss"), (".ooo", "Sooo")]
)
def test_fusion_needs_shape_and_colour(board, left):
    start = position(board, "S", setup=Setup(8, 6, is_fusion=True))
    assert text(apply(start, Place(0, (0, 0))).state.board) == left


def test_the_combo_counts_clears_in_a_row_and_the_longest_is_scored():
    state = position(".sss . .ooo", "s", "o", "t")
    seen = []
    for index in range(3):
        state = apply(state, Place(index, (2 * index, 0))).state
        seen.append((state.combo, state.tally.score))
    assert seen == [(1, 460), (2, 920), (0, 930)]


def random_cells(chance, size, fullness):
    kinds = [*SIGNS.values(), *[SIGNS["s"], SIGNS["S"], SIGNS["o"]] * 2, Block("block", 3, 0)]
    cells = [(row, column) for row in range(size) for column in range(size)]
    return {cell: chance.choice(kinds) for cell in cells if chance.random() < fullness}


@pytest.mark.parametrize("is_fusion", [False, True])
def test_clusters_agree_with_a_naive_search(is_fusion):
    chance, found = random.Random(1), 0
    for _ in range(200):
        cells = random_cells(chance, chance.choice((8, 9, 10)), 0.85)
        expected = naive_clusters(cells, is_fusion)
        assert sorted(map(cells_in, clusters_in(blocks_from(cells), is_fusion))) == expected
        found += len(expected)
    assert found > 100


def random_piece(chance, largest=9):
    outline = chance.choice(sorted(each for each in FAMILY_OF if each.bit_count() <= largest))
    return {cell: SIGNS[chance.choice("sot")] for cell in cells_in(outline)}


def test_fitting_agrees_with_a_naive_search():
    chance, outcomes = random.Random(2), Counter()
    for _ in range(400):
        size = chance.choice((8, 9, 10))
        cells, piece = (
            random_cells(chance, size, chance.choice((0.1, 0.6, 0.75))),
            random_piece(chance),
        )
        expected = naive_places(piece, cells, size)
        arguments = blocks_from(cells), Setup(size, 0)
        assert cells_in(places_for(blocks_from(piece), *arguments)) == expected
        assert any_fits([None, blocks_from(piece)], *arguments) == bool(expected)
        outcomes[bool(expected)] += 1
    assert min(outcomes[True], outcomes[False]) > 50


def test_whether_a_dock_can_be_placed_agrees_with_brute_force():
    def brute_force(pieces, cells):
        return not pieces or any(
            brute_force(pieces[:index] + pieces[index + 1 :], naive_placed(piece, corner, cells, 5))
            for index, piece in enumerate(pieces)
            for corner in naive_places(piece, cells, 5)
        )

    chance, outcomes = random.Random(3), Counter()
    for _ in range(400):
        cells = naive_placed({}, (0, 0), random_cells(chance, 5, 0.55), 5)
        pieces = [random_piece(chance, largest=chance.choice((4, 9, 9))) for _ in range(3)]
        if not any(naive_clusters(piece, False) for piece in pieces):
            expected = brute_force(pieces, cells)
            assert (
                can_place_all(list(map(blocks_from, pieces)), blocks_from(cells), Setup(5, 0))
                == expected
            )
            outcomes[expected] += 1
    assert min(outcomes[True], outcomes[False]) > 40


def test_a_dock_can_depend_on_two_pieces_clearing_together():
    board = blocks("..### ####. ##.## #.### ###.#")
    assert can_place_all([blocks("sotho"), blocks("s"), blocks("o")], board, Setup(5, 0))
    assert not can_place_all(
        [blocks("sotho"), blocks("s o t"), blocks("so th")], board, Setup(5, 0)
    )
