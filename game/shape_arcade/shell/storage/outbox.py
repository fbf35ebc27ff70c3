"""Holds each change until storage has taken it, so a write that fails is made up later."""

from collections.abc import Callable, Sequence
from functools import partial

from shape_arcade.shell.storage.rows import Batch, Changes, Database, Failure, Range, Row

_Done = Callable[[Failure | None], None]


class Outbox:
    def __init__(self, database: Database, on_trouble: _Done) -> None:
        """`on_trouble` hears when saving begins to fail, and None when all is made up."""
        self._database = database
        self._on_trouble = on_trouble
        self._unsaved: dict[str, Row | None] = {}
        self._under_way = 0
        self._failure: Failure | None = None

    def save(self, changes: Changes, done: _Done = lambda _: None) -> None:
        for key, row in changes.items():
            if row is None and self._unsaved.get(key) and not self._under_way:
                del self._unsaved[key]  # storage never had it
            else:
                self._unsaved[key] = row
        # With all that is unconfirmed, so that storage never has a change without those before it.
        batch = dict(self._unsaved)
        self._under_way += 1
        self._database.write(batch, partial(self._saved, batch, done))

    def retry(self) -> bool:
        """Whether there was anything to make up."""
        is_failing = self._failure is not None
        if is_failing and not self._under_way:
            self.save({})
        return is_failing

    def try_once(self, changes: Changes, done: _Done) -> None:
        """Apart from what is waiting, so that a removal works even when storage is full."""

        def tried(failure: Failure | None) -> None:
            if failure is None:
                for key in changes:
                    self._unsaved.pop(key, None)
                self.retry()
            done(failure)

        self._database.write(changes, tried)

    def erase(self, done: _Done) -> None:
        self._unsaved.clear()
        self._database.erase(done)

    def read(self, ranges: Sequence[Range], done: Callable[[Sequence[Batch]], None]) -> None:
        """As storage would answer if it had taken everything."""
        unsaved = dict(self._unsaved)

        def answer(found: Sequence[Sequence[Row]] | None) -> None:
            if found is None:
                self._report("blocked")
            stored = found or [()] * len(ranges)
            done([_overlaid(*each, unsaved) for each in zip(ranges, stored, strict=True)])

        self._database.read(ranges, answer)

    def _saved(self, batch: Changes, done: _Done, failure: Failure | None) -> None:
        self._under_way -= 1
        if failure is None:
            for key, row in batch.items():
                if self._unsaved.get(key) is row:
                    self._unsaved.pop(key, None)
        self._report(failure)
        done(failure)

    def _report(self, failure: Failure | None) -> None:
        if failure != self._failure:
            self._failure = failure
            self._on_trouble(failure)


def _overlaid(wanted: Range, stored: Sequence[Row], unsaved: Changes) -> Batch:
    is_cut = len(stored) == wanted.limit
    rest = wanted._replace(after=wanted.position_of(stored[-1])) if is_cut else None
    rows = [row for row in stored if row.key not in unsaved]
    waiting = (row for row in unsaved.values() if row and wanted.holds(row))
    rows += (row for row in waiting if not (rest and rest.holds(row)))
    return Batch(sorted(rows, key=wanted.position_of), rest)
