"""A slot is a game and its options. Each has its own run, displaced run and best."""

from collections.abc import Callable
from types import MappingProxyType
from typing import Any, NamedTuple

from shape_arcade.kit.modes import DAILY, Context, Options
from shape_arcade.kit.puzzle import AnyPuzzle, Listing, Seed, Standing
from shape_arcade.shell.records.daily_results import Results, month_key
from shape_arcade.shell.records.days import Day, month_of, seed_of
from shape_arcade.shell.records.kept_run import Run
from shape_arcade.shell.records.statistics import History

NO_RUN = Run(None)
_NO_RESULTS: Results = MappingProxyType({})


class Best(NamedTuple):
    score: int = 0
    assisted: int = 0

    def merged(self, other: "Best") -> "Best":
        return Best(*map(max, self, other))


class Stored(NamedTuple):
    """A slot's parts, as they were last read or written."""

    run: Run = NO_RUN
    displaced: Run | None = None
    best: Best = Best()
    profile: Any = None
    history: History = History()
    month: Results = _NO_RESULTS


class Slot(NamedTuple):
    listing: Listing
    puzzle: AnyPuzzle
    options: Options
    run: Run = NO_RUN
    displaced: Run | None = None
    best: Best = Best()
    # These two are the game's, shared by all its slots.
    profile: Any = None
    history: History = History()
    month: Results = _NO_RESULTS  # of a daily slot's month
    stored: Stored = Stored()

    @property
    def day(self) -> Day:
        """Empty unless it is a daily puzzle."""
        return self.options.get(DAILY, "")

    @property
    def ordinary_options(self) -> Options:
        return {name: value for name, value in self.options.items() if name != DAILY}

    @property
    def name(self) -> str:
        return "/".join((self.listing.name, *self.options.values()))

    @property
    def own_keys(self) -> list[str]:
        return [f"{kind}/{self.name}" for kind in ("run", "displaced", "best")]

    @property
    def keys(self) -> list[str]:
        kinds = ("history", "profile") if self.puzzle.keeper else ("history",)
        month = [month_key(self.listing.name, month_of(self.day))] if self.day else []
        return self.own_keys + [f"{kind}/{self.listing.name}" for kind in kinds] + month

    @property
    def state(self) -> Any:
        return self.run.state

    @property
    def standing(self) -> Standing:
        return self.puzzle.standing(self.run.state)

    @property
    def context(self) -> Context:
        return Context(self.options, self.run.assisted, self.run.played_ms, self.profile)

    @property
    def implied_best(self) -> Best:
        """A day's result is a best too, so a best that is no more need not be stored."""
        return Best(self.month[self.day].score if self.day in self.month else 0)

    @property
    def best_to_beat(self) -> int:
        return self.best.assisted if self.run.assisted else self.best.score

    @property
    def may_become_assisted(self) -> bool:
        return not self.run.assisted and self.puzzle.modes.may_be_assisted(self.options)

    @property
    def can_undo(self) -> bool:
        return bool(self.run.past) and self.standing.status != "paused"

    @property
    def can_redo(self) -> bool:
        return bool(self.run.future) and self.standing.status != "paused"

    @property
    def is_under_way(self) -> bool:
        return self.run is not NO_RUN and self.standing.moves > 0 and not self.standing.is_over

    def continuing(self, run: Run) -> "Slot":
        """The same run, further on."""
        slot = self._replace(run=run)
        score = slot.standing.score
        if score <= slot.best_to_beat:
            return slot
        best = (
            self.best._replace(assisted=score) if run.assisted else self.best._replace(score=score)
        )
        return slot._replace(best=best)

    def beginning(self, state: object) -> "Slot":
        """A new run, which displaces the present one if that is worth coming back to."""
        displaced = self.run if self._is_worth_keeping() else self.displaced
        return self._replace(run=Run(state), displaced=displaced)

    def emptied(self) -> "Slot":
        """The same slot, before anything is read into it."""
        return Slot(self.listing, self.puzzle, self.options)

    def on_day(self, day: Day) -> "Slot":
        """This game's daily slot, before anything is read into it."""
        return Slot(self.listing, self.puzzle, daily_options(self.puzzle, day))

    def with_run(self, fresh_seed: Callable[[], int]) -> "Slot":
        """This slot, with a first deal if it has no run."""
        if self.run is not NO_RUN:
            return self
        has_default = self.puzzle.modes.has_default_deal(self.options)
        seed: Seed = seed_of(self.day) if self.day else "default" if has_default else fresh_seed()
        return self.beginning(self.puzzle.deal(self.options, seed))

    def resuming(self) -> "Slot":
        if self.displaced is None:
            return self
        displaced = self.run if self._is_worth_keeping() else None
        return self._replace(run=self.displaced, displaced=displaced)

    def _is_worth_keeping(self) -> bool:
        return self.is_under_way and self.puzzle.modes.keeps_displaced(self.options)


def daily_options(puzzle: AnyPuzzle, day: Day) -> Options:
    return {**(puzzle.daily.options if puzzle.daily else {}), DAILY: day}
