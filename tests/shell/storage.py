"""One browser's storage, in memory, and ways to put things in it."""

import json
from pathlib import Path

from shape_arcade.games import LISTINGS
from shape_arcade.rules.run import Run
from shape_arcade.shell.records.kept_run import KeptRun
from shape_arcade.shell.records.pointer import Pointer, encode_pointer
from shape_arcade.shell.records.slot import as_slot
from shape_arcade.shell.storage.rows import Row, row_for
from shape_arcade.shell.storage.run_records import run_rows

SAVES = Path(__file__).parent.parent / "saves"


class Storage:
    def __init__(self, rows=(), format_1=()):
        self.rows = {row.key: row for row in rows}
        self.format_1 = dict(format_1)
        self.failure = None
        self.room = None  # in characters
        self.rows_read = 0

    def find(self, wanted):
        position = (lambda row: row.rank) if wanted.by_rank else (lambda row: row.key)
        rows = [
            row
            for row in self.rows.values()
            if position(row).startswith(wanted.prefix) and position(row) > wanted.after
        ]
        rows = sorted(rows, key=position)[: wanted.limit]
        self.rows_read += len(rows)
        return rows

    def change(self, changes):
        """All or nothing. As in a browser, removing needs no room."""
        rows = {key: row for key, row in {**self.rows, **changes}.items() if row}
        is_full = self.failure == "full" or (self.room is not None and size(rows) > self.room)
        if self.failure == "blocked" or (is_full and any(changes.values())):
            return self.failure or "full"
        self.rows = rows
        return None

    def copy(self):
        return Storage(self.rows.values(), self.format_1)

    def named(self, prefix):
        return [row for key, row in sorted(self.rows.items()) if key.startswith(prefix)]

    def record(self, name):
        (row,) = self.named(f"{name}@")
        return json.loads(row.text)

    def put(self, name, record):
        """In place of any that has the name. Text is stored as it is."""
        for row in self.named(f"{name}@"):
            del self.rows[row.key]
        row = Row(f"{name}@0", record) if isinstance(record, str) else row_for(name, "0", record)
        self.rows[row.key] = row
        return self

    def put_run(self, slot_name, state):
        pointer, *rows = rows_for_state(slot_name, state, f"{len(self.rows):016x}")
        self.rows.update({row.key: row for row in rows})
        return self.put(pointer.name, pointer.text)


def size(rows):
    return sum(len(row.text) for row in rows.values())


def rows_for_state(slot_name, state, run_id):
    """The slot's pointer, and a run that begins at this state."""
    slot = as_slot(slot_name, LISTINGS)
    rules = slot.listing.puzzle.rules
    run = Run(rules, slot.options, rules.encode(state)["seed"], state).without_history()
    kept = KeptRun(run_id, slot, run)
    pointer = row_for(f"slot/{slot_name}", "z" + run_id, encode_pointer(Pointer(kept.ref)))
    return [pointer, *run_rows(kept, "0", None)[0]]


def first_release(name, path="/"):
    """What the first release's page left in localStorage."""
    stored = json.loads((SAVES / name).read_bytes())
    return {f"shape-arcade:{path}:{key.rpartition(':')[2]}": text for key, text in stored.items()}
