"""A slot is a game and its options. Each has its own run, displaced run and best."""

from collections.abc import Callable, Iterable
from functools import partial
from types import MappingProxyType
from typing import Any, NamedTuple

from game.core.modes import DAILY, Context, Options
from game.core.puzzle import AnyPuzzle, Listing, Seed, Standing
from game.core.records import Record, as_whole
from game.shell.days import Day, is_day, month_of, seed_of
from game.shell.history import History, decode_history, encode_history
from game.shell.results import Results, load_month, month_key, save_month, stored_months
from game.shell.run import Run, decode_run, encode_run
from game.shell.saves import Saves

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


def stored_slots(saves: Saves, listing: Listing) -> list[Slot]:
    """A game's default slot, which carries its profile and history, and all others played."""
    puzzle, keys = listing.load(), saves.names()
    default, *others = (Slot(listing, puzzle, options) for options in puzzle.modes.slots())
    played = (slot for slot in others if keys.intersection(slot.own_keys))
    return [load_slot(saves, slot) for slot in (default, *played)]


def stored_days(saves: Saves, listing: Listing) -> list[Day]:
    """Those with a run or a best of their own, the earliest first."""
    keys = (key.split("/") for key in saves.names() if not key.startswith("damaged/"))
    return sorted({key[-1] for key in keys if key[1:2] == [listing.name] and is_day(key[-1])})


def stored_dailies(saves: Saves, listing: Listing) -> list[Slot]:
    """Those days' slots, and one for each month of results."""
    firsts = (f"{month}-01" for month in stored_months(saves, listing.name))
    game = Slot(listing, listing.load(), {})
    days = sorted({*stored_days(saves, listing), *firsts}) if listing.has_daily else ()
    return [load_slot(saves, game.on_day(day)) for day in days]


def themes_won(saves: Saves, listings: Iterable[Listing]) -> frozenset[str]:
    """Only a game with a stored profile need be imported to tell."""
    won: set[str] = set()
    for listing in listings:
        key = f"profile/{listing.name}"
        keeper = listing.load().keeper if listing.prizes and key in saves.names() else None
        if keeper and (profile := saves.load(key, keeper.decode)):
            won |= keeper.themes(profile)
    return frozenset(won)


def load_slot(saves: Saves, known: Slot) -> Slot:
    """Read a slot from storage. A run that is as `known` has it keeps its undo history."""
    decode = partial(decode_run, puzzle=known.puzzle, options=known.options)
    run = saves.load(f"run/{known.name}", decode)
    displaced = saves.load(f"displaced/{known.name}", decode)
    slot = known._replace(
        run=_with_history(run, known.run) or NO_RUN,
        displaced=_with_history(displaced, known.displaced),
        best=saves.load(f"best/{known.name}", _decode_best) or Best(),
        history=saves.load(f"history/{known.listing.name}", decode_history) or History(),
    )
    if keeper := slot.puzzle.keeper:
        profile = saves.load(f"profile/{slot.listing.name}", keeper.decode)
        slot = slot._replace(profile=keeper.empty if profile is None else profile)
    if slot.day:
        slot = slot._replace(month=load_month(saves, slot.listing.name, month_of(slot.day)))
        slot = slot._replace(best=slot.best.merged(slot.implied_best))
    return _in_step_with_storage(slot)


def save_slot(saves: Saves, slot: Slot) -> Slot:
    """Write the parts that differ from what storage holds."""
    saved = slot.stored
    # A run is written to its new place before its old place is written over.
    if slot.displaced and slot.displaced is not saved.displaced:
        saves.save(f"displaced/{slot.name}", encode_run(slot.displaced, slot.puzzle))
    if slot.run is not saved.run:
        saves.save(f"run/{slot.name}", encode_run(slot.run, slot.puzzle))
    if saved.displaced and not slot.displaced:
        saves.save(f"displaced/{slot.name}", None)
    if slot.best != saved.best:
        saves.save(f"best/{slot.name}", slot.best._asdict())
    if slot.month != saved.month:
        save_month(saves, slot.listing.name, month_of(slot.day), slot.month)
    if slot.history != saved.history:
        saves.save(f"history/{slot.listing.name}", encode_history(slot.history))
    if slot.puzzle.keeper and slot.profile != saved.profile:
        saves.save(f"profile/{slot.listing.name}", slot.puzzle.keeper.encode(slot.profile))
    return _in_step_with_storage(slot)


def _in_step_with_storage(slot: Slot) -> Slot:
    return slot._replace(
        stored=Stored(slot.run, slot.displaced, slot.best, slot.profile, slot.history, slot.month)
    )


def _with_history(loaded: Run | None, known: Run | None) -> Run | None:
    return known if known and loaded == known.without_history() else loaded


def _decode_best(record: Record) -> Best:
    return Best(
        as_whole(record.get("score"), "score"), as_whole(record.get("assisted", 0), "assisted")
    )
