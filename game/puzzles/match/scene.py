"""What passes during play, and is never saved."""

from typing import NamedTuple

from game.core.cells import Cell
from game.puzzles.match.controls import Hand
from game.puzzles.match.replay import Replay


class Scene(NamedTuple):
    replay: Replay
    hand: Hand = Hand()
    hint: tuple[Cell, ...] = ()
