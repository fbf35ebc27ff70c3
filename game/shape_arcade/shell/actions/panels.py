"""Opening a panel, with what it needs from storage, and changing a setting."""

from collections.abc import Callable

from shape_arcade.kit.cues import Cue, Focus, Install
from shape_arcade.kit.inputs import Command, Key
from shape_arcade.kit.language import _, in_use
from shape_arcade.kit.sounds import PLACE
from shape_arcade.kit.status import StatusMessage
from shape_arcade.shell.actions import play
from shape_arcade.shell.model import (
    Change,
    GameStatistics,
    Language,
    Model,
    Outcome,
    Panel,
    World,
    loading,
)
from shape_arcade.shell.records.days import day_after, is_day, month_of
from shape_arcade.shell.records.slot import Slot
from shape_arcade.shell.storage import documents
from shape_arcade.shell.storage.loading import load_profile
from shape_arcade.shell.storage.reader import Reader
from shape_arcade.shell.storage.requests import Task
from shape_arcade.shell.storage.run_list import RunList, list_runs

RUNS_AT_A_TIME = 20
CALENDAR_KEYS = {"arrowleft": -1, "arrowright": 1, "arrowup": -7, "arrowdown": 7}  # in days
_EMPTY_UNTIL_READ = ("arcade", "runs", "statistics", "calendar")
_RECENT_RUNS = 40  # among which each game's card looks for one to go on with

_Fill = Callable[[Reader, Model, Panel], Task[Panel]]


def open_panel(model: Model, command: Command, world: World) -> Change:
    if command.name == "runs" and model.notices.offers_room:
        model = model.without_alert()  # the panel says as much
    model = model.at_present(world)
    change, panel = (
        play.interrupt(model, world),
        Panel(command.name, month=command.value, languages=world.languages.names),
    )
    if command.name in _EMPTY_UNTIL_READ:
        return change.then(lambda model: fill(model, panel, world))
    if command.name == "race":
        from shape_arcade.shell.actions import racing

        change = change.then(lambda model: racing.trace_own(model, world))
    cue = Install() if command.name == "install" else Focus(".entry input, [data-opens-at]")
    opened = Change(change.model._replace(panel=panel), (*change.cues, cue), 0, change.work)
    return opened.then(lambda model: refresh(model, world))


def close(model: Model) -> Change:
    """An alert goes with the panel that it was about. One about storage still holds."""
    is_over = model.panel and not model.notices.offers_room
    return Change((model.without_alert() if is_over else model)._replace(panel=None))


def refresh(model: Model, world: World) -> Change:
    return fill(model, model.panel, world) if model.panel else Change(model)


def fill(model: Model, panel: Panel, world: World, *cues: Cue) -> Change:
    """Read what the panel shows, and then show it."""

    def task(read: _Fill) -> Task[Outcome]:
        reader = Reader(world.listings)
        filled = yield from read(reader, model, panel)
        problems = yield from reader.finish()
        return lambda model: Change(model._replace(panel=filled).alerting(problems), cues)

    read = _FILLS.get(panel.name)
    return loading(model, task(read)) if read else Change(model)


def step_calendar(model: Model, panel: Panel, key: Key, world: World) -> Change:
    """From the day that has the focus, on into the next month, but not past today."""
    step = CALENDAR_KEYS[key.name]
    if abs(step) == 1 and in_use() in world.languages.right_to_left:
        step = -step  # so that an arrow still goes the way that it points
    day = min(day_after(key.zone, step), model.today)
    moved = panel._replace(month=month_of(day), day=day)
    return fill(model, moved, world, Focus(f"[data-zone='{day}']"))


def choose_setting(model: Model, name: str, value: str, world: World) -> Change:
    settings = model.player.settings.choosing(name, value, world.listings)
    if name == "language":  # it outranks a link's, and a download that failed is tried again
        overruled = model.language.linked or model.language.overruled
        model = model._replace(language=Language(asked=in_use(), overruled=overruled))
    sample = (PLACE,) if name in ("sound", "effects", "vibration") else ()
    return Change(model._replace(player=model.player._replace(settings=settings)), sample)


def toggle_sound(model: Model, world: World) -> Change:
    is_on = model.player.settings.sound == "on"
    news = StatusMessage(_("Sound is off.") if is_on else _("Sound is on."))
    return choose_setting(model.saying(news), "sound", "off" if is_on else "on", world)


def _runs(reader: Reader, model: Model, panel: Panel) -> Task[Panel]:
    runs = yield from list_runs(
        reader,
        RUNS_AT_A_TIME * panel.pages,
        lambda run: not model.embedded or run.ref.slot == model.slot,
    )
    return panel._replace(runs=runs)


def _arcade(reader: Reader, model: Model, panel: Panel) -> Task[Panel]:
    months = {each.name: documents.month(each, month_of(model.today)) for each in reader.listings}
    yield from reader.fetch(*(f"{month.name}@" for month in months.values()), "profile/")
    results = {game: reader.value(month).results for game, month in months.items()}
    recent = yield from list_runs(reader, _RECENT_RUNS, lambda run: True)
    unfinished = tuple(run for run in recent.runs if run.status in ("playing", "stuck"))
    return panel._replace(
        todays={game: days[model.today] for game, days in results.items() if model.today in days},
        runs=RunList(unfinished),
        profiles=_stored_profiles(reader),
    )


def _settings(reader: Reader, model: Model, panel: Panel) -> Task[Panel]:
    yield from reader.fetch("profile/")
    profiles = _stored_profiles(reader)
    won: set[str] = set()
    for listing in reader.listings:
        if listing.name in profiles and (store := listing.profile_store):
            won |= store.themes(profiles[listing.name])
    return panel._replace(themes_won=frozenset(won))


def _stored_profiles(reader: Reader) -> dict[str, object]:
    """A game with none need not be imported."""
    stored = (each for each in reader.listings if reader.versions(documents.profile_name(each)))
    return {each.name: load_profile(reader, each) for each in stored}


def _calendar(reader: Reader, model: Model, panel: Panel) -> Task[Panel]:
    is_chosen = is_day(f"{panel.month}-01")
    month = panel.month if is_chosen else month_of(min(model.slot.day or model.today, model.today))
    shown, present = (
        documents.month(model.slot.listing, each) for each in (month, month_of(model.today))
    )
    yield from reader.fetch(f"{shown.name}@", f"{present.name}@")
    results = {**reader.value(shown).results, **reader.value(present).results}
    return panel._replace(month=month, results=results)


def _statistics(reader: Reader, model: Model, panel: Panel) -> Task[Panel]:
    yield from reader.fetch("best/", "statistics/", "profile/")
    current = model.slot.listing
    others = (each for each in reader.listings if each is not current and not model.embedded)
    games = []
    for listing in (current, *others):
        slots = (Slot(listing, options) for options in listing.modes.slots())
        bests = [(slot, reader.value(documents.best(slot))) for slot in slots]
        statistics = reader.value(documents.statistics(listing))
        games.append(GameStatistics(listing, statistics, bests, load_profile(reader, listing)))
    return panel._replace(games=games)


_FILLS: dict[str, _Fill] = {
    "arcade": _arcade,
    "runs": _runs,
    "settings": _settings,
    "calendar": _calendar,
    "statistics": _statistics,
}
