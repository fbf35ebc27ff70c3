"""The open game's rules and keys."""

from functools import cache

from shape_arcade.kit.puzzle import KeyHelp
from shape_arcade.kit.tree import Node, el
from shape_arcade.shell import words
from shape_arcade.shell.model import Model


def guide(model: Model) -> tuple[Node | None, ...]:
    rules, _, reading_keys = model.slot.puzzle.guide
    return (
        el("ul.rules", *(el("li", rule) for rule in rules)),
        el("h3", words.KEYS),
        el("p.note", words.SHORTCUTS_ARE_OFF) if model.settings.shortcuts == "off" else None,
        key_list(model),
        el("h3", words.READING_KEYS),
        el("p.note", words.FOCUS_MODE),
        _key_list((*reading_keys, words.SCORE_KEY), model.settings.shortcuts),
    )


def key_list(model: Model) -> Node:
    boss = () if model.embedded else (words.BOSS_KEY,)
    puzzle = model.slot.puzzle
    history = (words.UNDO_KEY, words.REDO_KEY) if puzzle.has_undo else ()
    tab = (words.TAB_KEY,) if model.settings.shortcuts == "off" else ()
    entries = (*tab, *puzzle.guide.keys, *history, words.MUTE_KEY, words.HELP_KEY, *boss)
    return _key_list(entries, model.settings.shortcuts)


@cache
def _key_list(entries: tuple[KeyHelp, ...], shortcuts: str) -> Node:
    rows = (
        el("div", el("dt", *(el("kbd", key) for key in keys)), el("dd", does))
        for keys, does in entries
        if shortcuts == "on" or not any(map(_is_single, keys))
    )
    return el("dl.key-list", *rows)


def _is_single(key: str) -> bool:
    return len(key) == 1 and key.isascii()
