"""The top bar: the way to the other games, and the tools."""

from collections.abc import Sequence

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, cached_words
from shape_arcade.kit.listing import Listing
from shape_arcade.kit.screen import Button
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.shell.model import Model

_LOGO = el(
    "svg.logo",
    el("path.first", d="M2 15V9a7 7 0 0 1 14 0v6h-4.5V9a2.5 2.5 0 0 0-5 0v6z"),
    el("path.second", d="M24 1.5l6.5 7l-6.5 7l-6.5-7z"),
    el("path.third", d="M2 24l3.5-6h7l3.5 6l-3.5 6h-7z"),
    el("path.fourth", d="M24 17.5l6.5 6V30L24 24.5L17.5 30v-6.5z"),
    viewBox="0 0 32 32",
    aria_hidden=True,
)


def bar(model: Model, listings: Sequence[Listing]) -> Node:
    current = model.slot.listing
    tools = _tools(model.player.settings.sound == "off", model.embedded, model.is_behind)
    if model.embedded:
        return el("header.bar", el("p.title", _(current.title)), tools)
    links = [
        _link(each.name, _(each.title), each.icon, each is current, model.is_to_play(each))
        for each in listings
    ]
    is_to_play = any(map(model.is_to_play, listings))
    return _with_switcher(_(current.title), tuple(links), tools, is_to_play, model.is_behind)


@cached_words(1)
def _with_switcher(
    title: str, links: tuple[Node, ...], tools: Node, is_to_play: bool, is_behind: bool
) -> Node:
    home = el(
        "button.home",
        _LOGO,
        el("b.roomy", "Shape Arcade"),
        el("b.compact", title),
        el("small", el("span", _("All games")), dot(is_to_play)),
        type="button",
        data_action="arcade",
        inert=is_behind,
    )
    switcher = el("nav.switcher.roomy", *links, aria_label=_("Games"), inert=is_behind)
    return el("header.bar", home, switcher, tools)


@cached_words()
def _tools(is_muted: bool, is_embedded: bool, is_behind: bool) -> Node:
    """The Boss Key stays live in its place, whatever else is going on."""
    boss = Button("boss", _("Boss Key"), icons.BRIEFCASE)
    return el(
        "div.tools",
        button(Button("help", _("How to play"), icons.HELP), "tool.roomy", inert=is_behind),
        button(mute_button(is_muted), "tool.roomy", aria_pressed=is_muted, inert=is_behind),
        button(Button("settings", _("Settings"), icons.SETTINGS), "tool.roomy", inert=is_behind),
        button(Button("menu", _("Menu"), icons.MENU), "menu.compact", inert=is_behind),
        None if is_embedded else button(boss, "tool", data_urgent=True),
    )


def mute_button(is_muted: bool) -> Button:
    return Button("mute", _("Mute"), icons.MUTED if is_muted else icons.SOUND)


@cached_words()
def _link(name: str, title: str, icon: Node, is_current: bool, is_to_play: bool) -> Node:
    return el(
        "a",
        icon,
        el("span.label", title),
        dot(is_to_play),
        href=f"#/{name}",
        title=title,
        aria_current="page" if is_current else None,
    )


@cached_words()
def dot(is_to_play: bool) -> Node | None:
    sentence = _("Today’s puzzle is still to play.")
    return el("span.dot", el("span.unseen", f" {sentence}"), title=sentence) if is_to_play else None
