"""The open game's keys, beside the board and in its help."""

from shape_arcade.kit.language import N_, _, cached_words
from shape_arcade.kit.reading import READING_KEYS
from shape_arcade.kit.screen import KeyHelp
from shape_arcade.kit.tree import Node, el
from shape_arcade.shell.model import Model

_HELP_KEY = KeyHelp(("?",), N_("How to play"))
_BOSS_KEY = KeyHelp(("B",), N_("Boss Key: hide the game"))
_UNDO_KEY = KeyHelp(("U",), N_("Undo"))
_REDO_KEY = KeyHelp(("Shift", "U"), N_("Redo"))
_TAB_KEY = KeyHelp(("Tab", "Enter"), N_("Reach and press any piece or button"))
_MUTE_KEY = KeyHelp(("M",), N_("Mute"))


def key_list(model: Model) -> Node:
    boss = () if model.embedded else (_BOSS_KEY,)
    puzzle = model.puzzle
    history = (_UNDO_KEY, _REDO_KEY) if puzzle.has_undo else ()
    tab = (_TAB_KEY,) if model.player.settings.shortcuts == "off" else ()
    own = (*puzzle.guide.keys, *history)
    if model.viewer:
        from shape_arcade.shell.views.replay import KEYS

        own = KEYS
    entries = (*tab, *own, _MUTE_KEY, _HELP_KEY, *boss)
    return listed_keys(entries, model.player.settings.shortcuts)


@cached_words()
def listed_keys(entries: tuple[KeyHelp, ...], shortcuts: str) -> Node:
    rows = (
        el("div", el("dt", *(el("kbd", key) for key in keys)), el("dd", _(does)))
        for keys, does in entries
        if shortcuts == "on" or not any(map(_is_single, keys))
    )
    return el("dl.key-list", *rows)


def _is_single(key: str) -> bool:
    return len(key) == 1 and key.isascii() and key.lower() not in READING_KEYS
