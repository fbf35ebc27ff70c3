"""The settings panel, and the question before erasing."""

from collections.abc import Mapping, Sequence

from shape_arcade.kit import icons
from shape_arcade.kit.puzzle import Button, Listing
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.shell import words
from shape_arcade.shell.mixer import music_percent
from shape_arcade.shell.model import Model

UPDATE_OFFER = (
    el("p", words.UPDATE),
    button(Button("reload", words.RELOAD, icons.RESTART), "primary"),
)
_EXPORT = button(Button("export", words.EXPORT, icons.DOWNLOAD))


def settings(model: Model, listings: Sequence[Listing]) -> tuple[Node | None, ...]:
    chosen = model.settings
    musical = ", ".join(each.title for each in listings if each.has_music)
    return (
        _section(words.THEME, *_themes(model, listings)),
        _section(
            words.SOUND,
            _segments("sound", words.SOUND, words.SWITCH, chosen.sound),
            _volume("effects", words.EFFECTS, int(chosen.effects)),
            _volume("music", words.MUSIC, music_percent(model)),
            el("p.note", words.MUSIC_PLAYS.format(games=musical)),
            _segments("vibration", words.VIBRATION, words.SWITCH, chosen.vibration),
        ),
        _section(
            words.COMFORT,
            _segments("motion", words.MOTION, words.MOTIONS, chosen.motion),
            _segments("shortcuts", words.SHORTCUTS, words.SWITCH, chosen.shortcuts),
        ),
        _section(words.YOUR_DATA, _data_choices(), _report(model)),
        el("div.update", *UPDATE_OFFER) if model.has_update else None,
        el("p.note", f"{words.OFFLINE}.") if model.is_kept_offline else None,
        el("p.note", words.PRIVACY),
        el("p.note", el("a", words.LICENCES, href="licences.txt", target="_blank")),
    )


def erase(model: Model) -> tuple[Node, ...]:
    choices = el(
        "div.choices",
        button(Button("settings", words.KEEP, icons.UNDO), "primary"),
        _EXPORT,
        button(Button("erase-all", words.ERASE_ALL, icons.CLOSE)),
    )
    return el("p", words.ERASE_WARNING), choices, _report(model)


def _section(title: str, *content: Node | None) -> Node:
    return el("div.setting", el("h3", title), *content)


def _themes(model: Model, listings: Sequence[Listing]) -> tuple[Node, Node | None]:
    chosen = model.settings.theme
    locked = {
        theme: (how, listing.title)
        for listing in listings
        for theme, how in listing.prizes
        if theme not in model.themes_won and theme != chosen
    }
    tiles = (
        _theme(theme, theme == chosen, locked[theme][0] if theme in locked else "")
        for theme in words.THEMES
    )
    games = ", ".join(sorted({game for _, game in locked.values()}))
    return (
        el("div.themes", *tiles, role="group", aria_label=words.THEME),
        el("p.note", words.THEMES_TO_WIN.format(games=games)) if locked else None,
    )


def _theme(theme: str, is_chosen: bool, how_to_win: str) -> Node:
    looks = ("light", "dark") if theme == "system" else (theme,)
    badge = icons.LOCK if how_to_win else icons.CHECK if is_chosen else None
    return el(
        "button.theme",
        el("span.sample", *(el("i", data_theme=each) for each in looks), badge),
        el("span", words.THEMES[theme]),
        el("span.unseen", words.LOCKED) if how_to_win else None,
        el("small", how_to_win) if how_to_win else None,
        type="button",
        value=theme,
        disabled=bool(how_to_win),
        aria_pressed=is_chosen,
        data_action="theme",
    )


def _segments(name: str, title: str, choices: Mapping[str, str], chosen: str) -> Node:
    options = (
        el(
            "button",
            label,
            type="button",
            data_action=name,
            value=each,
            aria_pressed=each == chosen,
        )
        for each, label in choices.items()
    )
    group = el("div.segments", *options, role="group", aria_label=title)
    return el(f"div.choice.choice-{name}", el("span", title, aria_hidden=True), group)


def _volume(name: str, title: str, percent: int) -> Node:
    slider = el("input", type="range", min=0, max=100, step=10, value=percent, data_action=name)
    return el("label.choice", el("span", title), slider)


def _data_choices() -> Node:
    chooser = el("input.unseen", type="file", data_action="import")
    return el(
        "div.choices",
        _EXPORT,
        el("label.button.plain", icons.UPLOAD, el("span", words.IMPORT), chooser),
        button(Button("erase", words.ERASE, icons.CLOSE)),
    )


def _report(model: Model) -> Node:
    return el("p.report", model.report, aria_live="polite")
