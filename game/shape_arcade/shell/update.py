"""Routing: who gets a message, among the Boss Key's cover, an open panel and the puzzle."""

from shape_arcade.kit.cues import Focus, Reload
from shape_arcade.kit.inputs import Command, Key, Tick
from shape_arcade.kit.sounds import PLACE
from shape_arcade.kit.status import Remark
from shape_arcade.shell import words
from shape_arcade.shell.actions import play
from shape_arcade.shell.actions import sharing as belongings
from shape_arcade.shell.actions.navigation import navigate, open_seed, open_slot
from shape_arcade.shell.model import (
    Calendar,
    Change,
    Copied,
    FileChosen,
    Interrupt,
    Message,
    Model,
    Navigate,
    News,
    Report,
    StorageChanged,
    Think,
    World,
)
from shape_arcade.shell.records.daily_results import load_all
from shape_arcade.shell.records.days import month_of
from shape_arcade.shell.records.settings import CHOICES
from shape_arcade.shell.storage.autosave import stored_slots, themes_won
from shape_arcade.shell.views.hud import reading
from shape_arcade.shell.views.panels import PANELS


def update(model: Model, message: Message, world: World) -> Change:
    match message:
        case Tick():
            return play.play(model, message, world)
        case Key(name, repeat) if action := _shortcuts(model).get(name):
            return Change(model) if repeat else _obey(model, Command(action), world)
        case Command():
            return _obey(model, message, world)
        case _ if isinstance(message, Report):
            return _take_report(model, message, world)
    return Change(model) if model.covered or model.panel else play.play(model, message, world)


def _take_report(model: Model, message: Report, world: World) -> Change:
    match message:
        case Navigate(fragment):
            return navigate(model, fragment, world)
        case Interrupt():
            return play.interrupt(model, world)
        case Think():
            return play.think(model, world)
        case News(kind):
            return Change(_informed(model, kind))
        case StorageChanged():
            return Change(model)
        case FileChosen(name, content):
            return belongings.take_file(model, name, content, world)
        case Copied(text, has_worked):
            return belongings.copied(model, text, has_worked)


def _informed(model: Model, news: str) -> Model:
    """An update is offered once, and then waits in the settings."""
    if news == "update":
        return model if model.has_update else model._replace(has_update=True, notice=news)
    is_worth_saying = news == "newly-offline" and not model.embedded
    return model._replace(is_kept_offline=True, notice=news if is_worth_saying else model.notice)


def wants(model: Model, key: Key) -> bool:
    is_playing = not (model.covered or model.panel)
    return key.name in _shortcuts(model) or (is_playing and key.name in model.slot.puzzle.keys)


def _shortcuts(model: Model) -> dict[str, str]:
    anywhere = {"m": "mute"} if model.embedded else {"m": "mute", "b": "boss"}
    if model.covered:
        return {"b": "boss"}
    if model.panel:
        return {**anywhere, "escape": "close", "?": "close" if model.panel == "help" else "help"}
    puzzle = model.slot.puzzle
    history = {"undo": "undo", "redo": "redo"} if puzzle.has_undo else {}
    return {**dict(puzzle.shortcuts), **history, **anywhere, "?": "help", "i": "read-score"}


def _obey(model: Model, command: Command, world: World) -> Change:
    if command.name == "boss":
        return _toggle_cover(model, world)
    return Change(model) if model.covered else _obey_in_sight(model, command, world)


def _obey_in_sight(model: Model, command: Command, world: World) -> Change:
    name = command.name
    if name == "dismiss":
        return Change(model._replace(notice="") if command.value else model._replace(alert=""))
    if name == "reload":
        return Change(model, (Reload(),))
    if name in PANELS:
        return _open_panel(model, command, world)
    if name in belongings.ACTIONS:
        return belongings.obey(model, command, world)
    if name == "close":
        return Change(model._replace(panel=""))
    if name in CHOICES:
        return _choose(model, name, command.value)
    if name == "mute":
        sound = "off" if model.settings.sound == "on" else "on"
        return _choose(model.saying(Remark(words.SOUND_IS[sound])), "sound", sound)
    return Change(model) if model.panel else _act_on_run(model, command, world)


def _choose(model: Model, name: str, value: str) -> Change:
    sample = (PLACE,) if name in ("sound", "effects", "vibration") else ()
    return Change(model._replace(settings=model.settings.choosing(name, value)), sample)


def _act_on_run(model: Model, command: Command, world: World) -> Change:
    match command.name:
        case "shuffle" | "new" if model.slot.day:
            return open_seed(model, world.fresh_seed(), world)
        case "restart" | "shuffle" | "new":
            return play.redeal(model, command.name, world)
        case "resume":
            return play.present(model._replace(slot=model.slot.resuming()), world)
        case "open":
            return open_slot(model, command.value, world)
        case "undo":
            return play.undo(model)
        case "redo":
            return play.redo(model)
        case "read-score":
            return Change(model.saying(reading(model)))
    return play.play(model, command, world)


def _open_panel(model: Model, command: Command, world: World) -> Change:
    name, slot = command.name, model.slot
    if name == "statistics":
        current = slot.listing
        others = (each for each in world.listings if each is not current and not model.embedded)
        games = [
            (stored_slots(world.saves, each), load_all(world.saves, each.name))
            for each in (current, *others)
        ]
        model = model._replace(statistics=games)
    elif name == "settings":
        model = model._replace(themes_won=themes_won(world.saves, world.listings))
    elif name == "calendar":
        month = command.value or month_of(min(slot.day or world.today(), world.today()))
        model = model._replace(calendar=Calendar(month, load_all(world.saves, slot.listing.name)))
    change = play.interrupt(model._replace(panel=name, report=""), world)
    return change._replace(cues=(*change.cues, Focus(".entry input")))


def _toggle_cover(model: Model, world: World) -> Change:
    if model.covered:
        return Change(model._replace(covered=False))
    return play.interrupt(model._replace(covered=True), world)
