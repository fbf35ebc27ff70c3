"""MatchMania's moves, and their text: `c4-d4` and `hint`."""

from dataclasses import dataclass
from functools import cache
from itertools import product

from shape_arcade.rules.cells import Cell, cell_text, parse_cell
from shape_arcade.rules.interface import IllegalMove
from shape_arcade.rules.match.state import SIZE


@dataclass(frozen=True)
class Swap:
    """Either order is the same move, and has the same text."""

    first: Cell
    second: Cell

    def __str__(self) -> str:
        return "-".join(map(cell_text, sorted((self.first, self.second))))


@dataclass(frozen=True)
class PayForHint:
    def __str__(self) -> str:
        return "hint"


Move = Swap | PayForHint


def parse_move(text: str) -> Move:
    match text.strip().lower().split("-"):
        case ["hint"]:
            return PayForHint()
        case [first, second]:
            return Swap(*sorted((parse_cell(first), parse_cell(second))))
    raise IllegalMove(f"{text!r} is not a move such as c4-d4, or hint")


@cache
def all_moves() -> tuple[Move, ...]:
    cells = list(product(range(SIZE), repeat=2))
    across = (Swap((row, column), (row, column + 1)) for row, column in cells if column < SIZE - 1)
    down = (Swap((row, column), (row + 1, column)) for row, column in cells if row < SIZE - 1)
    return *across, *down, PayForHint()
