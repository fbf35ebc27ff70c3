"""What is offered both in the settings and beside the game: to export, install or reload."""

from shape_arcade.kit import icons
from shape_arcade.kit.language import _
from shape_arcade.kit.screen import Button
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button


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
