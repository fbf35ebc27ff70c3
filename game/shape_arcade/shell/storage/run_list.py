"""Listing the kept runs, and deleting one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from shape_arcade.shell.storage.reader import Reader
from shape_arcade.shell.storage.requests import Read, StorageError, Task, Write
from shape_arcade.shell.storage.rows import Range, removing
from shape_arcade.shell.storage.run_records import RunSummary, decode_summary, is_page, run_name


class RunList(NamedTuple):
    runs: tuple[RunSummary, ...] = ()  # the last played first
    has_more: bool = False


def list_runs(reader: Reader, count: int, is_shown: Callable[[RunSummary], bool]) -> Task[RunList]:
    runs: list[RunSummary] = []
    wanted: Range | None = Range("", limit=count + 1, by_rank=True)
    while wanted and len(runs) <= count:
        ((rows, wanted),) = yield from reader.fetch(wanted)
        for row in rows:
            run = reader.decode(row, partial(decode_summary, row.key, listings=reader.listings))
            runs += [run] if run and is_shown(run) else []
    return RunList(tuple(runs[:count]), len(runs) > count)


def delete_run(run: RunSummary) -> Task[None]:
    """As it was listed: if another tab has played on since, that stays."""
    ((rows, _),) = yield Read([Range(run_name(run.ref))])
    shares_pages = any(row.key != run.key and not is_page(row) for row in rows)
    changes = removing([run.key] if shares_pages else [row.key for row in rows])
    try:
        yield Write(changes, "try once")
    except StorageError:
        yield Write(changes)
