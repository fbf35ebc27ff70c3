"""What happens in a move, in enough detail to show it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import ROCK, Board, Gem, Pair, swapped, with_gems
from shape_arcade.rules.match.dealing import Fall, rearranged
from shape_arcade.rules.match.journey.quest import Quest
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
    cracked: frozenset[Cell] = frozenset()  # boulders, which are now rocks
    quest: Quest | None = None  # as the wave found it


@dataclass(frozen=True)
class Shuffled:
    origins: Mapping[Cell, Cell]


@dataclass(frozen=True)
class Redealt:
    board: Board


@dataclass(frozen=True)
class Completed:
    """A stage's goals are met."""

    points: int  # for the moves to spare


Event = Swapped | Wave | Shuffled | Redealt | Completed


def board_after(board: Board, event: Event) -> Board:
    match event:
        case Swapped(pair):
            return swapped(board, *pair)
        case Wave(specials=specials, falls=falls, cracked=cracked):
            fallen = {fall.cell: fall.gem for fall in falls}
            return with_gems(board, {**dict.fromkeys(cracked, ROCK), **specials, **fallen})
        case Shuffled(origins):
            return rearranged(board, origins)
        case Redealt(dealt):
            return dealt
        case Completed():
            return board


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
