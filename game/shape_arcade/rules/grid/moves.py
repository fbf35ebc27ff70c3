"""Shape Grid's moves, and their text: `2@c4`, `swap:2`, `erase:c4`, `wave:red>blue`, and so on."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from shape_arcade.rules.cells import Cell, cell_text, parse_cell
from shape_arcade.rules.grid.blocks import COLORS
from shape_arcade.rules.interface import IllegalMove

_LARGEST_SIZE = 10


@dataclass(frozen=True)
class Place:
    position: int  # in the dock, from 0; its text has the piece's key, from 1
    cell: Cell  # for the top left corner of the piece's box

    def __str__(self) -> str:
        return f"{self.position + 1}@{cell_text(self.cell)}"


@dataclass(frozen=True)
class SwapPiece:
    position: int

    def __str__(self) -> str:
        return f"swap:{self.position + 1}"


@dataclass(frozen=True)
class Erase:
    cell: Cell

    def __str__(self) -> str:
        return f"erase:{cell_text(self.cell)}"


@dataclass(frozen=True)
class Recolor:
    old: int
    new: int

    def __str__(self) -> str:
        return f"wave:{COLORS[self.old]}>{COLORS[self.new]}"


@dataclass(frozen=True)
class Rotate:
    def __str__(self) -> str:
        return "rotate"


@dataclass(frozen=True)
class End:
    def __str__(self) -> str:
        return "end"


PowerUse = SwapPiece | Erase | Recolor | Rotate
Move = Place | PowerUse | End


def parse_move(text: str) -> Move:
    match re.split("([@:>])", text.strip().lower()):
        case ["1" | "2" | "3" as key, "@", cell]:
            return Place(int(key) - 1, parse_cell(cell))
        case ["swap", ":", "1" | "2" | "3" as key]:
            return SwapPiece(int(key) - 1)
        case ["erase", ":", cell]:
            return Erase(parse_cell(cell))
        case ["wave", ":", old, ">", new] if old in COLORS and new in COLORS:
            return Recolor(COLORS.index(old), COLORS.index(new))
        case ["rotate"]:
            return Rotate()
        case ["end"]:
            return End()
    raise IllegalMove(
        f"{text!r} is not a move such as 2@c4, swap:2, erase:c4, wave:red>blue, rotate or end"
    )


@cache
def all_moves() -> tuple[Move, ...]:
    """On the largest board."""
    cells = [(row, column) for row in range(_LARGEST_SIZE) for column in range(_LARGEST_SIZE)]
    return (
        *(Place(position, cell) for position in range(3) for cell in cells),
        *map(SwapPiece, range(3)),
        *map(Erase, cells),
        *(Recolor(old, new) for old, new in permutations(range(len(COLORS)), 2)),
        Rotate(),
        End(),
    )
