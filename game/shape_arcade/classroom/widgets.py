"""What the teacher's screens share."""

from collections.abc import Mapping

from shape_arcade.classroom.addresses import address_of
from shape_arcade.kit import icons
from shape_arcade.kit.language import _
from shape_arcade.kit.tree import Node, el
from shape_arcade.shell.model import Model
from shape_arcade.shell.views.page import status_line

PRINTER = icons.icon("M7 8V4h10v4M7 16H4V8h16v8h-3M7 13h10v7H7z")


def desk(model: Model, mode: str, *content: Node | None, has_panel: bool) -> Node:
    """A page of the teacher's, under the tabs."""
    titles = {"builder": _("Make a lesson"), "class": _("Who needs help")}
    tabs = (
        el(
            "a",
            title,
            href=address_of(each, embedded=model.embedded),
            aria_current="page" if each == mode else None,
        )
        for each, title in titles.items()
    )
    way_out = link(_("Back to the games"), icons.CLOSE, "#/", "tool")
    return el(
        "div.desk",
        el(
            "header",
            el("nav.segments", *tabs, aria_label=_("For teachers")),
            None if model.embedded else way_out,
        ),
        el(
            "main",
            el("h1.unseen", titles[mode]),
            *content,
            status_line(model),
            tabindex=-1,
            data_home=True,
        ),
        key=mode,
        data_layer=None if has_panel else mode,
        inert=has_panel,
    )


def section(title: str, *content: Node | None) -> Node:
    return el("section.part", el("h2", title), *content)


def link(label: str, icon: Node, href: str, look: str = "plain") -> Node:
    return el(
        f"a.button.{look}",
        icon,
        el("span.label", label),
        href=href,
        title=label if look == "tool" else None,
    )


def segments(action: str, title: str, choices: Mapping[str, str], chosen: str) -> Node:
    options = (
        el(
            "button",
            label,
            type="button",
            data_action=action,
            value=value,
            aria_pressed=value == chosen,
        )
        for value, label in choices.items()
    )
    return el("div.segments", *options, key=action, role="group", aria_label=title)


def switch(action: str, label: str, is_on: bool) -> Node:
    return el(
        "button.switch",
        el("span", label),
        el("i"),
        key=action,
        type="button",
        role="switch",
        aria_checked=is_on,
        data_action=action,
    )


def recording_switch(is_on: bool) -> Node:
    return switch("record", _("Keep results on this device"), is_on)
