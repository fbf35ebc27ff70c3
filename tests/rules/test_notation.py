"""The text of moves is public, so it is pinned here."""

import pytest

from shape_arcade.rules.grid import game as grid
from shape_arcade.rules.grid.moves import End, Erase, Place, Recolor, Rotate, SwapPiece
from shape_arcade.rules.match import game as match
from shape_arcade.rules.match.moves import PayForHint, Swap
from shape_arcade.rules.pairs import game as pairs
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.run import Run
from tests.rules.grid.boards import reached


@pytest.mark.parametrize(
    ("game", "text", "move"),
    [
        (pairs, "arch>diamond", Pair("arch", "diamond")),
        (pairs, "key-1-2-mirrored>key-1-2", Pair("key-1-2-mirrored", "key-1-2")),
        (match, "c4-d4", Swap((3, 2), (3, 3))),
        (match, "hint", PayForHint()),
        (grid, "2@c4", Place(1, (3, 2))),
        (grid, "1@j10", Place(0, (9, 9))),
        (grid, "swap:2", SwapPiece(1)),
        (grid, "erase:c4", Erase((3, 2))),
        (grid, "wave:red>blue", Recolor(1, 0)),
        (grid, "rotate", Rotate()),
        (grid, "end", End()),
    ],
)
def test_each_kind_of_move(game, text, move):
    assert (game.RULES.parse_move(text), str(move)) == (move, text)


def test_a_swap_is_one_move_in_either_order():
    assert match.RULES.parse_move("D4-c4") == match.RULES.parse_move("c4-d4")
    assert str(Swap((3, 3), (3, 2))) == "c4-d4"
    assert Run.dealt(match.RULES, {"mode": "classic"}, 1).followed_by(["d8-d7"]).state.score == 360


def test_a_written_run_reaches_its_lockout():
    moves = grid.legal_moves(reached("stuck, with a Rotate"))
    assert [str(move) for move in moves][-2:] == ["rotate", "end"]
