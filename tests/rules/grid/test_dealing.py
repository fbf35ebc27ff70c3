import json
from collections import Counter
from pathlib import Path

import pytest

from shape_arcade.rules.chance import Pcg32
from shape_arcade.rules.grid.codec import encode
from shape_arcade.rules.grid.dealing import add_anchors, deal_dock, draw_piece
from shape_arcade.rules.grid.fitting import can_place_all
from shape_arcade.rules.grid.game import apply, new_game
from shape_arcade.rules.grid.moves import Place
from shape_arcade.rules.grid.outlines import TIERS
from shape_arcade.rules.grid.setups import STAGES, Setup, setup_for
from tests.rules.grid.boards import STANDARD, blocks, naive_clusters, text

# Recorded once, and never again: people share seeds. A move is dock position, row and column.
RECORDED = json.loads((Path(__file__).parent / "recorded_games.json").read_bytes())


def replay(game):
    state = new_game(setup_for(game["options"]), game["seed"])
    assert encode(state)["dock"] == game["first_dock"]
    for position, row, column in game["moves"].split():
        state, events = apply(state, Place(int(position), (int(row), int(column))))
        assert events
    return state


@pytest.mark.parametrize("name", RECORDED)
def test_a_seed_deals_what_it_always_dealt(name):
    state = replay(RECORDED[name])
    assert (state.tally.score, text(state.board)) == (
        RECORDED[name]["score"],
        RECORDED[name]["last_board"],
    )


@pytest.mark.parametrize("stage", range(1, 11))
def test_a_bots_recorded_moves_win_each_stage(stage):
    assert replay(RECORDED[f"stage {stage}"]).outcome == "won"


def test_each_family_has_its_distinct_rotations_and_reflections():
    assert [[len(family) for family in tier.families] for tier in TIERS] == [
        [1, 2, 2, 4], [1, 2, 4, 8, 4], [2, 4, 2, 1], [1, 4, 4, 4],
    ]  # fmt: skip


def pieces(setup, level, count=3000):
    source = Pcg32.seeded(1)
    return [draw_piece(setup, level, source) for _ in range(count)]


def share(items, test):
    return sum(map(bool, map(test, items))) / len(items)


@pytest.mark.parametrize(
    ("offset", "level", "percents"),
    [(0, 1, [45, 45, 10, 0]), (9, 2, [30, 40, 20, 10]), (12, 30, [15, 35, 30, 20])],
)
def test_tiers_are_drawn_by_weight(offset, level, percents):
    tier_of = {
        outline: n for n, tier in enumerate(TIERS) for family in tier.families for outline in family
    }
    drawn = Counter(tier_of[piece.filled] for piece in pieces(Setup(9, offset), level))
    assert [drawn[tier] / 30 for tier in range(4)] == pytest.approx(percents, abs=2.5)


def cells_of(dealt):
    return [block for piece in dealt for block in piece.by_cell().values() if block.kind == "block"]


def test_duals_begin_at_level_3_and_one_piece_in_twenty_has_a_prism():
    early, later = pieces(STANDARD, 2), pieces(STANDARD, 3)
    assert share(cells_of(early), lambda block: block.shape != block.color) == 0
    assert share(cells_of(later), lambda block: block.shape != block.color) == pytest.approx(
        0.1, abs=0.01
    )
    assert share(later, lambda piece: piece.prisms) == pytest.approx(0.05, abs=0.012)
    assert max(piece.prisms.bit_count() for piece in later) == 1
    assert not any(naive_clusters(piece.by_cell(), False) for piece in later)


def test_fusion_has_ten_kinds_and_copies_three_times_in_ten():
    dealt = pieces(Setup(9, 0, is_fusion=True), 5)
    assert {block[1:] for block in cells_of(dealt)} == {
        (n, (n + step) % 5) for n in range(5) for step in (0, 1)
    }
    dominoes = [
        cells_of([piece]) for piece in dealt if piece.filled.bit_count() == 2 and not piece.prisms
    ]
    assert share(dominoes, lambda pair: pair[0] == pair[1]) == pytest.approx(
        0.3 + 0.7 / 10, abs=0.06
    )


def test_the_last_stage_deals_40_percent_triangles():
    small = [piece for piece in pieces(STAGES[10], 1) if piece.filled.bit_count() < 4]
    assert share(cells_of(small), lambda block: block.shape == 2) == pytest.approx(0.4, abs=0.03)


def test_docks_are_fair_through_level_3_only():
    board = blocks("....#### ....#### ....#### ......## ###.###. ####.##. #####..# ######.#")

    def fair_share(level):
        docks = [deal_dock(board, STANDARD, level, Pcg32.seeded(seed)) for seed in range(60)]
        return share(docks, lambda dock: can_place_all(dock, board, STANDARD))

    assert fair_share(3) == 1 > fair_share(4)


def test_an_anchor_completes_no_line_or_region():
    setup = Setup(8, 0, has_regions=True)
    board = add_anchors(blocks(""), 64, setup, Pcg32.seeded(1)).by_cell()
    assert len(board) > 40
    for group_of in (lambda r, c: r, lambda r, c: c, lambda r, c: (r // 2, c // 4)):
        assert max(Counter(group_of(*cell) for cell in board).values()) == 7


@pytest.mark.parametrize(("size", "offset"), [(8, 6), (9, 9), (10, 12)])
def test_the_anchored_layout_has_as_many_anchors_as_the_size(size, offset):
    state = new_game(setup_for({"mode": "standard", "size": str(size), "layout": "anchored"}), 1)
    assert (state.board.anchors.bit_count(), state.setup.difficulty, state.rack) == (
        size,
        offset,
        ("swap",),
    )
