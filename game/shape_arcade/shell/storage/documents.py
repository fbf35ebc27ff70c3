"""Every record but a run: its name in storage, how it is read and written, and how it merges."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar, cast

from shape_arcade.kit.listing import Listing
from shape_arcade.rules.records import Record, RecordError, as_text, require
from shape_arcade.shell.records.best import Best, decode_best
from shape_arcade.shell.records.daily_results import MonthOfResults, decode_month, encode_month
from shape_arcade.shell.records.daily_summary import DailySummary, decode_summary, encode_summary
from shape_arcade.shell.records.days import Month, is_day
from shape_arcade.shell.records.places import NOWHERE, Places, decode_places
from shape_arcade.shell.records.pointer import Pointer, decode_pointer, encode_pointer
from shape_arcade.shell.records.settings import Settings, decode_settings
from shape_arcade.shell.records.slot import Slot, as_slot, listing_named
from shape_arcade.shell.records.statistics import Statistics, decode_statistics, encode_statistics

Value = TypeVar("Value")


def _later(earlier: Value, later: Value) -> Value:
    return later


class Document(NamedTuple, Generic[Value]):
    name: str
    empty: Value
    decode: Callable[[Record], Value]
    encode: Callable[[Value], Record]
    merge: Callable[[Value, Value], Value] = _later


PLACES = Document("places", NOWHERE, decode_places, Places._asdict)
# A random name, which keeps this browser's count of runs apart in a merged backup.
DEVICE = Document[str](
    "device", "", lambda record: as_text(record.get("name"), "name"), lambda name: {"name": name}
)


def settings(listings: Sequence[Listing]) -> Document[Settings]:
    decode = partial(decode_settings, listings=listings)
    return Document("settings", Settings(), decode, Settings._asdict)


def pointer(slot: Slot) -> Document[Pointer]:
    def decode(record: Record) -> Pointer:
        found = decode_pointer(record, [slot.listing])
        require(not found.current or found.current.slot == slot, "its run is of another slot")
        return found

    return Document(f"slot/{slot.name}", Pointer(), decode, encode_pointer)


def best(slot: Slot) -> Document[Best]:
    """Of an ordinary slot. A day's is in its month."""
    return Document(f"best/{slot.name}", Best(), decode_best, Best._asdict, Best.merged)


def statistics(listing: Listing) -> Document[Statistics]:
    name = f"statistics/{listing.name}"
    return Document(name, Statistics(), decode_statistics, encode_statistics, Statistics.merged)


def profile_name(listing: Listing) -> str:
    return f"profile/{listing.name}"


def profile(listing: Listing) -> Document[object] | None:
    store = listing.profile_store
    if store is None:
        return None
    return Document(profile_name(listing), store.empty, store.decode, store.encode, store.merge)


def month(listing: Listing, which: Month) -> Document[MonthOfResults]:
    name, decode = f"days/{listing.name}/{which}", partial(decode_month, month=which)
    return Document(name, MonthOfResults(), decode, encode_month, MonthOfResults.merged)


def daily_summary(listing: Listing) -> Document[DailySummary]:
    name = f"dailies/{listing.name}"
    return Document(name, DailySummary(), decode_summary, encode_summary, DailySummary.merged)


def untyped(document: Document[Value]) -> Document[object]:
    """For code that only hands a document's values back to it."""
    return cast("Document[object]", document)


def document_named(name: str, listings: Sequence[Listing]) -> Document[object]:
    """Of those that a backup holds."""
    match name.split("/", 1):
        case ["settings"]:
            return untyped(settings(listings))
        case ["slot", slot]:
            return untyped(pointer(as_slot(slot, listings)))
        case ["best", slot]:
            return untyped(best(as_slot(slot, listings)))
        case ["statistics", game]:
            return untyped(statistics(listing_named(game, listings)))
        case ["profile", game] if document := profile(listing_named(game, listings)):
            return document
        case ["days", rest] if is_day(f"{rest.partition('/')[2]}-01"):
            game, _, which = rest.partition("/")
            return untyped(month(listing_named(game, listings), which))
    raise RecordError("only a newer release can know it")
