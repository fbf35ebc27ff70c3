"""Reads rows into values. Nothing that cannot be read is destroyed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial, reduce
from typing import NamedTuple

from shape_arcade.kit.language import _
from shape_arcade.kit.listing import Listing
from shape_arcade.rules.records import Record, RecordError, as_record, as_whole, parse_json
from shape_arcade.shell.storage.documents import Document, Value
from shape_arcade.shell.storage.requests import Read, Task, Write
from shape_arcade.shell.storage.rows import FORMAT, Batch, Range, Row, adding, removing
from shape_arcade.shell.storage.run_records import StoredRun, decode_run, is_page, page_name


class Stored(NamedTuple):
    """A document as storage has it, and the versions that this stands for."""

    value: object
    keys: tuple[str, ...]


class Reader:
    """Serves one task. It notes what was read, and what the player must be told."""

    def __init__(self, listings: Sequence[Listing]) -> None:
        self.listings = listings
        self.stored: dict[str, Stored] = {}
        self._rows: dict[str, dict[str, Row]] = {}  # by name, and then by key
        self._problems: list[str] = []
        self._damaged: list[Row] = []

    def fetch(self, *wanted: str | Range) -> Task[Sequence[Batch]]:
        """Each is a range, or the prefix of one."""
        batches = yield Read([each if isinstance(each, Range) else Range(each) for each in wanted])
        for batch in batches:
            for row in batch.rows:
                self._rows.setdefault(row.name, {})[row.key] = row
        return batches

    def versions(self, name: str) -> list[Row]:
        return sorted(self._rows.get(name, {}).values())

    def has(self, row: Row) -> bool:
        return self._rows.get(row.name, {}).get(row.key) == row

    def value(self, document: Document[Value]) -> Value:
        """All of its versions that have been fetched, merged."""
        decoded = {
            row.key: self.decode(row, document.decode) for row in self.versions(document.name)
        }
        found = {key: each for key, each in decoded.items() if each is not None}
        value = reduce(document.merge, found.values()) if found else document.empty
        self.stored[document.name] = Stored(value, tuple(found))
        return value

    def runs(self, name: str) -> list[tuple[StoredRun, bool]]:
        """The runs with one ID, the last played first, and whether each one's log is whole.

        There is more than one only if it was played on in two places, and in two ways.
        """
        decoded = (self.decode(row, partial(self._run, row)) for row in self.versions(name))
        found = sorted(filter(None, decoded), key=lambda each: _progress(each[0]), reverse=True)
        distinct: list[tuple[StoredRun, bool]] = []
        for run, is_whole in found:
            for index, (further, flag) in enumerate(distinct):
                if further.kept.supersedes(run.kept):
                    distinct[index] = further._replace(keys=further.keys + run.keys), flag
                    break
            else:
                distinct.append((run, is_whole))
        return sorted(distinct, key=lambda each: -each[0].kept.played_at)

    def names(self, prefix: str) -> list[str]:
        """Of the documents and runs that have been fetched."""
        rows = (
            row for name in self._rows if name.startswith(prefix) for row in self.versions(name)
        )
        return list(dict.fromkeys(row.name for row in rows if not is_page(row)))

    def decode(self, row: Row, decode: Callable[[Record], Value]) -> Value | None:
        try:
            record = as_record(parse_json(row.text), "the record")
            if as_whole(record.get("format"), "format") <= FORMAT:
                return decode(record)
            self.tell(newer_save(row.name))
        except RecordError as error:
            self._damaged.append(row)
            self.tell(damaged_save(row.name, error))
        self._rows[row.name].pop(row.key, None)
        return None

    def tell(self, problem: str) -> None:
        self._problems.append(problem)

    def finish(self) -> Task[str]:
        """Sets damaged rows aside, and gives all that the player must be told."""
        if self._damaged:
            moved = [Row(f"damaged/{row.key}", row.text) for row in self._damaged]
            yield Write({**adding(moved), **removing(row.key for row in self._damaged)})
        return " ".join(list(dict.fromkeys(self._problems))[:3])

    def _run(self, row: Row, head: Record) -> tuple[StoredRun, bool]:
        names = tuple(str(head.get("pages")).split())
        pages = [self._page(page_name(row.name, each)) for each in names]
        kept, is_whole = decode_run(head, pages, self.listings)
        return StoredRun(kept, (row.key,), names if is_whole else ()), is_whole

    def _page(self, name: str) -> object:
        for row in self.versions(name):
            with suppress(RecordError):
                return parse_json(row.text)
        return None


def damaged_save(name: str, cause: RecordError) -> str:
    sentence = _("The save “{name}” is damaged ({cause}). It was set aside, and the rest is safe.")
    return sentence.format(name=name, cause=cause)


def newer_save(name: str) -> str:
    sentence = _("The save “{name}” comes from a newer release. It is kept as it is, unopened.")
    return sentence.format(name=name)


def damaged_log() -> str:
    return _(
        "This run’s earlier moves are damaged, so they cannot be undone. It plays on from here."
    )


def _progress(run: StoredRun) -> tuple[int, bool, bool, int, str]:
    """A run comes after any that it supersedes."""
    kept = run.kept
    return len(kept.run.moves), kept.run.has_move, kept.assisted, kept.played_at, run.keys[0]
