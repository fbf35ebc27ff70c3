"""The panels that open over the game."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.core import icons
from game.core.puzzle import Button, Listing
from game.core.tree import Node, el
from game.core.widgets import button
from game.shell import words
from game.shell.address import slot_address
from game.shell.model import Model
from game.shell.views.calendar import calendar, daily_card
from game.shell.views.help import guide
from game.shell.views.settings import erase, settings
from game.shell.views.statistics import statistics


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
