"""Reading the board aloud, and stepping through its legal swaps."""

from shape_arcade.kit.reading import next_step, read_line
from shape_arcade.kit.status import StatusMessage
from shape_arcade.puzzles.match import words
from shape_arcade.puzzles.match.controls import Hand
from shape_arcade.puzzles.match.scene import Scene
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import Board, gem_at
from shape_arcade.rules.match.moves import Swap
from shape_arcade.rules.match.runs import legal_swaps
from shape_arcade.rules.match.state import State


def line(key: str, state: State, cursor: Cell) -> StatusMessage:
    board, tiles = state.board, state.quest.tiles if state.quest else ()

    def name_at(cell: Cell) -> str:
        return words.contents_name(gem_at(board, cell), tiles.count(cell))

    return read_line(key, cursor, (len(board), len(board[0])), name_at)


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
