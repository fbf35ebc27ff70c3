"""Shape Grid, for the library."""

from itertools import zip_longest

from shape_arcade.library.game import Block, Game, Move, ruled
from shape_arcade.puzzles.grid.listing import GRID
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.grid import moves
from shape_arcade.rules.grid.blocks import COLORS, SHAPES, Blocks
from shape_arcade.rules.grid.game import RULES
from shape_arcade.rules.grid.hints.advice import advise
from shape_arcade.rules.grid.hints.rescue import lockout_rescue
from shape_arcade.rules.grid.state import POWERS, State
from shape_arcade.rules.searching import answer_of

_SIGNS = {"prism": "*", "anchor": "#"}
_SHAPE_LETTERS = dict(zip(SHAPES, "sothx", strict=True))
_KEY = (
    "key: B blue square, R red circle, Y yellow triangle, G green hexagon, P purple cross,",
    "     then s, o, t, h or x if it has another of those shapes; * prism, # anchor",
)
_DOCK_WIDTH = 17  # characters, for each piece


class GridGame(Game):
    _state: State
    _listing, _rules, _move_type = GRID, RULES, moves.Move

    @property
    def board(self) -> dict[Cell, Block]:
        return _by_cell(self._state.board)

    @property
    def dock(self) -> tuple[dict[Cell, Block] | None, ...]:
        return tuple(piece and _by_cell(piece) for piece in self._state.dock)

    @property
    def goals(self) -> dict[str, int]:
        state = self._state
        return {goal.measure: goal.target - state.progress(goal) for goal in state.setup.quota}

    def hint(self) -> Move | None:
        state = self._state
        if state.is_over:
            return None
        if state.outcome == "playing":
            advice = answer_of(advise(state))
            return advice.rescue.uses[0] if advice.rescue else advice.place
        held = (moves.SwapPiece(at) for at, piece in enumerate(state.dock) if piece)
        return (*lockout_rescue(state).uses, *held)[0]

    def _lines(self) -> list[str]:
        state = self._state
        pieces = (_piece_lines(key, piece) for key, piece in enumerate(self.dock, start=1))
        dock = (
            "".join(part.ljust(_DOCK_WIDTH) for part in parts).rstrip()
            for parts in zip_longest(*pieces, fillvalue="")
        )
        powers = ", ".join(power for power in POWERS if state.holds(power)) or "none"
        goals = ", ".join(f"{goal} {left}" for goal, left in self.goals.items())
        return [
            *ruled({cell: _sign(block) for cell, block in self.board.items()}, state.setup.size),
            *dock,
            f"level {state.level}, combo {state.combo}, power-ups: {powers}",
            *([f"goals: {goals}"] if goals else []),
            *_KEY,
        ]

    def _repr_svg_(self) -> str:
        from shape_arcade.library.pictures import grid_picture

        return grid_picture(self._state, self._heading())


def _by_cell(blocks: Blocks) -> dict[Cell, Block]:
    return {
        cell: Block(kind)
        if shape is None or color is None
        else Block(kind, SHAPES[shape], COLORS[color])
        for cell, (kind, shape, color) in sorted(blocks.by_cell().items())
    }


def _sign(block: Block) -> str:
    if block.shape is None or block.color is None:
        return _SIGNS[block.kind]
    is_basic = SHAPES.index(block.shape) == COLORS.index(block.color)
    return block.color[0].upper() + ("" if is_basic else _SHAPE_LETTERS[block.shape])


def _piece_lines(key: int, piece: dict[Cell, Block] | None) -> list[str]:
    if piece is None:
        return [f"piece {key}: placed"]
    height, width = (max(axis) + 1 for axis in zip(*piece, strict=True))
    rows = (
        " ".join((_sign(piece[y, x]) if (y, x) in piece else ".").ljust(2) for x in range(width))
        for y in range(height)
    )
    return [f"piece {key}:", *rows]
