import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shape_arcade.rules.chance import Pcg32
from shape_arcade.rules.interface import IllegalMove
from shape_arcade.rules.match.board import Gem
from shape_arcade.rules.match.dealing import reshuffle
from shape_arcade.rules.match.events import Redealt, Shuffled, Swapped, Wave
from shape_arcade.rules.match.game import apply, new_game
from shape_arcade.rules.match.moves import PayForHint, Swap
from shape_arcade.rules.match.runs import legal_swaps
from shape_arcade.rules.match.state import State
from tests.rules.match.boards import board, digits, naive_has_run, naive_swaps

SEED_1 = "14124141 25240424 52523301 24353521 52332534 50032424 45511330 34334450"
AFTER_THE_SWAP = "15324141 24140424 55203301 22513521 54322534 52342424 40021330 34314450"


def test_the_worked_example():
    start = new_game(1)
    assert digits(start.board) == SEED_1
    state, (_, *waves) = apply(start, Swap((6, 3), (7, 3)))
    assert digits(state.board) == AFTER_THE_SWAP
    assert [(wave.depth, len(wave.removed), wave.points) for wave in waves] == [
        (1, 3, 120),
        (2, 3, 240),
    ]
    assert (state.score, state.moves, state.longest_cascade) == (360, 1, 2)


def test_depth_starts_again_with_each_move():
    state = apply(new_game(1), Swap((6, 3), (7, 3))).state
    first_wave = apply(state, Swap(*min(naive_swaps(state.board)))).events[1]
    assert first_wave.depth == 1


def test_a_gem_in_two_runs_counts_once():
    wave = apply(State(0, board("0... 0... .00. 0..."), 1), Swap((3, 0), (2, 0))).events[1]
    assert (len(wave.removed), wave.points, wave.specials) == (5, 200, {})


def test_the_move_finder_agrees_with_brute_force_on_4_by_4():
    chance, outcomes = random.Random(4), Counter()
    while outcomes.total() < 3000:
        kinds = chance.choice((3, 4, 5))
        gems = tuple(tuple(Gem(chance.randrange(kinds)) for _ in range(4)) for _ in range(4))
        if not naive_has_run(gems):
            expected = naive_swaps(gems)
            assert set(legal_swaps(gems)) == expected, digits(gems)
            outcomes["live" if expected else "dead"] += 1
    assert min(outcomes["dead"], outcomes["live"]) > 100


def test_the_striped_board_has_13_swaps():
    assert len(set(legal_swaps(board("121212 212121 121212")))) == 13


@pytest.mark.parametrize(
    "swap",
    [
        Swap((6, 3), (6, 3)),
        Swap((5, 3), (7, 3)),
        Swap((6, 2), (7, 3)),
        Swap((7, 3), (8, 3)),
        Swap((0, 0), (-1, 0)),
        Swap((0, 7), (0, 8)),
    ],
)
def test_cells_off_the_board_or_not_adjacent_are_refused(swap):
    with pytest.raises(IllegalMove, match="not neighbours on the board"):
        apply(new_game(1), swap)


def test_a_classic_hint_is_free_and_so_no_move():
    with pytest.raises(IllegalMove, match="costs nothing"):
        apply(new_game(1), PayForHint())


@pytest.mark.parametrize(("score", "left"), [(360, 260), (40, 0)])
def test_a_specials_hint_costs_100_once_per_position(score, left):
    paid = apply(replace(new_game(1, has_specials=True), score=score), PayForHint()).state
    assert paid.score == left
    with pytest.raises(IllegalMove, match="costs nothing"):
        apply(paid, PayForHint())
    moved = apply(paid, Swap((6, 3), (7, 3))).state
    assert apply(moved, PayForHint()).state.score == moved.score - 100


def revivals(rows, columns, kinds, seeds):
    for seed in range(seeds):
        state = new_game(seed, rows=rows, columns=columns, kinds=kinds)
        after, events = apply(state, Swap(*min(naive_swaps(state.board))))
        if not isinstance(events[-1], Wave):
            yield state, after, events


def test_a_dead_board_is_shuffled_with_the_same_gems_and_no_points():
    shuffles = [each for each in revivals(4, 4, 5, 200) if isinstance(each[2][-1], Shuffled)]
    assert len(shuffles) > 5
    for before, after, events in shuffles:
        dead = replayed(before.board, events[:-1])
        assert not naive_swaps(dead)
        assert Counter(digits(after.board)) == Counter(digits(dead))
        assert after.score == sum(wave.points for wave in events[1:-1])


def test_each_attempt_shuffles_the_one_before():
    class Scripted:
        """Every attempt moves the first gem to the end."""

        def below(self, limit):
            return 0

    # 2000301 and 0003012 have a run; 0030120 has none, and has a move.
    origins = reshuffle(board("1200030"), Scripted())
    assert [origins[0, column][1] for column in range(7)] == [3, 4, 5, 6, 0, 1, 2]


def test_a_board_that_cannot_be_shuffled_is_dealt_anew():
    redeals = [each for each in revivals(2, 3, 6, 12) if isinstance(each[2][-1], Redealt)]
    assert redeals
    for before, after, events in redeals:
        assert max(Counter(digits(replayed(before.board, events[:-1]))).values()) < 3
        assert naive_swaps(after.board)


def test_shuffling_gives_up_after_1000_attempts():
    class Counting(Pcg32):
        draws = 0

        def below(self, limit):
            self.draws += 1
            return super().below(limit)

    source = Counting(1)
    assert reshuffle(board("012 345"), source) is None
    assert source.draws == 5000


@pytest.mark.parametrize("size", [(2, 2, 6), (1, 3, 6), (8, 8, 1)])
def test_a_size_that_can_have_no_move_is_refused_and_never_hangs(size):
    with pytest.raises(ValueError, match="has a move"):
        new_game(1, False, *size)


def replayed(gems, events):
    """Plays events as a person would: gravity is worked out here, not read from them."""
    rows = [list(row) for row in gems]
    for event in events:
        match event:
            case Swapped(((a, b), (c, d))):
                rows[a][b], rows[c][d] = rows[c][d], rows[a][b]
            case Wave():
                rows = after_wave(rows, event)
            case Shuffled(origins):
                old = [list(row) for row in rows]
                for (row, column), (from_row, from_column) in origins.items():
                    rows[row][column] = old[from_row][from_column]
            case Redealt(dealt):
                rows = dealt
    return tuple(map(tuple, rows))


def after_wave(rows, wave):
    columns = []
    for column in range(len(rows[0])):
        kept = [
            wave.specials.get((row, column), line[column])
            for row, line in enumerate(rows)
            if (row, column) not in wave.removed or (row, column) in wave.specials
        ]
        new = [
            fall.gem
            for fall in sorted(wave.falls)
            if fall.cell[1] == column and fall.distance > fall.cell[0]
        ]
        columns.append(new + kept)
    return [list(row) for row in zip(*columns, strict=True)]


games = st.builds(
    lambda seed, specials, size: new_game(seed, specials, *size),
    st.integers(0, 2**32 - 1),
    st.booleans(),
    st.sampled_from([(8, 8, 6), (6, 7, 4), (4, 4, 5), (3, 3, 2)]),
)


@settings(max_examples=60)
@given(games, st.randoms(use_true_random=False))
def test_every_move_leaves_a_playable_board_and_its_events_replay_to_it(state, chance):
    for _ in range(8):
        after, events = apply(state, Swap(*chance.choice(sorted(naive_swaps(state.board)))))
        assert [len(row) for row in after.board] == [len(row) for row in state.board]
        assert not naive_has_run(after.board)
        assert naive_swaps(after.board)
        assert replayed(state.board, events) == after.board
        waves = [event for event in events if isinstance(event, Wave)]
        assert after.score - state.score == sum(
            40 * len(wave.removed) * depth for depth, wave in enumerate(waves, 1)
        )
        state = after


@settings(max_examples=30)
@given(games)
def test_a_swap_that_lines_up_nothing_is_refused(state):
    across = {((row, 0), (row, 1)) for row in range(len(state.board))}
    for pair in across - naive_swaps(state.board):
        with pytest.raises(IllegalMove, match="lines up nothing"):
            apply(state, Swap(*pair))
