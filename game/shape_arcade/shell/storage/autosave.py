"""Finding, reading and writing the records that make up a slot."""

from collections.abc import Iterable
from functools import partial

from shape_arcade.kit.puzzle import Listing
from shape_arcade.rules.records import Record, as_whole
from shape_arcade.shell.records.daily_results import load_month, save_month, stored_months
from shape_arcade.shell.records.days import Day, is_day, month_of
from shape_arcade.shell.records.kept_run import Run, decode_run, encode_run
from shape_arcade.shell.records.slot import NO_RUN, Best, Slot, Stored
from shape_arcade.shell.records.statistics import History, decode_history, encode_history
from shape_arcade.shell.storage.rows import Saves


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
