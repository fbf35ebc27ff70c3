"""Names for slots, seeds, dates and scores."""

from datetime import date

from shape_arcade.kit.language import N_, _, ngettext
from shape_arcade.kit.widgets import number
from shape_arcade.rules.interface import Seed
from shape_arcade.shell.records.days import Day
from shape_arcade.shell.records.slot import Slot

_MONTHS = (
    N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July"),
    N_("August"), N_("September"), N_("October"), N_("November"), N_("December"),
)  # fmt: skip
_SHORT_MONTHS = (
    N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun"),
    N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec"),
)  # fmt: skip


def dated(pattern: str, day: Day) -> str:
    """The pattern may name {date}, {month}, {mon} and {year}."""
    when = date.fromisoformat(day)
    month, short = (_(names[when.month - 1]) for names in (_MONTHS, _SHORT_MONTHS))
    return pattern.format(date=when.day, month=month, mon=short, year=when.year)


def slot_label(slot: Slot) -> str:
    if slot.day:
        return dated(_("Daily, {date} {mon}"), slot.day)
    return slot.listing.modes.label(slot.options)


def seed_label(slot: Slot, seed: Seed) -> str:
    return slot.named_seeds.get(seed) or _("Seed {seed}").format(seed=seed)


def points(score: int) -> str:
    return ngettext("{score} point", "{score} points", score).format(score=number(score))


def short_date(day: Day) -> str:
    return dated(_("{date} {mon}"), day)
