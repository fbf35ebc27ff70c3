"""Finds the run that is wanted, and reads all that its screen shows."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from shape_arcade.kit.listing import Listing
from shape_arcade.rules.interface import Seed
from shape_arcade.shell.records.best import Best
from shape_arcade.shell.records.daily_results import MonthOfResults
from shape_arcade.shell.records.daily_summary import DailySummary
from shape_arcade.shell.records.days import month_of
from shape_arcade.shell.records.kept_run import KeptRun, RunRef, dealt
from shape_arcade.shell.records.places import Places
from shape_arcade.shell.records.pointer import Pointer
from shape_arcade.shell.records.settings import Settings
from shape_arcade.shell.records.slot import Slot
from shape_arcade.shell.records.statistics import Statistics
from shape_arcade.shell.storage import documents
from shape_arcade.shell.storage.documents import DEVICE, PLACES
from shape_arcade.shell.storage.reader import Reader, damaged_log
from shape_arcade.shell.storage.requests import Task, Write
from shape_arcade.shell.storage.rows import Range, adding, removing
from shape_arcade.shell.storage.run_records import (
    StoredRun,
    deal_prefix,
    moment_of,
    run_name,
    run_rows,
)


class Player(NamedTuple):
    """What is the same in every game."""

    settings: Settings
    places: Places
    device: str
    dailies: Mapping[str, DailySummary]  # by game
    clock: int  # the highest `played_at` so far


class Records(NamedTuple):
    """Those of one slot, and of its game."""

    pointer: Pointer
    best: Best  # unused in a daily slot, whose month has it
    month: MonthOfResults  # unused in an ordinary slot
    statistics: Statistics
    profile: object


class Wanted(NamedTuple):
    """As much as is known of a run. The rest is filled in from what is stored."""

    slot: Slot
    seed: Seed | None = None
    id: str = ""
    key: str = ""  # tells apart two runs that have one ID
    # The run, if it is on screen. Should it be gone, no other run of its deal takes its place.
    shown: KeptRun | None = None
    rival: str = ""  # the code of the run that it must be a race against


class Loaded(NamedTuple):
    records: Records
    run: StoredRun  # with no keys if it is untouched
    replaced: KeptRun | None  # the one that the slot pointed at, if that is another
    resumable: KeptRun | None
    has_twin: bool  # another run has the same ID
    is_new: bool  # it was dealt just now


def load_player(reader: Reader) -> Task[Player]:
    latest = Range("", limit=1, by_rank=True)
    (last, *_) = yield from reader.fetch(latest, "settings@", "places@", "device@", "dailies/")
    with_daily = (each for each in reader.listings if each.daily)
    return Player(
        reader.value(documents.settings(reader.listings)),
        reader.value(PLACES),
        reader.value(DEVICE),
        {each.name: reader.value(documents.daily_summary(each)) for each in with_daily},
        moment_of(last.rows[0].rank) if last.rows else 0,
    )


def load_slot(
    reader: Reader, wanted: Wanted, new_ref: Callable[[Slot, Seed | None], RunRef]
) -> Task[Loaded]:
    slot = wanted.slot
    records = yield from _load_records(reader, slot)
    current, left = records.pointer
    seed = wanted.seed if wanted.seed is not None else current.seed if current else slot.first_seed
    ref = new_ref(slot, seed)
    pointed_at = (run_name(each) for each in (current, *left) if each)
    yield from reader.fetch(deal_prefix(slot, ref.seed), *pointed_at)

    run, has_twin = yield from _load_run(reader, wanted, ref, current)
    replaced = _last_played(reader, current) if current and current.id != run.kept.id else None
    others = (_last_played(reader, each) for each in left if each.id != run.kept.id)
    resumable = next((each for each in others if each and each.is_resumable), None)
    return Loaded(records, run, replaced, resumable, has_twin, run.kept.id == ref.id)


def load_profile(reader: Reader, listing: Listing) -> object:
    document = documents.profile(listing)
    return document and reader.value(document)


def _load_records(reader: Reader, slot: Slot) -> Task[Records]:
    listing = slot.listing
    pointer, statistics = documents.pointer(slot), documents.statistics(listing)
    best, month = documents.best(slot), documents.month(listing, month_of(slot.day))
    scores = month.name if slot.day else best.name
    names = pointer.name, scores, statistics.name, documents.profile_name(listing)
    yield from reader.fetch(*(f"{name}@" for name in names))
    return Records(
        reader.value(pointer),
        reader.value(best),
        reader.value(month),
        reader.value(statistics),
        load_profile(reader, listing),
    )


def _load_run(
    reader: Reader, wanted: Wanted, new: RunRef, current: RunRef | None
) -> Task[tuple[StoredRun, bool]]:
    """The run that was named; else the slot's own, if it is of this deal; else the last played."""
    found = reader.runs(run_name(new._replace(id=wanted.id))) if wanted.id else []
    if not found and current and current.seed == new.seed and _suits(reader, current, wanted):
        found, new = reader.runs(run_name(current)), current
    elif not found and wanted.shown:
        new = new._replace(id=wanted.id)
    elif not found:
        names = reader.names(deal_prefix(new.slot, new.seed))
        played = (
            runs
            for runs in map(reader.runs, names)
            if runs and runs[0][0].kept.run.has_move and wanted.rival in ("", runs[0][0].kept.rival)
        )
        found = max(played, key=lambda runs: runs[0][0].kept.played_at, default=[])
    if not found:
        return StoredRun(dealt(new)), False
    run, is_whole = next((each for each in found if wanted.key in each[0].keys), found[0])
    if not is_whole:
        # This tab still has the moves that it saved, as when another has just deleted the pages.
        remembered = wanted.shown if wanted.key == run.keys[0] else None
        if not remembered:
            reader.tell(damaged_log())
        damaged, version = run.keys, f"{run.keys[0].partition('@')[2]}-mended"
        rows, run = run_rows(remembered or run.kept, version, None)
        yield Write({**removing(damaged), **adding(rows)})
    return run, len(found) > 1


def _suits(reader: Reader, current: RunRef, wanted: Wanted) -> bool:
    """A link to a race wants that race. A link to a bare deal wants none that has yet to begin."""
    kept = _last_played(reader, current)
    if wanted.rival:
        return kept is not None and kept.rival == wanted.rival
    return not (kept and kept.rival and not kept.run.has_move and wanted.seed is not None)


def _last_played(reader: Reader, ref: RunRef) -> KeptRun | None:
    return next((run.kept for run, _ in reader.runs(run_name(ref))), None)
