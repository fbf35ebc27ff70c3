"""What the rules do not know: the cascade on show, the hand, a hint and the pause."""

from typing import NamedTuple

from shape_arcade.puzzles.match.controls import Hand
from shape_arcade.puzzles.match.playback import Playback
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.advice import Advice


class Scene(NamedTuple):
    playback: Playback
    hand: Hand = Hand()
    hints: tuple[Advice, ...] = ()  # for this position, the best first
    hint_index: int = 0
    is_paused: bool = False

    @property
    def hint(self) -> tuple[Cell, ...]:
        return self.hints[self.hint_index].pair if self.hints else ()
