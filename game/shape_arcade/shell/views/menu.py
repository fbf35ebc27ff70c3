"""On a phone: all that the screen in play leaves out, in words."""

from shape_arcade.kit import icons
from shape_arcade.kit.language import _
from shape_arcade.kit.screen import Button, Screen
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button, buttons_of
from shape_arcade.shell.model import Model
from shape_arcade.shell.views.bar import mute_button
from shape_arcade.shell.views.hud import (
    reading,
    resume_button,
    review_button,
    watch_button,
    your_games_button,
)


def menu(model: Model, screen: Screen) -> tuple[Node | None, ...]:
    slot, listing, is_free = model.slot, model.slot.listing, not model.embedded
    is_muted = model.player.settings.sound == "off"
    buttons = () if model.viewer else buttons_of(screen)
    deals = [each for each in buttons if each.action in ("restart", "new", "shuffle")]
    has_replay = slot.keeps_score and model.kept.run.cursor
    others = (
        Button("race", _("The race"), icons.FLAG) if model.race else None,
        watch_button() if has_replay else None,
        review_button() if has_replay and model.puzzle.has_review else None,
        Button("modes", listing.modes.panel_title(slot.options), icons.MODES)
        if is_free and listing.modes.has_choice
        else None,
        Button("calendar", _("Daily puzzle"), icons.CALENDAR)
        if is_free and listing.daily
        else None,
        Button("seed", _("Play a seed"), icons.SEED),
        Button("share", _("Share"), icons.SHARE) if slot.keeps_score else None,
        your_games_button(),
        Button("help", _("How to play"), icons.HELP),
        Button("settings", _("Settings"), icons.SETTINGS),
    )
    choices = (button(each) for each in (resume_button(model), *deals, *others) if each)
    return (
        el("div.menu-choices", *choices, button(mute_button(is_muted), aria_pressed=is_muted)),
        el("p.note", reading(model).text) if slot.keeps_score else None,
    )
