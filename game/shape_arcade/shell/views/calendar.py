"""A game's daily puzzles: today's, the streak, and a month of results."""

from datetime import date

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, brief_number, dated, first_weekday, ngettext, number
from shape_arcade.kit.screen import Button
from shape_arcade.kit.stars import star_row, stars_in_words
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button, gauge
from shape_arcade.rules.interface import DAILY
from shape_arcade.shell.address import slot_address
from shape_arcade.shell.model import Model, Panel
from shape_arcade.shell.records.daily_results import DayResult
from shape_arcade.shell.records.days import Day, Month, day_after, days_of, month_after, month_of
from shape_arcade.shell.views.offers import watch_result

_FIRST_MONTH, _A_MONDAY = "0001-01", "2024-01-01"


def calendar(model: Model, panel: Panel) -> tuple[Node, ...]:
    listing = model.slot.listing
    if not listing.daily:
        return ()
    is_to_play = model.is_to_play(listing)
    today = el(
        f"a.button.{'primary' if is_to_play else 'plain'}",
        icons.PLAY,
        el("span", _("Play today’s") if is_to_play else _("Open today’s")),
        href=_link(model, model.today),
    )
    figures = _figures(model, panel.results.get(model.today))
    day = model.slot.day or model.today
    watch = watch_result(day, panel.results[day]) if day in panel.results else None
    return (
        el(
            "div.calendar",
            el(
                "div",
                el("p.note", _(listing.daily.about)),
                figures,
                el("div.choices", today, watch),
            ),
            el("div", _heading(panel.month, model.today), _month(model, panel)),
        ),
        el("p.note", _("Past days can be played, and do not count toward the streak.")),
    )


def _link(model: Model, day: Day) -> str:
    return slot_address(model.slot.listing.name, {DAILY: day})


def _figures(model: Model, result: DayResult | None) -> Node:
    summary = model.player.dailies[model.slot.listing.name]
    days = summary.streak(model.today)
    streak = ngettext("{days} day", "{days} days", days).format(days=number(days))
    return el(
        "dl.daily-figures",
        gauge("today", _("Today"), el("dd", number(result.score) if result else _("To play"))),
        gauge("streak", _("Streak"), el("dd", streak)),
        gauge("played", _("Days played"), el("dd", number(summary.days_played))),
    )


def _heading(month: Month, today: Day) -> Node:
    earlier = Button("calendar", _("Earlier month"), icons.EARLIER, month > _FIRST_MONTH)
    later = Button("calendar", _("Later month"), icons.LATER, month < month_of(today))
    return el(
        "div.month-heading",
        button(earlier._replace(value=month_after(month, -1)), "tool"),
        el("h3", dated(f"{month}-01", "month"), id="month-title", aria_live="polite"),
        button(later._replace(value=month_after(month)), "tool"),
    )


def _month(model: Model, panel: Panel) -> Node:
    days = days_of(panel.month)
    stop = next((day for day in (panel.day, model.today) if day in days), days[0])
    cells = [None] * ((date.fromisoformat(days[0]).weekday() - first_weekday()) % 7) + [
        _day(model, day, panel.results.get(day), day == stop) for day in days
    ]
    week = (day_after(_A_MONDAY, first_weekday() + each) for each in range(7))
    names = (el("small", dated(each, "weekday"), role="columnheader") for each in week)
    weeks = (
        el("div", *(el("div", day, role="gridcell") for day in cells[at : at + 7]), role="row")
        for at in range(0, len(cells), 7)
    )
    heading = el("div", *names, role="row")
    return el("div.month", heading, *weeks, role="grid", aria_labelledby="month-title")


def _day(model: Model, day: Day, result: DayResult | None, is_tab_stop: bool) -> Node:
    if day > model.today and result is None:
        return el("span.day", el("b", str(int(day[-2:]))), aria_hidden=True)
    if result is None:
        sentence, score = _("{day}: not played"), 0
    elif result.is_on_time:
        sentence, score = _("{day}: {score} points"), result.score
    else:
        sentence, score = _("{day}: {score} points, played on another day"), result.score
    name, daily = dated(day, "long"), model.slot.listing.daily
    rating = daily.rate(score, result.mistakes) if daily and result else None
    return el(
        "a.day",
        el("b", str(int(day[-2:])), aria_hidden=True),
        result and el("small", _short(score), aria_hidden=True),
        star_row(rating.stars) if rating else None,
        el("span.unseen", sentence.format(day=name, score=number(score))),
        el("span.unseen", f" ({stars_in_words(rating.stars)})") if rating else None,
        href=_link(model, day),
        tabindex=0 if is_tab_stop else -1,
        data_zone=day,
        aria_current="date" if day == model.today else None,
        data_result=result and ("on-time" if result.is_on_time else "late"),
    )


def _short(score: int) -> str:
    return brief_number(score) if score >= 10_000 else str(score)
