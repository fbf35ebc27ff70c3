"""A card for each game: its picture, the run to go on with, today's puzzle, and its modes."""

from collections.abc import Sequence

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, ngettext, number
from shape_arcade.kit.listing import Listing
from shape_arcade.kit.stars import star_row, stars_in_words
from shape_arcade.kit.tree import Node, el
from shape_arcade.rules.interface import DAILY
from shape_arcade.shell.address import slot_address, write_address
from shape_arcade.shell.model import Model, Panel
from shape_arcade.shell.records.daily_results import DayResult
from shape_arcade.shell.storage.run_records import RunSummary
from shape_arcade.shell.views.bar import dot
from shape_arcade.shell.views.labels import points, slot_label


def arcade(model: Model, panel: Panel, listings: Sequence[Listing]) -> Node:
    return el("ul.game-cards", *(_card(model, panel, each) for each in listings))


def _card(model: Model, panel: Panel, listing: Listing) -> Node:
    run = next((each for each in panel.runs.runs if each.ref.slot.listing is listing), None)
    return el(
        "li",
        _opener(listing, run),
        _daily(model, listing, panel.todays.get(listing.name)) if listing.daily else None,
        _modes(listing, panel.profiles.get(listing.name)) if listing.modes.has_choice else None,
        aria_current=listing is model.slot.listing,
    )


def _opener(listing: Listing, run: RunSummary | None) -> Node:
    href, invitation = f"#/{listing.name}", _("Play")
    if run:
        slot, seed, _id = run.ref
        href = write_address(slot, seed)
        invitation = _("Go on: {mode}, {points}").format(
            mode=slot_label(slot), points=points(run.score)
        )
    picture = listing.load_picture() if listing.load_picture else listing.icon
    return el(
        "a.opener",
        el("span.picture", picture),
        el("b", _(listing.title)),
        el("span", f" {invitation}"),
        href=href,
    )


def _daily(model: Model, listing: Listing, result: DayResult | None) -> Node:
    days = model.player.dailies[listing.name].streak(model.today)
    streak = ngettext("{days}-day streak", "{days}-day streak", days).format(days=number(days))
    rating = listing.daily and result and listing.daily.rate(result.score, result.mistakes)
    name = (
        _("Today: {points}").format(points=points(result.score)) if result else _("Today’s puzzle")
    )
    return el(
        "a.today",
        icons.CALENDAR,
        el("b", name),
        el("span", star_row(rating.stars), role="img", aria_label=stars_in_words(rating.stars))
        if rating
        else dot(model.is_to_play(listing)),
        el("small", f" {streak}") if days else None,
        href=slot_address(listing.name, {DAILY: model.today}),
    )


def _modes(listing: Listing, profile: object) -> Node:
    name, choices = listing.modes.mode.name, listing.offered_modes

    def link(mode: str) -> Node:
        store = None if profile is None else listing.profile_store
        place = store.place_in(profile, mode) if store else None
        return el(
            "a",
            el("span", _(choices[mode].label)),
            el("small", f" {place.label}") if place else None,
            href=slot_address(listing.name, {name: mode, **(place.options if place else {})}),
        )

    return el("div.mode-links", *map(link, choices))
