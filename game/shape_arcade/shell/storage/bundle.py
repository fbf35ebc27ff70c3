"""Runs and documents on their way in, from a backup or from an earlier format."""

from collections.abc import Sequence

from shape_arcade.kit.listing import Listing
from shape_arcade.rules.records import Record
from shape_arcade.shell.records.daily_results import MonthOfResults
from shape_arcade.shell.records.daily_summary import summary_of
from shape_arcade.shell.records.kept_run import KeptRun
from shape_arcade.shell.records.slot import listing_named
from shape_arcade.shell.storage import documents
from shape_arcade.shell.storage.documents import Document, Value, document_named, untyped


class Bundle:
    def __init__(self, listings: Sequence[Listing]) -> None:
        self.listings = listings
        self.runs: list[KeptRun] = []
        self.documents: dict[str, tuple[Document[object], object]] = {}
        self.damaged_logs = 0

    def add(self, document: Document[Value], value: Value) -> None:
        general, known = untyped(document), self.documents.get(document.name)
        self.documents[document.name] = general, general.merge(known[1], value) if known else value
        if isinstance(value, MonthOfResults):  # a summary is always made from its months
            listing = listing_named(document.name.split("/")[1], self.listings)
            self.add(documents.daily_summary(listing), summary_of(value))

    def add_record(self, name: str, record: Record) -> None:
        document = document_named(name, self.listings)
        self.add(document, document.decode(record))
