"""Boards as text, and naive referees that share no code with the game.

s, o, t, h and x are the basic square, circle, triangle, hexagon and cross. S is a red square
and O a yellow circle, both duals. * is a prism, # an anchor, and a dot is empty.
"""

import json
from pathlib import Path

from shape_arcade.rules.grid.blocks import Block, blocks_from
from shape_arcade.rules.grid.game import RULES
from shape_arcade.rules.grid.setups import Setup
from shape_arcade.rules.grid.state import State
from shape_arcade.rules.run import Run

SIGNS = {
    **{sign: Block("block", index, index) for index, sign in enumerate("sothx")},
    "S": Block("block", 0, 1),
    "O": Block("block", 1, 2),
    "*": Block("prism"),
    "#": Block("anchor"),
}
STANDARD = Setup(8, 6)

# No two empty cells touch, and every line has two.
POSITIONS = json.loads((Path(__file__).parent / "positions.json").read_bytes())
LATTICE = ".sot.hxs o.hxs.th hx.ots.o tso.xht. .hxs.oxs o.thx.sh xs.ost.o tho.hxo."


def blocks(text):
    rows = enumerate(text.split())
    return blocks_from(
        {
            (row, column): SIGNS[sign]
            for row, line in rows
            for column, sign in enumerate(line)
            if sign != "."
        }
    )


def text(board):
    """The inverse of `blocks`, without trailing empty cells. Any other dual is a question mark."""
    signs = {block: sign for sign, block in SIGNS.items()}
    cells = {cell: signs.get(block, "?") for cell, block in board.by_cell().items()}
    rows = (
        "".join(cells.get((row, column), ".") for column in range(10)).rstrip(".") or "."
        for row in range(10)
    )
    return " ".join(rows).rstrip(". ")


def position(board, *dock, setup=STANDARD, **rest):
    """The dock is filled up with single blocks, so that one placement neither deals nor ends."""
    pieces = [piece and blocks(piece) for piece in (*dock, "s", "s", "s")[:3]]
    return State(setup, 0, 1, blocks(board), tuple(pieces), **rest)


def reached(name):
    """The state at the end of one of the runs in positions.json."""
    seed, moves = POSITIONS[name]
    options = {"mode": "standard", "size": "8", "layout": "open"}
    return Run.dealt(RULES, options, seed).followed_by(moves.split()).state


def naive_clusters(cells, is_fusion):
    def alike(block, shape, color):
        if block.kind != "block":
            return block.kind == "prism"
        return (
            block.shape == shape and block.color == color
            if is_fusion
            else shape == block.shape or color == block.color
        )

    traits = (
        [(s, c) for s in range(5) for c in range(5)]
        if is_fusion
        else [t for n in range(5) for t in ((n, None), (None, n))]
    )
    groups = []
    for trait in traits:
        members = {cell for cell, block in cells.items() if alike(block, *trait)}
        touching = [{(r, c), *members & {(r + 1, c), (r, c + 1)}} for r, c in members]
        groups += [group for group in _joined(touching) if len(group) >= 4]
    return sorted(sorted(cluster) for cluster in _joined(groups))


def _joined(sets):
    done = []
    for each in sets:
        done = [other for other in done if not other & each] + [
            each.union(*(other for other in done if other & each))
        ]
    return done


def naive_places(piece, cells, size):
    return [
        (top, left)
        for top in range(size)
        for left in range(size)
        if all(
            top + r < size and left + c < size and (top + r, left + c) not in cells
            for r, c in piece
        )
    ]


def naive_placed(piece, corner, cells, size):
    cells = cells | {(corner[0] + r, corner[1] + c): block for (r, c), block in piece.items()}
    lines = [[(n, m) for m in range(size)] for n in range(size)]
    lines += [[cell[::-1] for cell in line] for line in lines]
    gone = [line for line in lines if all(cell in cells for cell in line)] + naive_clusters(
        cells, False
    )
    return {cell: block for cell, block in cells.items() if not any(cell in each for each in gone)}
