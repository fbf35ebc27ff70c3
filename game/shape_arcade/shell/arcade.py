"""Runs the shell: takes messages, and carries out the changes that `update` returns."""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from shape_arcade.kit.cues import Animate, Cue, Flourish, Speak, Still
from shape_arcade.kit.gestures import Recogniser, Signal
from shape_arcade.kit.inputs import Activate, Command, Key
from shape_arcade.kit.language import _
from shape_arcade.shell.actions import languages, navigation, notices, play
from shape_arcade.shell.keys import Keystroke, read_key
from shape_arcade.shell.messages import Interrupt, Message, Navigate
from shape_arcade.shell.model import Change, Model, Outcome, Work, World
from shape_arcade.shell.picture import Frame, Picture, marks_of, picture_of
from shape_arcade.shell.storage.autosave import autosave
from shape_arcade.shell.storage.outbox import Outbox
from shape_arcade.shell.storage.rows import Database, Failure
from shape_arcade.shell.tasks import Callback, TaskRunner
from shape_arcade.shell.update import is_boss_key, update, wants

_STILL_MOVE_MS = 1000  # in a replay that plays with reduced motion


class Host(NamedTuple):
    """What the page does for the shell."""

    database: Database
    show: Callable[[Frame], None]
    soon: Callable[[Callback], None]  # in a task of its own
    on_error: Callable[[Exception], None]


class Arcade:
    """A change is kept and saved only once it has been drawn without error, so a fault in a rule
    or a view can never spoil a saved run."""

    _model: Model
    _picture: Picture

    def __init__(self, world: World, host: Host) -> None:
        self._world = world
        self._host = host
        self._outbox = Outbox(host.database, self._on_trouble)
        self._tasks = TaskRunner(self._outbox, host.soon, self._on_progress)
        self._outcomes: deque[Outcome] = deque()
        self._messages: deque[Message] = deque()  # these wait while anything is loading
        self._work: list[Work] = []
        self.gestures = Recogniser()
        self._is_running = True  # until the start is over
        self._tab, self._saves = world.fresh_id()[:8], count()

    def start(self, place: Navigate, is_covered: Callable[[], bool]) -> None:
        """The Boss Key works while the game loads, so `is_covered` is asked last of all."""

        def begin(change: Change) -> None:
            try:
                model = play.settle(change.model, self._world).model
                self._keep(
                    model._replace(covered=is_covered() and not (model.embedded or model.room))
                )
                self._carry_out(Change(self._model, _at_start(change), work=change.work))
            except Exception as error:
                self._host.on_error(error)
                return
            self._is_running = False
            self._run()

        task = navigation.start(place, self._host.database.format_1_text(), self._world)
        self._tasks.run(task, begin, self._host.on_error)

    def send(self, message: Message) -> None:
        ending = self.gestures.call_off() if self._cuts_in(message) else []
        self._messages.extend(ending)
        if is_boss_key(message) and not self._model.room:  # it does not wait for anything to load
            self._outcomes.append(partial(update, message=message, world=self._world))
        elif not (ending and _is_escape(message)):  # which then meant only "call it off"
            self._messages.append(message)
        self._run()

    def point(self, signal: Signal) -> None:
        self._messages.extend(self.gestures.feed(signal))
        self._run()

    def key_for(self, stroke: Keystroke) -> tuple[Key | None, bool]:
        """The key, and whether it means something just now. If not, the browser has it too."""
        key = read_key(stroke, self._model.player.settings.shortcuts == "on")
        return key, key is not None and wants(self._model, key)

    def retry_saving(self) -> bool:
        """Whether there was anything to make up."""
        return self._outbox.retry()

    def _cuts_in(self, message: Message) -> bool:
        """Whether it calls off a gesture, which could otherwise end on another board."""
        if isinstance(message, Key):
            return _is_escape(message) or wants(self._model, message)
        return isinstance(message, Activate | Command | Navigate | Interrupt)

    def _run(self) -> None:
        if self._is_running:
            return
        self._is_running = True
        try:
            while outcome := self._next():
                try:
                    self._carry_out(outcome(self._model))
                except Exception as error:
                    self._recover(error)
        finally:
            self._is_running = False

    def _next(self) -> Outcome | None:
        if self._outcomes:
            return self._outcomes.popleft()
        if self._messages and not self._is_loading:
            return partial(update, message=self._messages.popleft(), world=self._world)
        return None

    @property
    def _is_loading(self) -> bool:
        return any(work.kind == "load" for work in self._work)

    def _carry_out(self, change: Change) -> None:
        before = self._model
        if languages.wanted(change.model, self._world) != change.model.language.asked:
            change = change.then(partial(languages.follow, world=self._world))
        if before.player.settings.motion == "reduced" or self._world.prefers_stillness():
            change = _stilled(change, self._world)
        if not change.redraws:
            self._model = change.model
            self._picture = self._picture._replace(marks=marks_of(change.model))
        elif _only_comes_to_rest(before, change.model):
            self._model = change.model
        elif change.model is not before:
            self._keep(change.model)
        dropped = {work.kind for work in change.work} - {"load"}
        if change.model.kept.run is not before.kept.run:
            dropped.add("search")
        if not change.model.viewer or change.model.viewer.progress is None:
            dropped.add("review")
        self._work = [*(work for work in self._work if work.kind not in dropped), *change.work]
        try:
            self._show(change)
        finally:
            for work in change.work:
                self._begin(work)

    def _keep(self, model: Model) -> None:
        picture, listings = picture_of(model, self._world.listings), self._world.listings
        version = f"{self._world.now():012x}-{self._tab}-{next(self._saves):06x}"
        saved, changes = autosave(
            model.saved, model.own_run, model.records, model.player, listings, version
        )
        self._model, self._picture = model._replace(saved=saved), picture
        if changes:
            self._outbox.save(changes)

    def _show(self, change: Change) -> None:
        stage, viewer = self._model.stage, self._model.viewer
        is_animating = stage.is_busy or bool(viewer and viewer.is_playing)
        is_loading = self._is_loading or any(isinstance(each, Navigate) for each in self._messages)
        is_busy = stage.is_busy or bool(self._work or self._messages)
        self._host.show(
            Frame(self._picture, change.cues, change.wait, is_animating, is_loading, is_busy)
        )

    def _begin(self, work: Work) -> None:
        def end(outcome: Outcome) -> None:
            self._work.remove(work)
            self._apply(outcome)

        def fail(error: Exception) -> None:
            end(partial(_raise, error))

        self._tasks.run(work.task, end, fail, lambda: work in self._work)

    def _apply(self, outcome: Outcome) -> None:
        self._outcomes.append(outcome)
        self._run()

    def _on_progress(self, sentence: str) -> None:
        self._apply(partial(notices.show_progress, sentence=sentence))

    def _on_trouble(self, failure: Failure | None) -> None:
        self._apply(partial(notices.storage_changed, failure=failure))

    def _recover(self, error: Exception) -> None:
        """Go back to the last good state, and say what happened."""
        self._host.on_error(error)
        sentence = _("Something went wrong ({cause}). Your saved run is safe.")
        model = self._model.alerting(sentence.format(cause=f"{type(error).__name__}: {error}"))
        model = notices.show_progress(model._replace(panel=None), "").model
        self._work = [work for work in self._work if work.kind not in ("search", "review")]
        self._keep(play.settle(play.present(model, self._world).model, self._world).model)
        self._show(Change(self._model, (Still(),)))


def _at_start(change: Change) -> tuple[Cue, ...]:
    """The first screen is drawn at rest, but a room may have something to say."""
    return tuple(cue for cue in change.cues if isinstance(cue, Speak))


def _is_escape(message: Message) -> bool:
    return isinstance(message, Key) and message.name == "escape"


def _raise(error: Exception, model: Model) -> Change:
    raise error


def _only_comes_to_rest(before: Model, after: Model) -> bool:
    stage = before.stage
    return stage.is_busy and before._replace(stage=stage._replace(is_busy=False)) == after


def _stilled(change: Change, world: World) -> Change:
    if change.model.stage.is_busy:
        change = change.then(lambda model: play.settle(model, world))
    cues = tuple(cue for cue in change.cues if not isinstance(cue, Animate | Flourish))
    viewer = change.model.viewer
    wait = _STILL_MOVE_MS // viewer.speed if viewer and viewer.is_playing else 0
    return change._replace(cues=cues, wait=wait)
