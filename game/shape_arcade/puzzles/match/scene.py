"""What passes during play, and is never saved."""

from typing import NamedTuple

from shape_arcade.puzzles.match.controls import Hand
from shape_arcade.puzzles.match.playback import Replay
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.hints import Advice


class Scene(NamedTuple):
    replay: Replay
    hand: Hand = Hand()
    hints: tuple[Advice, ...] = ()  # for this position, the best first
    hint_index: int = 0

    @property
    def hint(self) -> tuple[Cell, ...]:
        return self.hints[self.hint_index].pair if self.hints else ()
