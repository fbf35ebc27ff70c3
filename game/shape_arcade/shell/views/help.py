"""The open game's rules and keys."""

from shape_arcade.kit.language import N_, _
from shape_arcade.kit.screen import KeyHelp
from shape_arcade.kit.tree import Node, el
from shape_arcade.shell.model import Model
from shape_arcade.shell.views.key_list import key_list, listed_keys

_SCORE_KEY = KeyHelp(("I",), N_("Read the score"))


def guide(model: Model) -> tuple[Node | None, ...]:
    rules, reading_keys = model.puzzle.how_to_play(model.state), model.puzzle.guide.reading_keys
    return (
        el("ul.rules", *(el("li", _(rule)) for rule in rules)),
        el("h3", _("Keys")),
        el("p.note", _("Single-key shortcuts are off. Settings turns them on."))
        if model.player.settings.shortcuts == "off"
        else None,
        key_list(model),
        el("h3", _("Keys for a screen reader")),
        el(
            "p.note", _("Tab to the board, in your screen reader’s focus mode, and use the arrows.")
        ),
        listed_keys((*reading_keys, _SCORE_KEY), model.player.settings.shortcuts),
    )
