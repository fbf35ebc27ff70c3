"""Merges a backup into storage. It only ever adds: all that is here stays, or is continued."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from shape_arcade.kit.language import _
from shape_arcade.shell.records.best import Best
from shape_arcade.shell.records.daily_results import MonthOfResults
from shape_arcade.shell.records.kept_run import KeptRun
from shape_arcade.shell.records.pointer import Pointer
from shape_arcade.shell.records.settings import Settings
from shape_arcade.shell.records.slot import listing_named
from shape_arcade.shell.records.statistics import Statistics
from shape_arcade.shell.storage.bundle import Bundle
from shape_arcade.shell.storage.documents import Document
from shape_arcade.shell.storage.reader import Reader
from shape_arcade.shell.storage.requests import Pause, StorageError, Task, Write
from shape_arcade.shell.storage.rows import Row, adding, removing, row_for
from shape_arcade.shell.storage.run_records import run_name, run_rows

_PER_SLICE = 100


class Merge:
    """New rows are written a slice at a time, and taken away again if any write fails. What they
    replace is removed only at the end, so a merge that is cut short loses nothing."""

    def __init__(self, bundle: Bundle, version: str) -> None:
        self.gains: Counter[str] = Counter()
        self.opened: set[str] = set()  # the slots that now point at a run from the backup
        self._bundle = bundle
        self._version = version
        self._gained_ids: set[str] = set()
        self._written: list[str] = []
        self._replaced: list[str] = []

    def run(self) -> Task[None]:
        """Raises StorageError."""
        runs, documents = self._bundle.runs, list(self._bundle.documents.values())
        total = len(runs) + len(documents)
        try:
            for start in range(0, len(runs), _PER_SLICE):
                yield from self._merge_runs(runs[start : start + _PER_SLICE])
                yield _progress(start, total)
            for start in range(0, len(documents), _PER_SLICE):
                yield from self._merge_documents(documents[start : start + _PER_SLICE])
                yield _progress(len(runs) + start, total)
        except StorageError:
            with suppress(StorageError):
                yield Write(removing(self._written), "try once")
            raise
        yield Write(removing(self._replaced))

    def _merge_runs(self, runs: Sequence[KeptRun]) -> Task[None]:
        reader = Reader(self._bundle.listings)
        yield from reader.fetch(*(run_name(kept.ref) for kept in runs))
        rows: list[Row] = []
        for theirs in runs:
            ours = [stored for stored, _is_whole in reader.runs(run_name(theirs.ref))]
            if any(each.kept.supersedes(theirs) for each in ours):
                continue
            continued = [each for each in ours if theirs.supersedes(each.kept)]
            self._replaced += (key for each in continued for key in each.keys)
            if theirs.run.has_move:
                had_moves = any(each.kept.run.has_move for each in continued)
                self.gains["continued" if had_moves else "runs"] += 1
                self._gained_ids.add(theirs.id)
            version = f"{self._version}-{len(self._written) + len(rows)}"
            rows += (row for row in run_rows(theirs, version, None)[0] if not reader.has(row))
        yield from self._write(rows)

    def _merge_documents(self, documents: Sequence[tuple[Document[object], object]]) -> Task[None]:
        reader = Reader(self._bundle.listings)
        yield from reader.fetch(*(f"{document.name}@" for document, _value in documents))
        rows = []
        for document, theirs in documents:
            ours = reader.value(document)
            if isinstance(ours, Pointer) and isinstance(theirs, Pointer):
                merged: object = self._pointer(ours, theirs)
            else:
                merged = document.merge(ours, theirs)
            if merged != ours:
                self.gains += self._gains_in(document.name, ours, merged)
                self._replaced += reader.stored[document.name].keys
                rows.append(row_for(document.name, self._version, document.encode(merged)))
        yield from self._write(rows)

    def _write(self, rows: Sequence[Row]) -> Task[None]:
        if rows:
            yield Write(adding(rows), "try once")
            self._written += (row.key for row in rows)

    def _pointer(self, ours: Pointer, theirs: Pointer) -> Pointer:
        """A run that is new here takes its slot, and Resume leads back to the one that had it."""
        if ours.current is None:
            return theirs
        left = [each for each in theirs.left if each.id in self._gained_ids]
        if theirs.current and theirs.current.id in self._gained_ids:
            self.opened.add(theirs.current.slot.name)
            return ours.opening(theirs.current, ours.current, *left)
        return ours.opening(ours.current, *ours.left, *left)

    def _gains_in(self, name: str, before: object, after: object) -> Counter[str]:
        match before, after:
            case Settings(), Settings():
                return Counter(settings=1)
            case Best() as old, Best() as new:
                return Counter(bests=(old.score != new.score) + (old.assisted != new.assisted))
            case Statistics(), Statistics():
                return Counter(statistics=1)
            case MonthOfResults(results, bests), MonthOfResults(more, better):
                days = {day for day in more if more[day] != results.get(day)}
                raised = {day for day in better if better[day] != bests.get(day)}
                return Counter(days=len(days), bests=len(raised - days))
        kind, _slash, game = name.partition("/")
        if kind == "profile" and (
            store := listing_named(game, self._bundle.listings).profile_store
        ):
            return Counter(awards=len(store.awards(after) - store.awards(before)))
        return Counter()


def _progress(done: int, total: int) -> Pause:
    return Pause(_("Importing: {percent}%.").format(percent=100 * done // total))
