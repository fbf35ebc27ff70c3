"""The panels that open over the game."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from shape_arcade.kit import icons
from shape_arcade.kit.puzzle import Button, Listing
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.shell import words
from shape_arcade.shell.address import slot_address
from shape_arcade.shell.model import Model
from shape_arcade.shell.views.calendar import calendar, daily_card
from shape_arcade.shell.views.help import guide
from shape_arcade.shell.views.settings import erase, settings
from shape_arcade.shell.views.statistics import statistics


def panel(model: Model, listings: Sequence[Listing]) -> Node:
    title, fill = PANELS[model.panel]
    title, content = title.format(game=model.slot.listing.title), fill(model, listings)
    close = button(Button("close", words.CLOSE, icons.CLOSE), "tool")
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
        key=model.panel,
        data_layer=model.panel,
        inert=model.covered,
    )


def _modes(model: Model) -> tuple[Node | None, ...]:
    slot = model.slot
    menu = slot.puzzle.modes.menu(slot.context, partial(slot_address, slot.listing.name))
    return daily_card(model), *menu, el("p.note", words.SLOTS_ARE_KEPT)


def _seed(model: Model) -> tuple[Node, ...]:
    field = el(
        "input",
        id="seed",
        inputmode="numeric",
        autocomplete="off",
        placeholder=str(model.slot.standing.seed),
    )
    form = el(
        "form.entry", field, el("button.button.primary", words.PLAY), data_submits="enter-seed"
    )
    return el("label.note", words.SEED_FIELD, **{"for": "seed"}), form


PANELS: dict[str, tuple[str, Callable[[Model, Sequence[Listing]], Iterable[Node | None]]]] = {
    "help": (words.HELP_TITLE, lambda model, _: guide(model)),
    "modes": (words.MODES, lambda model, _: _modes(model)),
    "calendar": (words.DAILY_TITLE, lambda model, _: calendar(model)),
    "settings": (words.SETTINGS, settings),
    "statistics": (words.STATISTICS, lambda model, _: statistics(model.statistics)),
    "seed": (words.SEED_TITLE, lambda model, _: _seed(model)),
    "erase": (words.ERASE_TITLE, lambda model, _: erase(model)),
}
