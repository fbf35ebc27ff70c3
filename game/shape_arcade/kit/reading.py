"""Keys that read a board aloud, and that step through its moves."""

from collections.abc import Callable, Iterable
from itertools import groupby

from shape_arcade.kit.language import N_, _, in_turn
from shape_arcade.kit.screen import KeyHelp
from shape_arcade.kit.status import StatusMessage
from shape_arcade.rules.cells import Cell

LINE_KEYS = frozenset("ac")
DOCK_KEY, SCORE_KEY = "d", "i"
# These change nothing, so on the board they work even when single-key shortcuts are off.
READING_KEYS = LINE_KEYS | {DOCK_KEY, SCORE_KEY}
# The page keys still work when single-key shortcuts are off.
STEP_KEYS = {"n": 1, "p": -1, "pagedown": 1, "pageup": -1}

LINE_HELP = (KeyHelp(("A",), N_("Read across this row")), KeyHelp(("C",), N_("Read this column")))


def place_name(cell: Cell) -> str:
    return _("row {row}, column {column}").format(row=cell[0] + 1, column=cell[1] + 1)


def counted(names: Iterable[str]) -> str:
    """Like neighbours are counted, so that an empty row takes three words and not ten."""
    counts = ((name, len(list(alike))) for name, alike in groupby(names))
    return in_turn(name if count == 1 else f"{name} × {count}" for name, count in counts)


def read_line(key: str, cursor: Cell, size: Cell, name_at: Callable[[Cell], str]) -> StatusMessage:
    row, column = cursor
    if key == "a":
        sentence, index = _("Row {number}: {contents}."), row
        cells = [(row, each) for each in range(size[1])]
    else:
        sentence, index = _("Column {number}: {contents}."), column
        cells = [(each, column) for each in range(size[0])]
    return StatusMessage(
        sentence.format(number=index + 1, contents=counted(map(name_at, cells))), "reading"
    )


def next_step(step: int | None, key: str, count: int) -> int:
    """The index that a step key leads to, round and round. None is before the first step."""
    if step is None:
        return 0 if STEP_KEYS[key] > 0 else count - 1
    return (step + STEP_KEYS[key]) % count
