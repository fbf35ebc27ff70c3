"""What passes during play, and is never saved."""

from typing import NamedTuple

from shape_arcade.puzzles.grid.hand import Hand
from shape_arcade.rules.grid.hints.verdict import Verdict
from shape_arcade.rules.grid.state import State


class Scene(NamedTuple):
    hand: Hand
    verdict: Verdict | None = None  # on a lost run, once it is found
    step: int | None = None  # how many of its placements are shown, while stepping through them

    @property
    def score_ahead(self) -> int:
        """How far the lost run's score is ahead of the step on show."""
        if self.verdict is None or self.step is None:
            return 0
        return self.verdict.score - self.verdict.states[self.step].tally.score

    def on_show(self, state: State) -> tuple[State, Hand]:
        """The board and the hint that the player sees, which in a review are not the run's own."""
        if self.verdict is None or self.step is None:
            return state, self.hand
        advice = next(iter(self.verdict.places[self.step :]), None)
        shown = self.verdict.states[self.step]._replace(outcome=state.outcome)
        return shown, Hand(self.hand.cursor, advice=advice)
