"""One readable file with all that a player has, and merging such a file back in."""

import json
from collections import Counter
from collections.abc import Sequence

# Named so that the build keeps them: editors save files in these.
from encodings import utf_8_sig, utf_16, utf_16_be, utf_16_le  # noqa: F401

from shape_arcade.kit.puzzle import Listing
from shape_arcade.rules.records import Record, RecordError, as_record, as_whole, parse_json, require
from shape_arcade.shell import words
from shape_arcade.shell.records import daily_results as results
from shape_arcade.shell.records.kept_run import Run
from shape_arcade.shell.records.settings import load_settings
from shape_arcade.shell.records.slot import NO_RUN, Best, Slot, Stored
from shape_arcade.shell.storage.autosave import load_slot, save_slot, stored_dailies, stored_slots
from shape_arcade.shell.storage.rows import FORMAT, Saves, StorageError, StoredText

LARGEST_FILE = 5_000_000

_APP = "shape-arcade"


class BackupError(ValueError):
    """The message is the cause, in words for the player."""


def export(saves: Saves, listings: Sequence[Listing]) -> str:
    """By way of the same readers as an import, so that a damaged save cannot spoil the file."""
    copy = StoredText()
    writer = Saves(copy)
    for slot in _stored_slots(saves, listings):
        save_slot(writer, slot._replace(stored=Stored(best=slot.implied_best)))
    writer.save("settings", load_settings(saves)._asdict())
    records = {key: json.loads(copy[key]) for key in sorted(copy)}
    return json.dumps({"app": _APP, "format": FORMAT, "records": records}, indent=1) + "\n"


def merge_in(content: bytes, saves: Saves, listings: Sequence[Listing]) -> Counter[str]:
    """All of the file is taken, or none of it. Returns how many of each thing it added."""
    texts = StoredText({key: json.dumps(each) for key, each in _records(content).items()})
    file = Saves(texts, is_strict=True)
    try:
        theirs = _stored_slots(file, listings)
        settings = load_settings(file) if "settings" in texts else None
    except RecordError as error:
        raise BackupError(words.DAMAGED_BACKUP.format(cause=error)) from None
    if unknown := texts.keys() - {"settings", *(key for slot in theirs for key in slot.keys)}:
        raise BackupError(words.UNKNOWN_IN_BACKUP.format(key=min(unknown)[:40]))

    added: Counter[str] = Counter()
    try:
        with saves.all_or_nothing():
            for their in theirs:
                ours = load_slot(saves, their.emptied())
                _keep_both_scores(saves, ours, their)
                merged = _merged(ours, their)
                added.update(_gains(ours, merged))
                save_slot(saves, merged)
            if settings and settings != load_settings(saves):
                added["settings"] = 1
                saves.save("settings", settings._asdict())
    except StorageError as error:
        raise BackupError(f"{error}.") from None
    return added


def _records(content: bytes) -> Record:
    if len(content) > LARGEST_FILE:
        raise BackupError(words.BACKUP_TOO_LARGE)
    try:
        encoding = json.detect_encoding(content)
        require(not encoding.startswith("utf-32"), words.NOT_TEXT)
        text = content.decode(encoding)
        if not text.strip():
            raise BackupError(words.EMPTY_BACKUP)
        backup = parse_json(text)
        if not (isinstance(backup, dict) and backup.get("app") == _APP):
            raise BackupError(words.FOREIGN_BACKUP)
        if as_whole(backup.get("format"), "format") > FORMAT:
            raise BackupError(words.NEWER_BACKUP)
        return as_record(backup.get("records"), "records")
    except UnicodeDecodeError:
        raise BackupError(f"{words.NOT_TEXT}.") from None
    except RecordError as error:
        raise BackupError(f"{error}.") from None


def _stored_slots(saves: Saves, listings: Sequence[Listing]) -> list[Slot]:
    finders = (stored_slots, stored_dailies)
    return [slot for listing in listings for find in finders for slot in find(saves, listing)]


def _merged(ours: Slot, theirs: Slot) -> Slot:
    slot = ours
    kept = [run.without_history() for run in (ours.run, ours.displaced) if run]
    # A deal that nobody has touched is not worth displacing a run for.
    if theirs.run not in (NO_RUN, *kept) and (
        _has_moves(theirs, theirs.run) or not _has_moves(ours, ours.run)
    ):
        slot = ours.beginning(None)._replace(run=theirs.run)
    if slot.displaced is None and theirs.displaced not in (None, *kept):
        slot = slot._replace(displaced=theirs.displaced)
    keeper = ours.puzzle.keeper
    return slot._replace(
        best=ours.best.merged(theirs.best),
        profile=keeper and keeper.merge(ours.profile, theirs.profile),
        history=ours.history.merged(theirs.history),
        month=results.merged(ours.month, theirs.month),
    )


def _keep_both_scores(saves: Saves, ours: Slot, theirs: Slot) -> None:
    """Of two results for one day the earlier stays, so the higher must be stored as its best."""
    for day in ours.month.keys() & theirs.month.keys():
        if ours.month[day].score != theirs.month[day].score:
            slot = load_slot(saves, ours.on_day(day))
            best = slot.best.merged(Best(theirs.month[day].score))
            save_slot(saves, slot._replace(best=best, stored=slot.stored._replace(best=Best())))


def _has_moves(slot: Slot, run: Run) -> bool:
    return run is not NO_RUN and slot.puzzle.standing(run.state).moves > 0


def _gains(before: Slot, after: Slot) -> Counter[str]:
    known = (before.run, before.displaced)
    gains = Counter(
        runs=sum(run not in known for run in (after.run, after.displaced) if run),
        bests=sum(old != new for old, new in zip(before.best, after.best, strict=True)),
        results=len(set(after.history.recent) - set(before.history.recent)),
        days=sum(result != before.month.get(day) for day, result in after.month.items()),
        statistics=int(after.history[:2] != before.history[:2]),
    )
    if keeper := before.puzzle.keeper:
        gains["awards"] = len(keeper.awards(after.profile) - keeper.awards(before.profile))
    return +gains
