import pytest

from shape_arcade.rules.chance import Pcg32
from shape_arcade.rules.match.board import Gem
from shape_arcade.rules.match.dealing import reshuffle
from shape_arcade.rules.match.events import Wave, specials_left_by
from shape_arcade.rules.match.game import apply, new_game
from shape_arcade.rules.match.moves import Swap
from shape_arcade.rules.match.runs import legal_swaps, runs_in
from shape_arcade.rules.match.specials import specials_left
from shape_arcade.rules.match.state import State
from tests.rules.match.boards import board, marked

BOMB, CROSS, CUBE = Gem(0, "bomb"), Gem(0, "cross"), Gem(None, "hypercube")


def first_wave(text, first, second):
    return apply(State(0, board(text), 1, has_specials=True), Swap(first, second)).events[1]


@pytest.mark.parametrize(
    ("text", "swap", "left", "points"),
    [
        ("00.. ..0.", ((1, 2), (0, 2)), {}, 120),
        ("00.0 ..0.", ((1, 2), (0, 2)), {(0, 2): BOMB}, 160),
        ("00.00 ..0..", ((0, 2), (1, 2)), {(0, 2): CUBE}, 200),
        ("0.. 0.. .00 0..", ((3, 0), (2, 0)), {(2, 0): CROSS}, 200),
        (".0.. 0.00 .0.. .0..", ((0, 1), (1, 1)), {(1, 1): CROSS}, 240),
        ("..0.. 00.00 ..0.. ..0..", ((0, 2), (1, 2)), {(1, 2): CUBE}, 280),
        ("0010 1101", ((0, 2), (1, 2)), {(0, 2): BOMB, (1, 2): Gem(1, "bomb")}, 320),
    ],
    ids=["three", "four", "five", "L", "T with four", "T with five", "two matches"],
)
def test_what_a_swap_leaves_on_the_swapped_cell(text, swap, left, points):
    wave = first_wave(text, *swap)
    assert (wave.specials, wave.points) == (left, points)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("0000", {(0, 1): BOMB}),
        ("0 0 0 0", {(1, 0): BOMB}),
        ("00000", {(0, 2): CUBE}),
        ("000000", {(0, 2): CUBE}),
        (".0. 000 .0.", {(1, 1): CROSS}),
        ("0.... 0.... 00000", {(2, 0): CUBE}),
        ("0.0 000 0.0", {(1, 0): CROSS}),
        ("000 000", {}),
    ],
)
def test_in_a_later_wave_it_is_at_the_crossing_or_else_in_the_middle(text, left):
    assert specials_left(board(text), runs_in(board(text)), ()) == left


def test_classic_leaves_nothing():
    assert apply(State(0, board("00.00 ..0.."), 1), Swap((0, 2), (1, 2))).events[1].specials == {}


def test_a_new_special_falls_like_any_gem():
    wave = first_wave(".0 0. .0 .0", (1, 0), (1, 1))
    assert ((3, 1), 2, BOMB) in wave.falls


# Each is a board, and then the cells that its first wave removes when (0, 0) and (1, 0) swap.
CHAINS = {
    "bomb": ("0.... .0A.. ..... .....", ".xxx. xxxx. .xxx. ....."),
    "cross": ("0.... .0a.. ..... .....", "..x.. xxxxx ..x.. ..x.."),
    "bomb in a corner": ("A.. .00", "xx. xxx"),
    "bomb, bomb": ("0.... .0A.. ...B. .....", ".xxx. xxxxx .xxxx ..xxx"),
    "bomb, cross": ("0.... .0A.. ...b. .....", ".xxx. xxxx. xxxxx ...x."),
    "bomb, hypercube": ("0...1 .0A.. ...*. 0...0", ".xxx. xxxx. .xxx. x...x"),
    "cross, bomb": ("0.... .0a.. ..... ..B..", "..x.. xxxxx .xxx. .xxx."),
    "cross, cross": ("0.... .0a.b ..... .....", "..x.x xxxxx ..x.x ..x.x"),
    "cross, hypercube": ("0.... .0a.* 1.... 0....", "..x.. xxxxx ..x.. x.x.."),
    "hypercube takes the blaster's kind": ("0.... .0a.B ...*. 01..1", "..xxx xxxxx ..xxx .xx.x"),
    "hypercube hit twice takes the first": ("0.B.. .0a*. ..... 1...0", ".xxx. xxxxx ..x.. x.x.."),
    "hypercube, gem": ("*.1.. 1...2 ...1.", "x.x.. x.... ...x."),
    "hypercube, bomb from its new cell": ("*.... B...1 .....", "xx... xx..x ....."),
    "hypercube, cross from its new cell": ("*.... b.... ...1.", "xxxxx x.... x..x."),
    "hypercube reaches a far bomb": ("*.... 1.... ....B", "x.... x..xx ...xx"),
    "hypercube, hypercube": ("*.A *1. ..*", "xxx xxx xxx"),
}


@pytest.mark.parametrize(("text", "removed"), CHAINS.values(), ids=CHAINS)
def test_blasts_chain_in_one_wave_and_each_cell_scores_once(text, removed):
    wave = first_wave(text, (0, 0), (1, 0))
    assert wave.removed == marked(removed)
    assert (wave.depth, wave.points, wave.specials) == (1, 40 * removed.count("x"), {})


def test_a_special_is_safe_in_the_wave_that_made_it():
    wave = first_wave("0A.0 ..0.", (1, 2), (0, 2))
    assert wave.removed == marked("xxxx xxx.")
    assert ((1, 2), 1, BOMB) in wave.falls


def test_a_special_under_the_new_one_still_goes_off():
    wave = first_wave("00.0 ..a. ....", (1, 2), (0, 2))
    assert (wave.removed, wave.specials) == (marked("xxxx ..x. ..x."), {(0, 2): BOMB})


def test_two_specials_that_match_nothing_do_not_swap():
    assert list(legal_swaps(board("Ab. ... ..."))) == []


def test_a_board_with_a_hypercube_is_never_dead():
    assert set(legal_swaps(board("*.. ... ..."))) == {((0, 0), (0, 1)), ((0, 0), (1, 0))}


def test_a_shuffle_counts_specials_by_their_kind_and_keeps_them():
    origins = reshuffle(board("A12 345 a10"), Pcg32.seeded(1))
    assert sorted(origins.values()) == sorted(origins)


def test_the_specials_that_a_move_leaves_are_those_on_the_board_after_it():
    set_off = 0
    for seed in range(300):
        state = new_game(seed, has_specials=True)  # a deal has no special
        for pair in legal_swaps(state.board):
            after, events = apply(state, Swap(*pair))
            waves = [event for event in events if isinstance(event, Wave)]
            on_board = [gem.power for row in after.board for gem in row if gem.power != "gem"]
            assert sorted(gem.power for gem in specials_left_by(waves)) == sorted(on_board)
            set_off += sum(len(wave.specials) for wave in waves) > len(on_board)
    assert set_off >= 10
