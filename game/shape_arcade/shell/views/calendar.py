"""A game's daily puzzles: today's, the streak, and a month of results."""

from shape_arcade.kit import icons
from shape_arcade.kit.modes import DAILY
from shape_arcade.kit.puzzle import Button
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button, gauge, number
from shape_arcade.shell import words
from shape_arcade.shell.address import slot_address
from shape_arcade.shell.model import Model
from shape_arcade.shell.records.daily_results import DayResult, Results, streak
from shape_arcade.shell.records.days import (
    Day,
    Month,
    days_of,
    month_after,
    month_of,
    numbers_of,
    weekday,
)

_FIRST_MONTH = "0001-01"


def calendar(model: Model) -> tuple[Node, ...]:
    daily = model.slot.puzzle.daily
    if not (model.calendar and daily):
        return ()
    month, results = model.calendar
    is_to_play = model.slot.listing.name in model.to_play
    today = el(
        f"a.button.{'primary' if is_to_play else 'plain'}",
        icons.PLAY,
        el("span", words.PLAY_TODAY if is_to_play else words.OPEN_TODAY),
        href=_link(model, model.today),
    )
    return (
        el(
            "div.calendar",
            el(
                "div",
                el("p.note", daily.about),
                _figures(results, model.today),
                el("div.choices", today),
            ),
            el("div", _heading(month, model.today), _month(model, month, results)),
        ),
        el("p.note", words.PAST_DAYS),
    )


def daily_card(model: Model) -> Node | None:
    """Its entry among the modes."""
    daily = model.slot.puzzle.daily
    return daily and el(
        "button.card.daily",
        el("b", el("span", words.DAILY), dot(model.slot.listing.name in model.to_play)),
        el("span", daily.about),
        icons.CALENDAR,
        type="button",
        data_action="calendar",
        aria_current=bool(model.slot.day),
    )


def dot(is_to_play: bool) -> Node | None:
    spoken = el("span.unseen", f", {words.TO_PLAY}")
    return el("span.dot", spoken, title=words.TO_PLAY.capitalize()) if is_to_play else None


def _link(model: Model, day: Day) -> str:
    return slot_address(model.slot.listing.name, {DAILY: day})


def _figures(results: Results, today: Day) -> Node:
    days = streak(results, today)
    score = number(results[today].score) if today in results else words.NOT_YET
    return el(
        "dl.daily-figures",
        gauge("today", words.TODAY, el("dd", score)),
        gauge("streak", words.STREAK, el("dd", words.DAYS[days != 1].format(days))),
        gauge("played", words.DAYS_PLAYED, el("dd", number(len(results)))),
    )


def _heading(month: Month, today: Day) -> Node:
    year, index = numbers_of(month)
    earlier = Button("calendar", words.EARLIER_MONTH, icons.EARLIER, month > _FIRST_MONTH)
    later = Button("calendar", words.LATER_MONTH, icons.LATER, month < month_of(today))
    return el(
        "div.month-heading",
        button(earlier._replace(value=month_after(month, -1)), "tool"),
        el("h3", f"{words.MONTHS[index - 1]} {year}", aria_live="polite"),
        button(later._replace(value=month_after(month)), "tool"),
    )


def _month(model: Model, month: Month, results: Results) -> Node:
    days = days_of(month)
    return el(
        "div.month",
        *(el("small", name, aria_hidden=True) for name in words.WEEKDAYS),
        *(el("i") for _ in range(weekday(days[0]))),
        *(_day(model, day, results.get(day)) for day in days),
    )


def _day(model: Model, day: Day, result: DayResult | None) -> Node:
    year, month, date = numbers_of(day)
    if day > model.today and result is None:
        return el("span.day", el("b", str(date)), aria_hidden=True)
    name = words.DAY.format(date=date, month=words.MONTHS[month - 1], year=year)
    if result is None:
        sentence, score = words.DAY_UNPLAYED, 0
    else:
        sentence, score = words.DAY_ON_TIME if result.is_on_time else words.DAY_LATE, result.score
    return el(
        "a.day",
        el("b", str(date), aria_hidden=True),
        result and el("small", _short(score), aria_hidden=True),
        el("span.unseen", sentence.format(day=name, score=number(score))),
        href=_link(model, day),
        aria_current="date" if day == model.today else None,
        data_result=result and ("on-time" if result.is_on_time else "late"),
    )


def _short(score: int) -> str:
    return f"{score // 1000}k" if score >= 10_000 else str(score)
