"""The settings panel, and the question before erasing."""

from collections.abc import Mapping, Sequence

from shape_arcade.kit import icons
from shape_arcade.kit.language import N_, _, listed
from shape_arcade.kit.listing import Listing
from shape_arcade.kit.screen import Button
from shape_arcade.kit.themes import Theme
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.shell.mixer import music_percent
from shape_arcade.shell.model import Model, Panel
from shape_arcade.shell.records.settings import themes
from shape_arcade.shell.views.hud import your_games_button
from shape_arcade.shell.views.offers import erasing_form, export_button, risk_to_saves, update_offer

_SWITCH = {"on": N_("On"), "off": N_("Off")}
_MOTIONS = {"system": N_("System"), "reduced": N_("Reduced")}


def settings(model: Model, panel: Panel, listings: Sequence[Listing]) -> tuple[Node | None, ...]:
    chosen = model.player.settings
    musical = listed(_(each.title) for each in listings if each.has_music)
    return (
        _section(
            _("Language"), _languages(model.language.linked or chosen.language, panel.languages)
        ),
        _section(_("Theme"), *_themes(chosen.theme, panel.themes_won, listings)),
        _section(
            _("Sound"),
            _segments("sound", _("Sound"), _SWITCH, chosen.sound),
            _volume("effects", _("Effects"), int(chosen.effects)),
            _volume("music", _("Music"), music_percent(model)),
            el("p.note", _("Music plays in {games}.").format(games=musical)),
            _segments("vibration", _("Vibration"), _SWITCH, chosen.vibration),
        ),
        _section(
            _("Motion and keys"),
            _segments("motion", _("Motion"), _MOTIONS, chosen.motion),
            _segments("shortcuts", _("Single-key shortcuts"), _SWITCH, chosen.shortcuts),
        ),
        _section(_("Your data"), _risk(model), _data_choices(model), report(model, panel)),
        el("div.update", *update_offer()) if model.notices.has_update else None,
        el("p.note", _("Ready to play offline.")) if model.notices.is_kept_offline else None,
        el(
            "p.note",
            _("Your runs and settings stay on this device. There is no account and no tracking."),
        ),
        el("p.note", el("a", _("Open-source licences"), href="licences.txt", target="_blank")),
    )


def erase(model: Model, panel: Panel) -> tuple[Node, ...]:
    warning = _(
        "Every run, best, medal, unlock, setting and class result in this browser will be gone "
        "for good."
    )
    keep = button(Button("settings", _("Keep it"), icons.UNDO), "primary")
    is_busy = bool(model.notices.progress)
    form = erasing_form(
        "erase-all", _("Erase everything"), keep, export_button(), is_disabled=is_busy
    )
    return el("p", warning), form, report(model, panel)


def installing(model: Model, panel: Panel) -> tuple[Node, ...]:
    if not model.notices.is_at_risk:
        return (el("p", _("This browser has now promised to keep your saves.")),)
    steps = (
        _("Browsers may erase a site’s saves to make room, and Safari does after a week away."),
        _(
            "An installed game keeps them. Choose Install, or Add to Home Screen, in the "
            "browser’s menu or its Share menu."
        ),
        _(
            "On an iPhone or iPad the installed game starts with no saves. Export yours here, "
            "and import them there."
        ),
    )
    return (
        el("ul.rules", *(el("li", step) for step in steps)),
        el("div.choices", export_button()),
        report(model, panel),
    )


def report(model: Model, panel: Panel) -> Node:
    return el("p.report", model.notices.progress or panel.report, aria_live="polite")


def _risk(model: Model) -> Node | None:
    is_said = model.notices.is_at_risk and not model.embedded
    return risk_to_saves(has_export=False) if is_said else None


def _section(title: str, *content: Node | None) -> Node:
    return el("div.setting", el("h3", title), *content)


def _languages(chosen: str, names: Mapping[str, str]) -> Node:
    """Each in itself, for whoever cannot read the one in use."""
    options = (
        el(
            "button",
            name,
            type="button",
            lang=tag if tag in names else None,
            value=tag,
            data_action="language",
            aria_pressed=tag == (chosen if chosen in names else "system"),
        )
        for tag, name in {"system": _("System"), **names}.items()
    )
    return el("div.segments.languages", *options, role="group", aria_label=_("Language"))


def _themes(
    chosen: str, won: frozenset[str], listings: Sequence[Listing]
) -> tuple[Node, Node | None]:
    locked = {
        theme.name: _(listing.title)
        for listing in listings
        for theme in listing.prizes
        if theme.name not in won and theme.name != chosen
    }
    tiles = (_theme(each, each.name == chosen, each.name in locked) for each in themes(listings))
    games = listed(sorted(set(locked.values())))
    return (
        el("div.themes", *tiles, role="group", aria_label=_("Theme")),
        el("p.note", _("The locked themes are won in {games}.").format(games=games))
        if locked
        else None,
    )


def _theme(theme: Theme, is_chosen: bool, is_locked: bool) -> Node:
    samples = (el("i", data_theme=each) for each in theme.follows or (theme.name,))
    badge = icons.LOCK if is_locked else icons.CHECK if is_chosen else None
    return el(
        "button.theme",
        el("span.sample", *samples, badge),
        el("span", _(theme.label)),
        el("span.unseen", _("locked until you win")) if is_locked else None,
        el("small", _(theme.how_to_win)) if is_locked else None,
        type="button",
        value=theme.name,
        disabled=is_locked,
        aria_pressed=is_chosen,
        data_action="theme",
    )


def _segments(name: str, title: str, choices: Mapping[str, str], chosen: str) -> Node:
    options = (
        el(
            "button",
            _(label),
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


def _data_choices(model: Model) -> Node:
    chooser = el("input.unseen", type="file", data_action="import")
    return el(
        "div.choices",
        export_button(),
        el("label.button.plain", icons.UPLOAD, el("span", _("Import")), chooser),
        button(Button("erase", _("Erase my data"), icons.CLOSE)),
        # Other modes have it below the score.
        None if model.slot.keeps_score else button(your_games_button()),
    )
