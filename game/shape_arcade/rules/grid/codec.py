"""A state as stored facts, and back. Each row is a line such as "red-circle . prism anchor"."""

from shape_arcade.rules.chance import LARGEST_SEED
from shape_arcade.rules.grid.blocks import ANCHOR, COLORS, PRISM, SHAPES, Block, Blocks, blocks_from
from shape_arcade.rules.grid.clearing import find_clears
from shape_arcade.rules.grid.dealing import DOCK_SIZE
from shape_arcade.rules.grid.fitting import any_fits
from shape_arcade.rules.grid.masks import extent
from shape_arcade.rules.grid.outlines import FAMILY_OF
from shape_arcade.rules.grid.powers import helpful_powers
from shape_arcade.rules.grid.scoring import MEDALS, Tally
from shape_arcade.rules.grid.setups import setup_for
from shape_arcade.rules.grid.state import MOST_OF_A_POWER, OUTCOMES, POWERS, State
from shape_arcade.rules.interface import Options
from shape_arcade.rules.records import (
    Record,
    RecordError,
    as_choice,
    as_generator,
    as_list,
    as_record,
    as_whole,
    hex_text,
    require,
)

_EMPTY = "."
_BLOCKS = {
    "prism": PRISM,
    "anchor": ANCHOR,
    **{
        f"{color_name}-{shape_name}": Block("block", shape, color)
        for shape, shape_name in enumerate(SHAPES)
        for color, color_name in enumerate(COLORS)
    },
}
_NAMES = {block: name for name, block in _BLOCKS.items()}
_LARGEST_COUNT = 10**7


def encode(state: State) -> Record:
    size = state.setup.size
    return {
        "seed": state.seed,
        "generator": hex_text(state.generator),
        "board": _rows(state.board, size, size),
        "dock": [piece and _rows(piece, *extent(piece.filled)) for piece in state.dock],
        "tally": state.tally._asdict(),
        "combo": state.combo,
        "rack": list(state.rack),
        "anchor_tenths": state.anchor_tenths,
        "medals": sorted(state.medals),
        "outcome": state.outcome,
    }


def decode(options: Options, record: Record) -> State:
    setup = setup_for(options)
    rows = _names(record.get("board"), "board")
    require([len(row) for row in rows] == [setup.size] * setup.size, "the board is the wrong size")
    tally = as_record(record.get("tally"), "tally")
    state = State(
        setup=setup,
        seed=as_whole(record.get("seed"), "seed", LARGEST_SEED),
        generator=as_generator(record.get("generator")),
        board=_blocks(rows),
        dock=tuple(map(_piece, as_list(record.get("dock"), "dock"))),
        tally=Tally(*(as_whole(tally.get(name), name, _LARGEST_COUNT) for name in Tally._fields)),
        combo=as_whole(record.get("combo"), "combo", _LARGEST_COUNT),
        rack=tuple(
            sorted(as_choice(each, "rack", POWERS) for each in as_list(record.get("rack"), "rack"))
        ),
        anchor_tenths=as_whole(record.get("anchor_tenths"), "anchor_tenths", 9),
        medals=frozenset(
            as_choice(each, "medals", MEDALS) for each in as_list(record.get("medals"), "medals")
        ),
        outcome=as_choice(record.get("outcome"), "outcome", OUTCOMES),
    )
    require(len(state.dock) == DOCK_SIZE, f"the dock does not have {DOCK_SIZE} places")
    require(max(map(state.rack.count, POWERS)) <= MOST_OF_A_POWER, "the rack is too full")
    require(not find_clears(state.board, setup).cells, "the board has a line or a cluster")
    require(_is_outcome_true(state), f"the run is not {state.outcome}")
    return state


def _is_outcome_true(state: State) -> bool:
    if state.outcome == "won":
        return bool(state.setup.quota)
    if state.setup.is_zen and state.outcome != "playing":
        return False
    if any_fits(state.dock, state.board, state.setup):
        return state.outcome == "playing"
    can_be_stuck = any(state.dock) and any(helpful_powers(state))
    return state.outcome == "lost" or (state.outcome == "stuck" and can_be_stuck)


def _rows(blocks: Blocks, height: int, width: int) -> list[str]:
    rows = [[_EMPTY] * width for _ in range(height)]
    for (row, column), block in blocks.by_cell().items():
        rows[row][column] = _NAMES[block]
    return [" ".join(row) for row in rows]


def _names(value: object, what: str) -> list[list[str]]:
    rows = [row.split() if isinstance(row, str) else [""] for row in as_list(value, what)]
    if not all(name == _EMPTY or name in _BLOCKS for row in rows for name in row):
        raise RecordError(f"{what} holds something that is not a block")
    return rows


def _blocks(rows: list[list[str]]) -> Blocks:
    return blocks_from(
        {
            (row, column): _BLOCKS[name]
            for row, names in enumerate(rows)
            for column, name in enumerate(names)
            if name != _EMPTY
        }
    )


def _piece(value: object) -> Blocks | None:
    if value is None:
        return None
    rows = _names(value, "a piece")
    require(len(rows) <= 5 and all(len(row) <= 5 for row in rows), "a piece is too large")
    piece = _blocks(rows)
    require(piece.filled in FAMILY_OF and not piece.anchors, "a piece is not one that can be dealt")
    return piece
