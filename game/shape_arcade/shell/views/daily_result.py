"""What the summary of a daily puzzle adds: its stars, its story, and what to play next."""

from collections.abc import Sequence

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, ngettext, number
from shape_arcade.kit.listing import Listing
from shape_arcade.kit.screen import Button
from shape_arcade.kit.stars import Rating, earned_stars
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.rules.interface import DAILY
from shape_arcade.shell.address import slot_address
from shape_arcade.shell.model import Model
from shape_arcade.shell.views.offers import watch_result


def stars(model: Model) -> Node | None:
    rating = _rating(model)
    return earned_stars(rating.stars) if rating else None


def verdict(model: Model) -> Node:
    first, rating = model.records.month.results.get(model.slot.day), _rating(model)
    if first is None:
        return el("p.note", _("An assisted run is not the day’s result."))
    sentence = _("The day’s result: {score}").format(score=number(first.score))
    squares = (el("i", data_square=each) for each in (first.details.story if first.details else ""))
    return el(
        "div.day-verdict",
        el("p.note", rating.next_star) if rating and rating.next_star else None,
        el("p.record", el("span", sentence), el("span.story", *squares, aria_hidden=True)),
        None
        if first.score == model.kept.run.standing.score
        else watch_result(model.slot.day, first),
    )


def next_steps(model: Model, listings: Sequence[Listing]) -> Node:
    """A day has one deal, so the way on is to another game's."""
    again = Button("restart", _("Try again"), icons.RESTART)
    if model.slot.day not in model.records.month.results:
        return el("div.choices", button(again, "primary"))
    share = Button("share", _("Share result"), icons.SHARE)
    unplayed = [each for each in listings if model.is_to_play(each) and not model.embedded]
    return el(
        "div.choices",
        _link(unplayed[0], model) if unplayed else None if model.embedded else _all_done(model),
        button(share, "plain" if unplayed else "primary"),
        button(again),
    )


def _rating(model: Model) -> Rating | None:
    daily, kept = model.slot.listing.daily, model.kept
    return daily.rate(kept.run.standing.score, kept.mistakes) if daily else None


def _link(listing: Listing, model: Model) -> Node:
    label = el("span", _("Next: {game}").format(game=_(listing.title)))
    href = slot_address(listing.name, {DAILY: model.today})
    return el("a.button.primary", listing.icon, label, href=href)


def _all_done(model: Model) -> Node:
    days, hours = (
        model.player.dailies[model.slot.listing.name].streak(model.today),
        model.hours_left,
    )
    streak = ngettext("Your streak is {days} day.", "Your streak is {days} days in a row.", days)
    wait = ngettext(
        "Tomorrow’s puzzles open within the hour.",
        "Tomorrow’s puzzles open within {hours} hours.",
        hours,
    )
    return el(
        "p.tomorrow",
        el("b", streak.format(days=number(days))),
        el("span", wait.format(hours=hours)),
    )
