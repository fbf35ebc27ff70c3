"""The panels that open over the game."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from shape_arcade.kit import icons
from shape_arcade.kit.language import N_, _
from shape_arcade.kit.listing import Listing
from shape_arcade.kit.screen import Button, Screen
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.rules.interface import Options
from shape_arcade.shell.address import slot_address
from shape_arcade.shell.model import Model, Panel
from shape_arcade.shell.records.slot import Slot
from shape_arcade.shell.views.bar import dot

PANELS = {
    "menu": N_("Menu"),
    "arcade": N_("All games"),
    "help": N_("How to play {game}"),
    "modes": N_("Modes"),
    "calendar": N_("{game} daily"),
    "settings": N_("Settings"),
    "runs": N_("Your games"),
    "statistics": N_("Statistics"),
    "seed": N_("Play a seed"),
    "erase": N_("Erase your data?"),
    "install": N_("Keep your saves"),
    "race": N_("The race"),
    "long-run": N_("Too long for a link"),
}


def panel(model: Model, opened: Panel, screen: Screen, listings: Sequence[Listing]) -> Node:
    listing = model.slot.listing
    title = _(PANELS[opened.name]).format(game=_(listing.title))
    if opened.name == "modes":
        title = listing.modes.panel_title(model.slot.options)
    content = _content(model, opened, screen, listings)
    return dialog(opened.name, title, *content, is_inert=model.covered)


def dialog(name: str, title: str, *content: Node | None, is_inert: bool = False) -> Node:
    close = button(Button("close", _("Close"), icons.CLOSE), "tool")
    return el(
        "div.overlay",
        el("div.backdrop", data_dismisses="close"),
        el(
            "section.panel",
            el("div.heading", el("h2", title, id="panel-title"), close),
            el(
                "div.content",
                *content,
                tabindex=0,
                data_home=True,
                role="group",
                aria_labelledby="panel-title",
            ),
            role="dialog",
            aria_modal=True,
            aria_labelledby="panel-title",
        ),
        key=name,
        data_layer=name,
        inert=is_inert,
    )


def _content(
    model: Model, opened: Panel, screen: Screen, listings: Sequence[Listing]
) -> Iterable[Node | None]:
    """The larger ones are loaded when first used."""
    match opened.name:
        case "menu":
            from shape_arcade.shell.views.menu import menu

            return menu(model, screen)
        case "arcade":
            from shape_arcade.shell.views.arcade import arcade

            return (arcade(model, opened, listings),)
        case "help":
            from shape_arcade.shell.views.help import guide

            return guide(model)
        case "modes":
            return _modes(model)
        case "seed" | "race" | "long-run":
            return _about_sharing(model, opened.name)
        case "settings":
            from shape_arcade.shell.views.settings import settings

            return settings(model, opened, listings)
        case "erase" | "install":
            from shape_arcade.shell.views.settings import erase, installing

            return (erase if opened.name == "erase" else installing)(model, opened)
        case "calendar":
            from shape_arcade.shell.views.calendar import calendar

            return calendar(model, opened)
        case "statistics":
            from shape_arcade.shell.views.statistics import statistics

            return _tabs(opened), *statistics(model, opened)
    from shape_arcade.shell.views.your_games import your_games

    return _tabs(opened), *your_games(model, opened)


def _about_sharing(model: Model, name: str) -> Iterable[Node | None]:
    if name == "seed":
        from shape_arcade.shell.views.seed import seed_entry

        return seed_entry(model)
    if name == "long-run":
        from shape_arcade.shell.views.long_run import long_run

        return long_run()
    from shape_arcade.shell.views.race import standings

    return (standings(model, model.race),) if model.race else ()


def _tabs(opened: Panel) -> Node:
    tabs = (
        el("span", _(PANELS[name]), aria_current=True)
        if name == opened.name
        else el("button", _(PANELS[name]), type="button", data_action=name)
        for name in ("runs", "statistics")
    )
    return el("div.segments", *tabs)


def _modes(model: Model) -> tuple[Node | None, ...]:
    link = partial(slot_address, model.slot.listing.name)
    menu = model.puzzle.menu(model.context, link) or (_mode_cards(model.slot, link),)
    return (
        _daily_card(model),
        *menu,
        el("p.note", _("Each mode keeps its own runs and its own best.")),
    )


def _mode_cards(slot: Slot, link: Callable[[Options], str]) -> Node:
    name, choices = slot.listing.modes.mode.name, slot.listing.offered_modes
    cards = (
        el(
            "a.card",
            el("b", _(choice.label)),
            el("span", choice.about and _(choice.about)),
            href=link({name: value}),
            aria_current=value == slot.options[name] and not slot.day,
        )
        for value, choice in choices.items()
    )
    return el("div.cards", *cards)


def _daily_card(model: Model) -> Node | None:
    listing = model.slot.listing
    return listing.daily and el(
        "button.card.daily",
        el("b", el("span", _("Daily puzzle")), dot(model.is_to_play(listing))),
        el("span", _(listing.daily.about)),
        icons.CALENDAR,
        type="button",
        data_action="calendar",
        aria_current=bool(model.slot.day),
    )
