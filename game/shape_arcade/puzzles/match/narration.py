"""Reading the board aloud, and stepping through its legal swaps."""

from shape_arcade.kit.reading import next_step, read_line
from shape_arcade.kit.status import StatusMessage
from shape_arcade.puzzles.match import words
from shape_arcade.puzzles.match.controls import Hand
from shape_arcade.puzzles.match.scene import Scene
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import Board, gem_at, legal_swaps
from shape_arcade.rules.match.moves import Swap


def line(key: str, board: Board, cursor: Cell) -> StatusMessage:
    size = len(board), len(board[0])
    return read_line(key, cursor, size, lambda cell: words.gem_name(gem_at(board, cell)))


def step(key: str, board: Board, scene: Scene) -> tuple[Hand, StatusMessage]:
    """In reading order, so that it ranks nothing and stays free where hints are not. After a hint,
    the first step is to the hinted swap."""
    swaps = [Swap(*pair) for pair in legal_swaps(board)]
    offer = scene.hand.offer
    if offer is None and scene.hint:
        index = swaps.index(Swap(*scene.hint))
    else:
        index = next_step(swaps.index(offer) if offer else None, key, len(swaps))
    swap = swaps[index]
    message = words.offer(index + 1, len(swaps), board, (swap.first, swap.second))
    return Hand(swap.first, offer=swap), message
