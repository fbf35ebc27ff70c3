"""Copies what the first release left in localStorage, under any path, into the database.

The originals stay, as a tab or a copy of that release may still be using them. A note of what was
copied is written in the same transaction, so a migration that fails is simply made again, and
whatever the old release stores later is copied at the next start.
"""

import json
from collections import defaultdict
from collections.abc import Mapping

from shape_arcade.rules.records import RecordError, as_record, as_whole, parse_json, require
from shape_arcade.shell.storage import format_1
from shape_arcade.shell.storage.bundle import Bundle
from shape_arcade.shell.storage.documents import Document
from shape_arcade.shell.storage.reader import Reader, damaged_save, newer_save
from shape_arcade.shell.storage.requests import Pause, Task, Write
from shape_arcade.shell.storage.rows import Row, adding, checksum, removing, row_for
from shape_arcade.shell.storage.run_records import run_name, run_rows

_RECORDS_PER_SLICE = 50

# For each old key, the version that its rows were given. That ends in its text's checksum.
_COPIED = Document[Mapping[str, object]](
    "migrated-keys",
    {},
    lambda record: as_record(record.get("keys"), "keys"),
    lambda keys: {"keys": keys},
)


def migrate(reader: Reader, text: str, note: Row) -> Task[None]:
    """`note` says that this very text has been copied."""
    yield from reader.fetch("migrated")
    copied = dict(reader.value(_COPIED))
    copies: dict[str, dict[str, str]] = defaultdict(dict)
    for full_key, value in json.loads(text).items():
        prefix, _, key = full_key.rpartition(":")
        copies[prefix][key] = value
    outdated = (row.key for name in (note.name, _COPIED.name) for row in reader.versions(name))
    changes = removing(outdated)
    for prefix, texts in copies.items():
        changes |= yield from _copy(reader, prefix, texts, copied)
    keys = row_for(_COPIED.name, checksum(text), _COPIED.encode(copied))
    yield Write({**changes, **adding((note, keys))})


def _copy(
    reader: Reader, prefix: str, texts: dict[str, str], copied: dict[str, object]
) -> Task[dict[str, Row | None]]:
    # Versions begin with the time, so that of two copies' settings the later wins.
    stamp = texts.pop("stamp", "")
    moment = f"{int(stamp) if stamp.isdecimal() and len(stamp) < 15 else 0:012x}-{checksum(prefix)}"
    earlier = {key: str(copied.get(f"{prefix}:{key}")) for key in texts}
    changed = [key for key, text in texts.items() if not earlier[key].endswith(checksum(text))]
    records = _parsed(reader, texts, set(changed))
    bundle, changes = Bundle(reader.listings), removing(())
    for index, key in enumerate(changed, start=1):
        copied[f"{prefix}:{key}"] = version = f"{moment}-{checksum(texts[key])}"
        try:
            if key in records:
                format_1.add_record(bundle, key, records)
        except RecordError as error:
            reader.tell(damaged_save(key, error))
        while bundle.runs:
            kept = bundle.runs.pop()
            # An earlier copy of this run gives way, unless it has been played on here.
            changes |= removing([f"{run_name(kept.ref)}@{earlier[key]}"])
            changes |= adding(run_rows(kept, version, None)[0])
        if index % _RECORDS_PER_SLICE == 0:
            yield Pause()
    version = f"{moment}-{checksum(''.join(texts[key] for key in changed))}"
    values = bundle.documents.values()
    return changes | adding(
        row_for(each.name, version, each.encode(value)) for each, value in values
    )


def _parsed(reader: Reader, texts: Mapping[str, str], changed: set[str]) -> dict[str, object]:
    records: dict[str, object] = {}
    for key in (key for key in texts if not key.startswith("damaged/")):
        try:
            record = as_record(parse_json(texts[key]), "the record")
            version = as_whole(record.get("format"), "format")
            require(version > 0, "format is 0")
            if version == 1:
                records[key] = record
            elif key in changed:
                reader.tell(newer_save(key))
        except RecordError as error:
            if key in changed:
                reader.tell(damaged_save(key, error))
    return records
