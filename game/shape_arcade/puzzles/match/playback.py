"""The board as it is shown, which catches up with the state one event at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import Board, cells_of
from shape_arcade.rules.match.events import Completed, Event, Swapped, Wave, board_after
from shape_arcade.rules.match.journey.quest import Quest


class Playback(NamedTuple):
    shown: Board
    playing: tuple[Event, ...] = ()  # already in `shown`, but still in motion
    waiting: tuple[Event, ...] = ()

    @property
    def points_to_come(self) -> int:
        return sum(event.points for event in self.waiting if isinstance(event, Wave | Completed))

    @property
    def quest(self) -> Quest | None:
        """As it stands on the board that is shown. None once no wave is waiting."""
        return next((event.quest for event in self.waiting if isinstance(event, Wave)), None)

    @property
    def unsettled(self) -> frozenset[Cell]:
        """The cells that are moving, or are still to change."""
        cells: set[Cell] = set()
        for event in self.playing + self.waiting:
            match event:
                case Swapped(pair):
                    cells.update(pair)
                case Wave(removed=removed, falls=falls, cracked=cracked):
                    cells.update(removed, cracked, (fall.cell for fall in falls))
                case _:
                    cells.update(cells_of(self.shown))
        return frozenset(cells)

    def joining(self, events: Sequence[Event]) -> "Playback":
        """Take on a move. Its swap touches no unsettled cell, so it need not wait its turn."""
        swap, *rest = events
        return Playback(
            board_after(self.shown, swap), (*self.playing, swap), (*self.waiting, *rest)
        )

    def advanced(self) -> "Playback":
        if not self.waiting:
            return Playback(self.shown)
        return Playback(
            board_after(self.shown, self.waiting[0]), self.waiting[:1], self.waiting[1:]
        )
