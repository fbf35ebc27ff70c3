"""What has to be written, for storage to hold what is on screen."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from shape_arcade.kit.listing import Listing
from shape_arcade.shell.records.days import month_of
from shape_arcade.shell.records.kept_run import KeptRun
from shape_arcade.shell.storage import documents
from shape_arcade.shell.storage.documents import DEVICE, PLACES, Document, Value
from shape_arcade.shell.storage.loading import Player, Records
from shape_arcade.shell.storage.reader import Stored
from shape_arcade.shell.storage.rows import Changes, Row, adding, removing, row_for
from shape_arcade.shell.storage.run_records import StoredRun, run_rows


class Saved(NamedTuple):
    """What storage holds, as far as this tab has read or written it."""

    run: StoredRun
    documents: Mapping[str, Stored]


def autosave(
    saved: Saved,
    kept: KeptRun,
    records: Records,
    player: Player,
    listings: Sequence[Listing],
    version: str,
) -> tuple[Saved, Changes]:
    changes: dict[str, Row | None] = {}
    stored = dict(saved.documents)

    def save(document: Document[Value], value: Value) -> None:
        known = stored[document.name]
        if value is not known.value and value != known.value:
            row = row_for(document.name, version, document.encode(value))
            changes.update({**removing(known.keys), row.key: row})
            stored[document.name] = Stored(value, (row.key,))

    slot, listing = kept.slot, kept.slot.listing
    save(documents.settings(listings), player.settings)
    save(PLACES, player.places)
    save(DEVICE, player.device)
    save(documents.pointer(slot), records.pointer)
    save(documents.statistics(listing), records.statistics)
    if slot.day:
        save(documents.month(listing, month_of(slot.day)), records.month)
        save(documents.daily_summary(listing), player.dailies[listing.name])
    else:
        save(documents.best(slot), records.best)
    if profile := documents.profile(listing):
        save(profile, records.profile)
    run, run_changes = _save_run(kept, saved.run, version)
    is_as_it_was = run is saved.run and not changes
    return saved if is_as_it_was else Saved(run, stored), {**changes, **run_changes}


def _save_run(kept: KeptRun, known: StoredRun, version: str) -> tuple[StoredRun, Changes]:
    if kept is known.kept:
        return known, {}
    is_same_run = kept.id == known.kept.id
    outdated = removing(known.keys if is_same_run or not _outlasts(known.kept, kept) else ())
    if kept.is_untouched:
        return StoredRun(kept), outdated
    rows, stored = run_rows(kept, version, known if is_same_run else None)
    return stored, {**outdated, **adding(rows)}


def _outlasts(left: KeptRun, dealt: KeptRun) -> bool:
    """A run with a move stays. But Restart ends one that is not listed, as nothing leads to it."""
    return left.run.has_move and (left.slot.is_listed or left.run.seed != dealt.run.seed)
