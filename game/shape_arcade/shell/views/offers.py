"""What is offered in more than one place: to export, erase, install, reload or watch."""

from urllib.parse import urlencode

from shape_arcade.kit import icons
from shape_arcade.kit.language import _
from shape_arcade.kit.screen import Button
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.rules.interface import DAILY
from shape_arcade.shell.records.daily_results import DayResult
from shape_arcade.shell.records.days import Day


def risk_to_saves(has_export: bool = True) -> Node:
    return el(
        "div.risk",
        el("p.note", _("This browser may erase your saves.")),
        button(Button("install", _("Install"), icons.STAR)),
        export_button() if has_export else None,
    )


def update_offer() -> tuple[Node, Node]:
    reload = Button("reload", _("Reload"), icons.RESTART)
    return el("p", _("A new version is ready.")), button(reload, "primary")


def export_button() -> Node:
    return button(Button("export", _("Export"), icons.DOWNLOAD))


def erasing_form(action: str, label: str, *other_choices: Node, is_disabled: bool = False) -> Node:
    """It takes a tick and a press, so no taps in one place can do it, however slow."""
    tick = el("input", type="checkbox", required=True)
    erase = el(
        "button.button.plain", icons.CLOSE, el("span", label), type="submit", disabled=is_disabled
    )
    consent = el("label", tick, el("span", _("I want to erase it all.")))
    return el(
        "form.erasing", consent, el("div.choices", *other_choices, erase), data_submits=action
    )


def watch_result(day: Day, result: DayResult) -> Node:
    wanted = urlencode({DAILY: day, "score": result.score})
    return button(Button("watch-result", _("Watch the day’s result"), icons.WATCH, value=wanted))
