"""Routing: who gets a message, among the Boss Key's cover, an open panel and the puzzle.

An action that the first screen does not need is imported when it is first used.
"""

from functools import partial

from shape_arcade.kit.cues import Reload
from shape_arcade.kit.inputs import Command, Key, Tick
from shape_arcade.kit.reading import READING_KEYS, SCORE_KEY
from shape_arcade.shell.actions import navigation, notices, panels, play
from shape_arcade.shell.keys import BOSS_KEY
from shape_arcade.shell.messages import (
    Copied,
    FileChosen,
    Interrupt,
    Message,
    Navigate,
    News,
    Refresh,
    Report,
)
from shape_arcade.shell.model import Change, Model, World
from shape_arcade.shell.records.days import is_day
from shape_arcade.shell.records.settings import Settings
from shape_arcade.shell.views.hud import reading
from shape_arcade.shell.views.panels import PANELS

_LEAVE_THE_MENU = ("restart", "new", "shuffle", "resume", "share")
_REPLAY_OPENERS = ("watch", "review", "watch-rival", "watch-run", "watch-result")
_REPLAY_KEYS = {
    "space": "play-pause",
    "k": "play-pause",
    "home": "first",
    "end": "last",
    ",": "previous",
    ".": "next",
    "pageup": "earlier-moment",
    "pagedown": "later-moment",
    "s": "speed",
    "escape": "leave",
}
_REPLAY_ARROWS = {
    "arrowleft": "previous",
    "arrowright": "next",
    "arrowdown": "previous",
    "arrowup": "next",
}
_YOUR_GAMES_COMMANDS = ("open-run", "ask-to-delete", "keep-run", "delete-run", "more-runs")


def update(model: Model, message: Message, world: World) -> Change:
    match message:
        case _ if model.room and not _passes_rooms(message):
            return model.room.update(model, message, world)
        case Tick():
            return play.play(model, message, world)
        case Key("escape") if model.panel and model.panel.deleting:
            return _obey(model, Command("keep-run", model.panel.deleting), world)
        case Key(name, repeat) if action := _shortcuts(model).get(name):
            return Change(model) if repeat else _obey(model, Command(action), world)
        case Key() if not wants(model, message):
            return Change(model)
        case Key(name, zone="") if model.viewer and not model.panel and name in _REPLAY_ARROWS:
            return _obey(model, Command(_REPLAY_ARROWS[name]), world)
        case Key() if model.panel:
            return panels.step_calendar(model, model.panel, message, world)
        case Command():
            return _obey(model, message, world)
        case _ if isinstance(message, Report):
            return _take_report(model, message, world)
    return Change(model) if model.covered or model.panel else play.play(model, message, world)


def wants(model: Model, key: Key) -> bool:
    if model.room:
        return model.room.wants(key)
    if key.name in _shortcuts(model):
        return True
    if model.covered:
        return False
    if model.panel:
        return is_day(key.zone) and key.name in panels.CALENDAR_KEYS
    if model.viewer:
        return key.name in _REPLAY_ARROWS or key.name in READING_KEYS & model.puzzle.keys
    return key.name in model.puzzle.keys


def is_boss_key(message: Message) -> bool:
    return isinstance(message, Key | Command) and message.name in (BOSS_KEY, "boss")


def _passes_rooms(message: Message) -> bool:
    is_about_alert = isinstance(message, Command) and message.name == "dismiss"
    return is_about_alert or isinstance(message, Navigate | News)


def _take_report(model: Model, message: Report, world: World) -> Change:
    match message:
        case Navigate(panel=name) if name in PANELS:
            reopen = partial(panels.open_panel, command=Command(name), world=world)
            return navigation.navigate(model, message, world, reopen)
        case Navigate():
            return navigation.navigate(model, message, world)
        case Interrupt():
            return play.interrupt(model, world)
        case Refresh():
            return navigation.catch_up(model, world).then(lambda m: panels.refresh(m, world))
        case News(kind):
            return notices.take_news(model, kind)
        case FileChosen(name, content):
            from shape_arcade.shell.actions import backups

            return backups.take_file(model, name, content, world)
        case Copied(text, has_worked):
            from shape_arcade.shell.actions import sharing

            return sharing.copied(model, text, has_worked)


def _shortcuts(model: Model) -> dict[str, str]:
    anywhere = {"m": "mute"} if model.embedded else {"m": "mute", BOSS_KEY: "boss"}
    if model.covered:
        return {BOSS_KEY: "boss"}
    if model.panel:
        is_help = model.panel.name == "help"
        return {**anywhere, "escape": "close", "?": "close" if is_help else "help"}
    reading = {"?": "help", SCORE_KEY: "read-score"}
    if model.viewer:
        is_reviewing = model.viewer.progress is not None or model.viewer.note is not None
        escape = {"escape": "end-review"} if is_reviewing else {}
        return {**_REPLAY_KEYS, **escape, **anywhere, **reading}
    history = {"undo": "undo", "redo": "redo"} if model.puzzle.has_undo else {}
    return {**dict(model.puzzle.shortcuts), **history, **anywhere, **reading}


def _obey(model: Model, command: Command, world: World) -> Change:
    """A puzzle's own commands come first, so a game need not avoid the shell's names."""
    name = command.name
    if name == "boss":
        covered = model._replace(covered=not model.covered)
        if covered.covered:
            return play.interrupt(covered, world)
        return Change(covered, (play.FOCUS_ON_RESULT,))  # if the run ended under the cover
    if model.covered:  # only Back can still close a panel
        return panels.close(model) if name == "close" else Change(model)
    if model.panel and model.panel.name in ("menu", "race") and name in _LEAVE_THE_MENU:
        model = panels.close(model).model
    if name in model.puzzle.commands and not (model.panel or model.viewer):
        return play.play(model, command, world)
    if name in PANELS:
        return panels.open_panel(model, command, world)
    if name in Settings._fields:
        return panels.choose_setting(model, name, command.value, world)
    if name in _YOUR_GAMES_COMMANDS:
        from shape_arcade.shell.actions import your_games

        return your_games.obey(model, command, world)
    if name in _REPLAY_OPENERS and not (model.viewer and name in ("watch", "review")):
        from shape_arcade.shell.actions import replays

        return replays.obey(model, command, world)
    return _obey_anywhere(model, command, world) or _act_on_run(model, command, world)


def _obey_anywhere(model: Model, command: Command, world: World) -> Change | None:
    match command.name:
        case "close":
            return panels.close(model)
        case "dismiss":
            return notices.dismiss(model, is_news=bool(command.value))
        case "reload":
            return Change(model, (Reload(),))
        case "mute":
            return panels.toggle_sound(model, world)
        case "share":
            from shape_arcade.shell.actions import sharing

            return sharing.share(model, world, is_answer=command.value == "answer")
        case "save-run" | "share-score":
            from shape_arcade.shell.actions.sharing import save_run, share_score_only

            return (save_run if command.name == "save-run" else share_score_only)(model)
        case "enter-seed":
            return navigation.enter_seed(model, command.value, world)
        case "export" | "erase-all":
            from shape_arcade.shell.actions.backups import erase_all, export

            return (export if command.name == "export" else erase_all)(model, world)
    return None


def _act_on_run(model: Model, command: Command, world: World) -> Change:
    match command.name:
        case _ if model.panel:
            pass
        case "read-score":
            return Change(model.saying(reading(model)))
        case _ if model.viewer:
            from shape_arcade.shell.actions import replay_commands

            return replay_commands.obey(model, command, world)
        case "restart" | "shuffle" | "new":
            return navigation.deal_again(model, command.name, world)
        case "resume":
            return navigation.resume(model, world)
        case "open":
            return navigation.open_slot(model, command.value, world)
        case "undo":
            return play.undo(model, world)
        case "redo":
            return play.redo(model, world)
    return Change(model)
