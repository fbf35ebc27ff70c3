"""What happens in a move, in enough detail to show it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import Board, Gem, Pair, swapped, with_gems
from shape_arcade.rules.match.dealing import Fall, rearranged
from shape_arcade.rules.match.specials import Blast


@dataclass(frozen=True)
class Swapped:
    pair: Pair


@dataclass(frozen=True)
class Wave:
    depth: int
    points: int
    removed: frozenset[Cell]
    blasts: tuple[Blast, ...]
    specials: Mapping[Cell, Gem]  # each stands in a removed cell, until the falls
    falls: tuple[Fall, ...]


@dataclass(frozen=True)
class Shuffled:
    origins: Mapping[Cell, Cell]


@dataclass(frozen=True)
class Redealt:
    board: Board


Event = Swapped | Wave | Shuffled | Redealt


def board_after(board: Board, event: Event) -> Board:
    match event:
        case Swapped(pair):
            return swapped(board, *pair)
        case Wave(specials=specials, falls=falls):
            return with_gems(board, {**specials, **{fall.cell: fall.gem for fall in falls}})
        case Shuffled(origins):
            return rearranged(board, origins)
        case Redealt(dealt):
            return dealt


def specials_left_by(waves: Sequence[Wave]) -> list[Gem]:
    """Those that the waves made, and did not set off again."""
    left: dict[Cell, Gem] = {}
    for wave in waves:
        left = {cell: gem for cell, gem in left.items() if cell not in wave.removed}
        rests = {
            (row - distance, column): (row, column) for (row, column), distance, _ in wave.falls
        }
        left = {rests.get(cell, cell): gem for cell, gem in {**left, **wave.specials}.items()}
    return list(left.values())
