"""The shell's one door: messages go in, and frames for the DOM layer come out."""

from typing import NamedTuple

from shape_arcade.kit.cues import Animate, Cue, Flourish, Still
from shape_arcade.kit.inputs import Command, Drag, Key, Tick
from shape_arcade.kit.puzzle import Mark
from shape_arcade.kit.sounds import Mix
from shape_arcade.kit.tree import Node
from shape_arcade.shell import words
from shape_arcade.shell.actions import play
from shape_arcade.shell.actions.dailies import up_to_date
from shape_arcade.shell.actions.navigation import start
from shape_arcade.shell.actions.tabs import catch_up_with_storage
from shape_arcade.shell.address import write_address
from shape_arcade.shell.keys import Keystroke, read_key
from shape_arcade.shell.mixer import mix
from shape_arcade.shell.model import Change, Message, Model, Report, Think, World
from shape_arcade.shell.records.settings import load_settings
from shape_arcade.shell.storage.autosave import save_slot
from shape_arcade.shell.storage.rows import Saves
from shape_arcade.shell.update import update, wants
from shape_arcade.shell.views.cover import COVER_ICON
from shape_arcade.shell.views.page import page


class Picture(NamedTuple):
    """The whole document, as far as Python decides it."""

    tree: Node
    marks: frozenset[Mark]
    title: str
    icon: str | None  # None is the site's own
    address: str
    theme: str
    motion: str
    mix: Mix
    busy: bool
    is_searching: bool


class Frame(NamedTuple):
    picture: Picture
    cues: tuple[Cue, ...] = ()
    wait: int = 0


class Arcade:
    """Holds the model. A change is kept and saved only once it has been drawn without error,
    so a fault in a rule or a view can never spoil a saved run."""

    picture: Picture
    _model: Model

    def __init__(self, world: World, fragment: str) -> None:
        self._world = world
        model = play.settle(start(fragment, world).model, world).model
        self._keep(up_to_date(model, world), None)

    def key_for(self, stroke: Keystroke) -> Key | None:
        """None if it means nothing just now, and the browser may have it."""
        key = read_key(stroke, self._model.settings.shortcuts == "on")
        return key if key and wants(self._model, key) else None

    def handle(self, message: Message) -> Frame:
        change = self._respond(message)
        if self._may_change_dailies(message, change.model):
            change = change._replace(model=up_to_date(change.model, self._world))
        if self._model.settings.motion == "reduced" or self._world.prefers_stillness():
            change = _stilled(change, self._world)
        if not change.redraws:
            self._model = change.model
            self.picture = self.picture._replace(marks=_marks(change.model))
        elif _only_comes_to_rest(self._model, change.model):
            self._model = change.model
            self.picture = self.picture._replace(busy=self.picture.is_searching)
        elif change.model is not self._model:
            self._keep(change.model, self._model)
        return Frame(self.picture, change.cues, change.wait)

    def _respond(self, message: Message) -> Change:
        """Another tab's play comes first. A move aimed at the run that it replaced is dropped."""
        model, world = self._model, self._world
        is_frequent = isinstance(message, Drag | Tick)
        caught_up = None if is_frequent else catch_up_with_storage(model, world)
        if caught_up is None:
            return update(model, message, world)
        is_stale = caught_up.model.slot.run is not model.slot.run
        if is_stale and not _is_always_heard(message):
            return caught_up
        return caught_up.then(lambda model: update(model, message, world))

    def _may_change_dailies(self, message: Message, model: Model) -> bool:
        is_news = isinstance(message, Report | Command) and not isinstance(message, Think)
        return is_news or model.slot.month is not self._model.slot.month

    def recover(self, error: Exception) -> Frame:
        """Go back to the last good state, and say what happened."""
        cause = f"{type(error).__name__}: {error}"
        model = self._model._replace(alert=words.CRASH.format(cause=cause))
        model = play.present(model, self._world).model._replace(search=None)
        self._keep(play.settle(model, self._world).model, self._model)
        return Frame(self.picture, (Still(),))

    def _keep(self, model: Model, saved: Model | None) -> None:
        picture = _picture(model, self._world)
        model = _autosaved(self._world.saves, model, saved)
        if problems := self._world.saves.take_problems():
            model = model._replace(alert=f"{model.alert} {problems}".strip())
            picture = _picture(model, self._world)
        self._model = model
        self.picture = picture


def _is_always_heard(message: Message) -> bool:
    match message:
        case Key("b") | Command("boss"):
            return True
    return isinstance(message, Report)


def _autosaved(saves: Saves, model: Model, saved: Model | None) -> Model:
    if saved and model.settings != saved.settings and model.settings != load_settings(saves):
        saves.save("settings", model.settings._asdict())
    if not model.embedded and (saved is None or model.places is not saved.places):
        saves.save("places", model.places._asdict())
    return model._replace(slot=save_slot(saves, model.slot))


def _only_comes_to_rest(before: Model, after: Model) -> bool:
    return before.busy and before._replace(busy=False) == after


def _stilled(change: Change, world: World) -> Change:
    if change.model.busy:
        change = change.then(lambda model: play.settle(model, world))
    cues = tuple(cue for cue in change.cues if not isinstance(cue, Animate | Flourish))
    return change._replace(cues=cues, wait=0)


def _marks(model: Model) -> frozenset[Mark]:
    return frozenset(model.slot.puzzle.marks(model.slot.state, model.scene))


def _picture(model: Model, world: World) -> Picture:
    slot = model.slot
    title = words.PAGE_TITLE.format(game=slot.listing.title)
    return Picture(
        tree=page(model, world.listings),
        marks=_marks(model),
        title=words.COVER_TITLE if model.covered else title,
        icon=COVER_ICON if model.covered else None,
        address=write_address(
            slot.listing.name, slot.puzzle, slot.options, slot.standing.seed, model.embedded
        ),
        theme=model.settings.theme,
        motion=model.settings.motion,
        mix=mix(model),
        busy=model.busy or model.search is not None,
        is_searching=model.search is not None,
    )
