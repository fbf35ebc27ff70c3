"""Cells as the page names them, and the keys that move among them."""

from collections.abc import Iterable

from shape_arcade.rules.cells import Cell

ARROWS: dict[str, Cell] = {
    "arrowup": (-1, 0),
    "arrowdown": (1, 0),
    "arrowleft": (0, -1),
    "arrowright": (0, 1),
}


def cell_name(cell: Cell) -> str:
    """As `data-cell` spells it."""
    return f"{cell[0]},{cell[1]}"


def cell_named(name: str) -> Cell | None:
    row, _, column = name.partition(",")
    return (int(row), int(column)) if row.isdecimal() and column.isdecimal() else None


def cell_selector(cell: Cell) -> str:
    return f'[data-cell="{cell_name(cell)}"]'


def contents_selector(cells: Iterable[Cell], class_name: str) -> str:
    """One selector that ends in a class, which a browser matches far sooner than a list of them."""
    return f":is({','.join(map(cell_selector, cells))})>.{class_name}"
