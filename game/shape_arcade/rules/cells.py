"""Cells of a board, as (row, column) from the top left, and as a move writes them."""

import re

from shape_arcade.rules.interface import IllegalMove

Cell = tuple[int, int]


def shifted(cell: Cell, by: Cell) -> Cell:
    return cell[0] + by[0], cell[1] + by[1]


def are_neighbours(first: Cell, second: Cell) -> bool:
    return abs(first[0] - second[0]) + abs(first[1] - second[1]) == 1


def cell_text(cell: Cell) -> str:
    """A column letter and a row number, from a1 at the top left."""
    return f"{chr(ord('a') + cell[1])}{cell[0] + 1}"


def parse_cell(text: str) -> Cell:
    if not re.fullmatch("[a-z][1-9][0-9]?", text):
        raise IllegalMove(f"{text!r} is not a cell such as c4")
    return int(text[1:]) - 1, ord(text[0]) - ord("a")
