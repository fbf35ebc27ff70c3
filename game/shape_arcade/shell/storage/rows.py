"""Storage is a table of rows, each a key and a JSON record.

A key is a name and a version: `best/match/classic@…`. A change never writes over a row. It adds a
new version, and removes only those that this tab has read. So whatever other tabs do meanwhile,
nothing is lost: a reader that finds several versions merges them.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol
from zlib import crc32

from shape_arcade.rules.records import Record

FORMAT = 2
LARGEST_BACKUP = 100_000_000  # bytes

Failure = Literal["full", "blocked"]

serialised = json.JSONEncoder(separators=(",", ":")).encode


class Row(NamedTuple):
    key: str
    text: str
    rank: str = ""  # its place in a second order, if it has one: that of "Your games"

    @property
    def name(self) -> str:
        return self.key.partition("@")[0]


Changes = Mapping[str, Row | None]  # by key; None removes the row


class Range(NamedTuple):
    """The rows whose key, or else whose rank, starts with the prefix and comes after `after`."""

    prefix: str
    after: str = ""
    limit: int | None = None
    by_rank: bool = False

    def position_of(self, row: Row) -> str:
        return row.rank if self.by_rank else row.key

    def holds(self, row: Row) -> bool:
        position = self.position_of(row)
        return position.startswith(self.prefix) and position > self.after


class Batch(NamedTuple):
    rows: Sequence[Row]
    rest: Range | None = None  # if the limit cut it short


class Database(Protocol):
    """Each call is one transaction. They take effect in the order of the calls."""

    def read(
        self, ranges: Sequence[Range], done: Callable[[Sequence[Sequence[Row]] | None], None]
    ) -> None:
        """None is a failure."""

    def write(self, changes: Changes, done: Callable[[Failure | None], None]) -> None: ...

    def erase(self, done: Callable[[Failure | None], None]) -> None:
        """Remove every row, and all that format 1 stored."""

    def format_1_text(self) -> str:
        """The first release's keys and values as one JSON object, or nothing if there are none."""


def row_for(name: str, version: str, record: Record, rank: str = "") -> Row:
    key = f"{name}@{version}"
    return Row(key, serialised({"format": FORMAT, **record}), rank and f"{rank} {key}")


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def adding(rows: Iterable[Row]) -> dict[str, Row | None]:
    return {row.key: row for row in rows}


def removing(keys: Iterable[str]) -> dict[str, Row | None]:
    return dict.fromkeys(keys)
