"""A race: when it is decided, and by which scores."""

from typing import NamedTuple

from shape_arcade.rules.timeline import pace_of
from shape_arcade.shell.records.kept_run import GameRun
from shape_arcade.shell.records.shared_run import GameTimeline, SharedRun


class Race(NamedTuple):
    rival: SharedRun
    # The player's own run, played through when a result or a chart needs it.
    traced: GameRun | None = None
    own: GameTimeline | None = None

    @property
    def finish_line(self) -> int | None:
        """A rival who stopped before the end is raced only that far."""
        return None if self.rival.is_finished else self.rival.timeline.paces[-1]

    def rivals_score(self, run: GameRun) -> int:
        return self.rival.timeline.score_at_pace(pace_of(run.rules, run.state))

    def is_at_line(self, run: GameRun) -> bool:
        return pace_of(run.rules, run.state) == self.finish_line

    def is_decided(self, run: GameRun) -> bool:
        line = self.finish_line
        return run.standing.is_over or (line is not None and pace_of(run.rules, run.state) >= line)

    def is_past_line(self, run: GameRun) -> bool:
        return self.finish_line is not None and pace_of(run.rules, run.state) > self.finish_line

    def score_that_counts(self, own: GameTimeline) -> int:
        line = self.finish_line
        return own.scores[-1] if line is None else own.score_at_pace(line)
