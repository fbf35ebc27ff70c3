"""The top bar: the game switcher and the tools."""

from collections.abc import Sequence

from shape_arcade.kit import icons
from shape_arcade.kit.puzzle import Button, Listing
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.shell import words
from shape_arcade.shell.model import Model
from shape_arcade.shell.views.calendar import dot

_BRAND = el(
    "p.brand",
    el(
        "svg.logo",
        el("path.first", d="M2 15V9a7 7 0 0 1 14 0v6h-4.5V9a2.5 2.5 0 0 0-5 0v6z"),
        el("path.second", d="M24 1.5l6.5 7l-6.5 7l-6.5-7z"),
        el("path.third", d="M2 24l3.5-6h7l3.5 6l-3.5 6h-7z"),
        el("path.fourth", d="M24 17.5l6.5 6V30L24 24.5L17.5 30v-6.5z"),
        viewBox="0 0 32 32",
        aria_hidden=True,
    ),
    el("span", words.PRODUCT),
)
_HELP = button(Button("help", words.HELP, icons.HELP), "tool")
_MUTE = {
    is_muted: button(Button("mute", words.MUTE, icon), "tool", aria_pressed=is_muted)
    for is_muted, icon in ((False, icons.SOUND), (True, icons.MUTED))
}
_SETTINGS = button(Button("settings", words.SETTINGS, icons.SETTINGS), "tool")
_BOSS = button(Button("boss", words.BOSS, icons.BRIEFCASE), "tool")


def bar(model: Model, listings: Sequence[Listing]) -> Node:
    current, mute = model.slot.listing, _MUTE[model.settings.sound == "off"]
    if model.embedded:
        tools = el("div.tools", _HELP, mute, _SETTINGS)
        return el("header.bar", el("p.title", current.title), tools)
    links = (_link(each, each is current, each.name in model.to_play) for each in listings)
    return el(
        "header.bar",
        _BRAND,
        el("nav.switcher", *links, aria_label=words.GAMES),
        el("div.tools", _HELP, mute, _SETTINGS, _BOSS),
    )


def _link(listing: Listing, is_current: bool, is_to_play: bool) -> Node:
    return el(
        "a",
        listing.icon,
        el("span.label", listing.title),
        dot(is_to_play),
        href=f"#/{listing.name}",
        title=listing.title,
        aria_current="page" if is_current else None,
    )
