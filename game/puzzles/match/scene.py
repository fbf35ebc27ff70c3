"""What passes during play, and is never saved."""

from typing import NamedTuple

from game.core.cells import Cell
from game.puzzles.match.advice import Advice
from game.puzzles.match.controls import Hand
from game.puzzles.match.replay import Replay


class Scene(NamedTuple):
    replay: Replay
    hand: Hand = Hand()
    hints: tuple[Advice, ...] = ()  # for this position, the best first
    hint_index: int = 0

    @property
    def hint(self) -> tuple[Cell, ...]:
        return self.hints[self.hint_index].pair if self.hints else ()
