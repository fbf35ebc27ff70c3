"""The frame around every game.

The part that takes input is marked `data-layer`, and the layers under it are inert. Lost focus
goes to the top layer's `data-home`.
"""

from collections.abc import Sequence

from shape_arcade.kit import icons
from shape_arcade.kit.puzzle import Button, Listing
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.shell import words
from shape_arcade.shell.model import Model
from shape_arcade.shell.records.slot import Slot
from shape_arcade.shell.views.bar import bar
from shape_arcade.shell.views.cover import cover
from shape_arcade.shell.views.help import key_list
from shape_arcade.shell.views.hud import hud
from shape_arcade.shell.views.panels import panel
from shape_arcade.shell.views.result import result
from shape_arcade.shell.views.settings import UPDATE_OFFER


def page(model: Model, listings: Sequence[Listing]) -> Node:
    return el(
        "div.arcade",
        _game(model, listings),
        panel(model, listings) if model.panel else None,
        _alert(model.alert) if model.alert and not model.covered else None,
        el(
            "div.notices",
            None if model.covered or model.panel else _notice(model.notice),
            aria_live="polite",
        ),
        cover() if model.covered else None,
        data_covered=model.covered,
        data_shortcuts=model.settings.shortcuts,
    )


def _game(model: Model, listings: Sequence[Listing]) -> Node:
    slot = model.slot
    screen = slot.puzzle.view(slot.state, model.scene, slot.context)
    return el(
        "div.game",
        bar(model, listings),
        el(
            "main.table",
            el("h1.unseen", slot.listing.title),
            hud(model, screen),
            _status_line(model),
            el("div.stage", screen.board, screen.result and result(model, screen.result)),
            el("div.actions", *map(button, (*_history_buttons(slot), *screen.buttons))),
            el("aside.keys", el("h2", words.KEYS), key_list(model), aria_label=words.KEYS),
            data_long_runs=slot.puzzle.has_undo,
            data_status=slot.standing.status,
        ),
        screen.held and el("div.held", screen.held, aria_hidden=True),
        data_game=slot.listing.name,
        data_layer="game",
        inert=model.covered or bool(model.panel),
    )


def _history_buttons(slot: Slot) -> tuple[Button, ...]:
    if not slot.puzzle.has_undo:
        return ()
    return (
        Button("undo", words.UNDO, icons.UNDO, slot.can_undo),
        Button("redo", words.REDO, icons.REDO, slot.can_redo),
    )


def _status_line(model: Model) -> Node:
    # A new node for each remark, so that a screen reader speaks a repeated one again.
    (text, tone, unseen), key = model.remark, model.remark_count
    spoken = el("span.unseen", f"{unseen} ", key=key) if unseen else None
    return el("p.status", spoken, el("span", text, key=key, data_tone=tone), role="status")


def _notice(news: str) -> Node | None:
    if news == "update":
        later = button(Button("dismiss", words.LATER, icons.CLOSE, value=news), "tool")
        return el("div.notice.update", *UPDATE_OFFER, later)
    return el("p.notice.passing", words.OFFLINE) if news else None


def _alert(text: str) -> Node:
    return el(
        "div.alert",
        icons.WARNING,
        el("p", text, role="alert"),
        button(Button("dismiss", words.DISMISS, icons.CLOSE), "tool"),
        key=text,
    )
