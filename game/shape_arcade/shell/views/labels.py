"""Names for slots, seeds and scores."""

from shape_arcade.kit.language import _, dated, ngettext, number
from shape_arcade.rules.interface import Seed
from shape_arcade.shell.records.slot import Slot


def slot_label(slot: Slot) -> str:
    if slot.day:
        return _("Daily, {date}").format(date=dated(slot.day, "day"))
    return slot.listing.modes.label(slot.options)


def seed_label(slot: Slot, seed: Seed) -> str:
    return slot.named_seeds.get(seed) or _("Seed {seed}").format(seed=seed)


def points(score: int) -> str:
    return ngettext("{score} point", "{score} points", score).format(score=number(score))
