"""The panels that open over the game."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial

from game.core import icons
from game.core.puzzle import Button, KeyHelp
from game.core.tree import Node, el
from game.core.widgets import button
from game.shell import words
from game.shell.address import slot_address
from game.shell.model import Model
from game.shell.views.statistics import statistics

UPDATE_OFFER = (
    el("p", words.UPDATE),
    button(Button("reload", words.RELOAD, icons.RESTART), "primary"),
)


def panel(model: Model) -> Node:
    title, fill = _PANELS[model.panel]
    title, content = title.format(game=model.slot.listing.title), fill(model)
    close = button(Button("close", words.CLOSE, icons.CLOSE), "tool")
    return el(
        "div.overlay",
        el("div.backdrop", data_dismisses="close"),
        el(
            "section.panel",
            el("div.heading", el("h2", title, id="panel-title"), close),
            el("div.content", *content, tabindex=0, data_home=True),
            role="dialog",
            aria_modal=True,
            aria_labelledby="panel-title",
        ),
        key=model.panel,
        data_layer=model.panel,
        inert=model.covered,
    )


def key_list(model: Model) -> Node:
    boss = () if model.embedded else (words.BOSS_KEY,)
    puzzle = model.slot.puzzle
    history = (words.UNDO_KEY, words.REDO_KEY) if puzzle.has_long_runs else ()
    return _key_list((*puzzle.guide.keys, *history, words.HELP_KEY, *boss))


@cache
def _key_list(entries: tuple[KeyHelp, ...]) -> Node:
    rows = (
        el("div", el("dt", *(el("kbd", key) for key in entry.keys)), el("dd", entry.does))
        for entry in entries
    )
    return el("dl.key-list", *rows)


def _help(model: Model) -> tuple[Node, ...]:
    rules = (el("li", rule) for rule in model.slot.puzzle.guide.rules)
    return el("ul.rules", *rules), el("h3", words.KEYS), key_list(model)


def _modes(model: Model) -> tuple[Node, ...]:
    slot = model.slot
    menu = slot.puzzle.modes.menu(slot.context, partial(slot_address, slot.listing.name))
    return *menu, el("p.note", words.SLOTS_ARE_KEPT)


def _settings(model: Model) -> tuple[Node | None, ...]:
    return (
        _setting("theme", words.THEME, words.THEMES, model.settings.theme),
        _setting("motion", words.MOTION, words.MOTIONS, model.settings.motion),
        _data(model),
        el("div.update", *UPDATE_OFFER) if model.has_update else None,
        el("p.note", f"{words.OFFLINE}.") if model.is_kept_offline else None,
        el("p.note", words.PRIVACY),
        el("p.note", el("a", words.LICENCES, href="licences.txt", target="_blank")),
    )


def _setting(name: str, title: str, choices: Mapping[str, str], chosen: str) -> Node:
    options = (
        el(
            "button",
            label,
            type="button",
            data_action=name,
            value=value,
            aria_pressed=value == chosen,
        )
        for value, label in choices.items()
    )
    return el(
        "div.setting",
        el("h3", title),
        el("div.segments", *options, role="group", aria_label=title),
    )


def _data(model: Model) -> Node:
    chooser = el("input.unseen", type="file", data_action="import")
    return el(
        "div.setting",
        el("h3", words.YOUR_DATA),
        el(
            "div.choices",
            button(Button("export", words.EXPORT, icons.DOWNLOAD)),
            el("label.button.plain", icons.UPLOAD, el("span", words.IMPORT), chooser),
            button(Button("erase", words.ERASE, icons.CLOSE)),
        ),
        el("p.report", model.report, aria_live="polite"),
    )


def _erase(model: Model) -> tuple[Node, ...]:
    choices = el(
        "div.choices",
        button(Button("settings", words.KEEP, icons.UNDO), "primary"),
        button(Button("export", words.EXPORT, icons.DOWNLOAD)),
        button(Button("erase-all", words.ERASE_ALL, icons.CLOSE)),
    )
    return el("p", words.ERASE_WARNING), choices, el("p.report", model.report, aria_live="polite")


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


_PANELS: dict[str, tuple[str, Callable[[Model], Iterable[Node | None]]]] = {
    "help": (words.HELP_TITLE, _help),
    "modes": (words.MODES, _modes),
    "settings": (words.SETTINGS, _settings),
    "statistics": (words.STATISTICS, lambda model: statistics(model.statistics)),
    "seed": (words.SEED_TITLE, _seed),
    "erase": (words.ERASE_TITLE, _erase),
}
