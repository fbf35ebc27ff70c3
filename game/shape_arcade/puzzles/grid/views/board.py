"""The board, the dock, the piece in hand, and the marks of where it would land."""

from collections.abc import Iterator

from shape_arcade.kit.cells import cell_name, cell_selector
from shape_arcade.kit.language import _, cached_words
from shape_arcade.kit.screen import Mark
from shape_arcade.kit.tree import Node, el
from shape_arcade.puzzles.grid.scene import DOCK_ZONES, Grip, Hand, chosen_piece
from shape_arcade.puzzles.grid.views import art
from shape_arcade.puzzles.grid.words import descriptions
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.rules.cells import Cell, shifted
from shape_arcade.rules.grid.blocks import COLORS, SHAPES, Block, Blocks
from shape_arcade.rules.grid.fitting import places_for
from shape_arcade.rules.grid.game import can_place, preview
from shape_arcade.rules.grid.hints.rescue import Rescue
from shape_arcade.rules.grid.masks import cells_in, extent, mask_of
from shape_arcade.rules.grid.moves import Erase, Recolor, SwapPiece
from shape_arcade.rules.grid.setups import REGION_SHAPES, Setup
from shape_arcade.rules.grid.state import State


def board(state: State, hand: Hand) -> Node:
    return _board(state.board, state.setup, hand.cursor, state.outcome)


@cached_words(1)
def _board(blocks: Blocks, setup: Setup, cursor: Cell, outcome: str) -> Node:
    by_cell, span = blocks.by_cell(), range(setup.size)
    rows = (
        _row(
            row,
            tuple([by_cell.get((row, column)) for column in span]),
            cursor[1] if cursor[0] == row else None,
            outcome == "playing",
        )
        for row in span
    )
    height, width = REGION_SHAPES[setup.size] if setup.has_regions else (0, 0)
    return el(
        "div.cells",
        *rows,
        role="grid",
        aria_label=_(words.BOARD),
        style=f"--region-rows:{height};--region-columns:{width}" if setup.has_regions else None,
        data_regions=setup.has_regions,
        data_surface=outcome in ("playing", "stuck"),
        data_landmark="board",
    )


# Most rows are as they were, and an identical node costs the diff nothing.
@cached_words(32)
def _row(row: int, blocks: tuple[Block | None, ...], cursor: int | None, is_playing: bool) -> Node:
    cells = (
        _cell((row, column), block, column == cursor, column == cursor and is_playing)
        for column, block in enumerate(blocks)
    )
    return el("div", *cells, role="row")


@cached_words(256)
def _cell(cell: Cell, block: Block | None, has_cursor: bool, is_home: bool) -> Node:
    return el(
        "div",
        block and art.picture(block),
        role="gridcell",
        tabindex=0 if has_cursor else -1,
        aria_label=descriptions.cell_name(cell, block),
        data_cell=cell_name(cell),
        data_zone=cell_name(cell),
        data_home=is_home,
        **_traits(block),
    )


def _traits(block: Block | None) -> dict[str, str]:
    if block is None:
        return {}
    if block.shape is None or block.color is None:
        return {"data_kind": block.kind}
    return {
        "data_kind": "block",
        "data_shape": SHAPES[block.shape],
        "data_color": COLORS[block.color],
    }


def dock(state: State, hand: Hand) -> Node:
    bays = (_bay(state, hand, zone, position) for zone, position in DOCK_ZONES.items())
    return el(
        "div.dock", *bays, role="group", aria_label=_(words.DOCK), data_surface=not state.is_over
    )


def _bay(state: State, hand: Hand, zone: str, position: int) -> Node:
    piece = state.dock[position]
    if piece is None:
        return el("div.bay", data_zone=zone)
    has_room = bool(places_for(piece, state.board, state.setup))
    is_chosen = position == hand.position
    return el(
        "button.bay",
        _docked(piece, position, zone),
        el("kbd", str(position + 1)),
        key=position,
        type="button",
        disabled=state.is_over,
        aria_label=_piece_name(position, piece, has_room),
        aria_pressed=is_chosen,
        data_zone=zone,
        data_gesture=None if hand.power else "drag",
        data_lifted=is_chosen and hand.grip is not None,
        data_no_room=not has_room,
    )


_piece_name = cached_words(6)(descriptions.piece_name)


@cached_words(6)
def _docked(piece: Blocks, position: int, zone: str) -> Node:
    parts = (
        el(
            "span",
            art.picture(block),
            style=_area(cell),
            data_part=cell_name(cell),
            **_traits(block),
        )
        for cell, block in sorted(piece.by_cell().items())
    )
    return el("span.figure", *parts, style=_span(piece), data_piece=position, data_landmark=zone)


def figure(piece: Blocks) -> Node:
    """A piece as a picture only."""
    parts = (
        el("span", art.picture(block), style=_area(cell)) for cell, block in piece.by_cell().items()
    )
    return el("span.figure", *parts, style=_span(piece))


def _area(cell: Cell) -> str:
    return f"grid-area:{cell[0] + 1}/{cell[1] + 1}"


def _span(piece: Blocks) -> str:
    return "--rows:{};--columns:{}".format(*extent(piece.filled))


def in_hand(piece: Blocks, grip: Grip) -> Node:
    style = (
        f"--part:{grip.cell_size:.2f}px;--dock-scale:{grip.dock_scale:.2f};"
        f"--grab-x:{grip.grab.x:.1f}px;--grab-y:{grip.grab.y:.1f}px"
    )
    return el("div.lifted", figure(piece), style=style)


def marks(state: State, hand: Hand) -> Iterator[Mark]:
    if hand.advice and (hinted := state.dock[hand.advice.position]):
        yield Mark(f'[data-piece="{hand.advice.position}"]', "data-hint")
        for cell, block in hinted.by_cell().items():
            yield Mark(cell_selector(shifted(hand.advice.cell, cell)), "data-hint", art.hue(block))
    if hand.rescue:
        yield from (Mark(target, "data-hint") for target in _rescue_targets(hand, hand.rescue))
    aim, piece = hand.aim, chosen_piece(state, hand)
    if hand.color is not None:
        yield from _marking(state.board.colors[hand.color], "data-recolors")
    elif aim and piece is None:
        yield from _marking(
            mask_of([aim]) & state.board.filled & ~state.board.anchors, "data-clears"
        )
    elif aim and piece:
        fits = can_place(state, piece, aim)
        for (row, column), block in piece.by_cell().items():
            cell = aim[0] + row, aim[1] + column
            yield Mark(
                cell_selector(cell), "data-shadow" if fits else "data-blocked", art.hue(block)
            )
        if fits:
            yield from _marking(preview(state, piece, aim).cells, "data-clears")
        if fits and hand.tick and not hand.follows_mouse:
            yield Mark(cell_selector(hand.tick), "data-tick")


def _rescue_targets(hand: Hand, rescue: Rescue) -> Iterator[str]:
    """Only what leads to the rescue: while another power-up is armed, its targets would not."""
    if hand.power != rescue.power:
        yield f"[data-power={rescue.power}]"
    for use in rescue.uses if hand.power in (None, rescue.power) else ():
        match use:
            case Erase(cell):
                yield cell_selector(cell)
            case SwapPiece(position):
                yield f'[data-piece="{position}"]'
            case Recolor(old, new) if hand.power:
                # A wrong first colour is taken back by pressing it again.
                color = old if hand.color is None else new if hand.color == old else hand.color
                yield f"[data-action=color][value={COLORS[color]}]"


def _marking(cells: int, attribute: str) -> Iterator[Mark]:
    return (Mark(cell_selector(cell), attribute) for cell in cells_in(cells))
