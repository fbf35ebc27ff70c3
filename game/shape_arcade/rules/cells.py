"""Cells of a board, as (row, column) from the top left."""

Cell = tuple[int, int]

ARROWS: dict[str, Cell] = {
    "arrowup": (-1, 0),
    "arrowdown": (1, 0),
    "arrowleft": (0, -1),
    "arrowright": (0, 1),
}


def shifted(cell: Cell, by: Cell) -> Cell:
    return cell[0] + by[0], cell[1] + by[1]


def are_neighbours(first: Cell, second: Cell) -> bool:
    return abs(first[0] - second[0]) + abs(first[1] - second[1]) == 1


def cell_name(cell: Cell) -> str:
    """As `data-cell` spells it."""
    return f"{cell[0]},{cell[1]}"


def cell_named(name: str) -> Cell | None:
    row, _, column = name.partition(",")
    return (int(row), int(column)) if row.isdecimal() and column.isdecimal() else None


def cell_selector(cell: Cell) -> str:
    return f'[data-cell="{cell_name(cell)}"]'
