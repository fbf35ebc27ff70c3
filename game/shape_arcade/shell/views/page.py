"""The frame around every game.

The part that takes input is marked `data-layer`, and the layers under it are inert. Lost focus
goes to the top layer's `data-home`.
"""

from collections.abc import Sequence
from functools import lru_cache

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, cached_words
from shape_arcade.kit.listing import Listing
from shape_arcade.kit.screen import Button, Screen
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button, buttons_of
from shape_arcade.shell.model import Model
from shape_arcade.shell.views.bar import bar
from shape_arcade.shell.views.cover import cover
from shape_arcade.shell.views.hud import hud, resume_button, your_games_button
from shape_arcade.shell.views.key_list import key_list
from shape_arcade.shell.views.offers import export_button, update_offer
from shape_arcade.shell.views.panels import panel
from shape_arcade.shell.views.result import result


def page(model: Model, screen: Screen, listings: Sequence[Listing]) -> Node:
    opened = panel(model, model.panel, screen, listings) if model.panel else None
    return framed(model, _game(model, screen, listings), opened)


def framed(model: Model, content: Node, opened: Node | None) -> Node:
    return el(
        "div.arcade",
        content,
        opened,
        _alert(model) if model.notices.alert and not model.covered else None,
        el(
            "div.notices",
            None if model.covered or model.panel else _notice(model),
            aria_live="polite",
        ),
        cover() if model.covered else None,
        data_shortcuts=model.player.settings.shortcuts,
    )


def _game(model: Model, screen: Screen, listings: Sequence[Listing]) -> Node:
    slot, puzzle = model.slot, model.puzzle
    return el(
        "div.game",
        bar(model, listings),
        el(
            "main.table",
            el("h1.unseen", _(slot.listing.title)),
            hud(model, screen),
            status_line(model),
            *_board_and_buttons(model, screen, listings),
            _keys(key_list(model)),
            data_small_buttons=puzzle.has_small_buttons,
            data_status="paused" if model.is_paused else model.kept.run.standing.status,
            data_replay=model.viewer.position if model.viewer else None,
            inert=model.is_behind,
        ),
        screen.held and el("div.held", screen.held, aria_hidden=True),
        data_game=slot.listing.name,
        data_layer=None if model.panel else "game",
        inert=model.covered,
    )


def _board_and_buttons(
    model: Model, screen: Screen, listings: Sequence[Listing]
) -> tuple[Node, Node]:
    if viewer := model.viewer:
        from shape_arcade.shell.views import replay

        return el("div.stage", screen.board), replay.transport(model, viewer)
    race_result = None
    if model.race:
        from shape_arcade.shell.views.race import result_button

        race_result = result_button(model, model.race)
    buttons = (*_history_buttons(model), *buttons_of(screen))
    is_under_way = model.kept.run.has_move or model.race is not None
    return (
        el("div.stage", screen.board, result(model, screen, listings)),
        _actions(buttons, resume_button(model), is_under_way, race_result),
    )


@lru_cache(maxsize=4)
def _actions(
    buttons: tuple[Button, ...], resume: Button | None, is_under_way: bool, first: Node | None
) -> Node:
    """On a phone, Resume stands in for Undo and Redo until the first move."""
    way_back = resume and button(resume, "plain.roomy" if is_under_way else "plain.fresh")
    return el("div.actions", first, way_back, *map(button, buttons))


@cached_words(1)
def _keys(listed: Node) -> Node:
    return el("aside.keys", el("h2", _("Keys")), listed, aria_label=_("Keys"))


def _history_buttons(model: Model) -> tuple[Button, ...]:
    if not model.puzzle.has_undo:
        return ()
    run, is_live = model.kept.run, not model.is_paused
    return (
        Button("undo", _("Undo"), icons.UNDO, is_live and run.can_undo),
        Button("redo", _("Redo"), icons.REDO, is_live and run.can_redo),
    )


def status_line(model: Model) -> Node:
    # A new node for each message, so that a screen reader speaks a repeated one again.
    (text, tone, unseen, _is_delayed), key = model.status, model.status_count
    spoken = el("span.unseen", f"{unseen} ", key=key) if unseen else None
    return el("p.status", spoken, el("span", text, key=key, data_tone=tone), role="status")


def _notice(model: Model) -> Node | None:
    notices = model.notices
    if notices.progress:
        return el("p.notice.progress", notices.progress)
    if model.room:
        return None
    if notices.showing == "update":
        later = button(Button("dismiss", _("Later"), icons.CLOSE, value="update"), "tool")
        return el("div.notice.update", *update_offer(), later)
    is_offline = notices.showing == "offline"
    return el("p.notice.passing", _("Ready to play offline")) if is_offline else None


def _alert(model: Model) -> Node:
    text = model.notices.alert
    remedies = None
    if model.notices.offers_room and not model.room:
        remedies = el("div.choices", export_button(), button(your_games_button()))
    elif model.notices.offer:
        bare = el(
            "a.button.plain", icons.PLAY, el("span", _("Play its deal")), href=model.notices.offer
        )
        remedies = el("div.choices", bare)
    return el(
        "div.alert",
        icons.WARNING,
        el("div", el("p", text, role="alert"), remedies),
        button(Button("dismiss", _("Dismiss"), icons.CLOSE), "tool"),
        key=text,
    )
