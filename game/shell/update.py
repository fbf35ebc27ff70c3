"""Routing: who gets a message, among the Boss Key's cover, an open panel and the puzzle."""

from game.core.cues import Focus, Reload
from game.core.inputs import Command, Key, Tick
from game.shell import belongings, play
from game.shell.model import (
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
    World,
)
from game.shell.navigation import navigate, open_slot
from game.shell.settings import CHOICES
from game.shell.slot import stored_slots

_PANELS = ("help", "settings", "modes", "statistics", "seed", "erase")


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
    """Whether the key means something just now. If not, the browser may have it."""
    is_playing = not (model.covered or model.panel)
    return key.name in _shortcuts(model) or (is_playing and key.name in model.slot.puzzle.keys)


def _shortcuts(model: Model) -> dict[str, str]:
    boss = {} if model.embedded else {"b": "boss"}
    if model.covered:
        return {"b": "boss"}
    if model.panel:
        return {**boss, "escape": "close", "?": "close" if model.panel == "help" else "help"}
    puzzle = model.slot.puzzle
    history = {"undo": "undo", "redo": "redo"} if puzzle.has_long_runs else {}
    return {**dict(puzzle.shortcuts), **history, **boss, "?": "help"}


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
    if name in _PANELS:
        return _open_panel(model, name, world)
    if name in belongings.ACTIONS:
        return belongings.obey(model, command, world)
    if name == "close":
        return Change(model._replace(panel=""))
    if name in CHOICES:
        return Change(model._replace(settings=model.settings.choosing(name, command.value)))
    return Change(model) if model.panel else _act_on_run(model, command, world)


def _act_on_run(model: Model, command: Command, world: World) -> Change:
    match command.name:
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
    return play.play(model, command, world)


def _open_panel(model: Model, name: str, world: World) -> Change:
    current = model.slot.listing
    others = (each for each in world.listings if each is not current and not model.embedded)
    games = (current, *others) if name == "statistics" else ()
    statistics = [stored_slots(world.saves, listing) for listing in games]
    change = play.interrupt(model._replace(panel=name, report="", statistics=statistics), world)
    return change._replace(cues=(*change.cues, Focus(".entry input")))


def _toggle_cover(model: Model, world: World) -> Change:
    if model.covered:
        return Change(model._replace(covered=False))
    return play.interrupt(model._replace(covered=True), world)
