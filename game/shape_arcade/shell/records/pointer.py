"""Which run a slot opens on, and which ones Resume leads back to."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from shape_arcade.kit.listing import Listing
from shape_arcade.rules.records import Record, as_list, as_record, as_text, require
from shape_arcade.shell.records.kept_run import RunRef
from shape_arcade.shell.records.slot import as_slot

_MOST_LEFT = 3


class Pointer(NamedTuple):
    current: RunRef | None = None
    left: tuple[RunRef, ...] = ()  # the latest first

    def opening(self, ref: RunRef, *leaving: RunRef) -> "Pointer":
        left = {each.id: each for each in (*leaving, *self.left) if each.id != ref.id}
        return Pointer(ref, tuple(left.values())[:_MOST_LEFT])


def encode_pointer(pointer: Pointer) -> Record:
    current = pointer.current and encode_ref(pointer.current)
    return {"current": current, "left": [encode_ref(each) for each in pointer.left]}


def decode_pointer(record: Record, listings: Sequence[Listing]) -> Pointer:
    current, left = record.get("current"), as_list(record.get("left"), "left")[:_MOST_LEFT]
    return Pointer(
        None if current is None else decode_ref(as_record(current, "current"), listings),
        tuple(decode_ref(as_record(each, "left"), listings) for each in left),
    )


def encode_ref(ref: RunRef) -> Record:
    return {"slot": ref.slot.name, "seed": ref.seed, "id": ref.id}


def decode_ref(record: Record, listings: Sequence[Listing]) -> RunRef:
    slot, run_id = as_slot(record.get("slot"), listings), as_text(record.get("id"), "id")
    require(bool(re.fullmatch("[0-9a-f]{16}", run_id)), "id is not 16 hexadecimal digits")
    return RunRef(slot, slot.as_seed(record.get("seed")), run_id)
