"""The room of results: reading the class, naming and erasing children, and its files."""

from dataclasses import dataclass

from shape_arcade.classroom import records, storage
from shape_arcade.classroom.pupils import PUPILS
from shape_arcade.classroom.results.state import ResultsState
from shape_arcade.classroom.results.view import view
from shape_arcade.classroom.storage import EMPTY_SHELF, IS_RECORDING, TURN
from shape_arcade.kit.cues import Focus, Print
from shape_arcade.kit.inputs import Command, Key
from shape_arcade.kit.language import _
from shape_arcade.kit.status import StatusMessage
from shape_arcade.shell.address import Query
from shape_arcade.shell.messages import FileChosen, Message, Refresh
from shape_arcade.shell.model import Change, Model, Outcome, RoomView, World, loading
from shape_arcade.shell.storage.reader import Reader
from shape_arcade.shell.storage.requests import Task, Write
from shape_arcade.shell.storage.rows import removing


@dataclass(frozen=True)
class ResultsRoom:
    state: ResultsState

    def view(self, model: Model) -> RoomView:
        return view(self.state, model)

    def wants(self, key: Key) -> bool:
        return key.name == "escape" and bool(self.state.panel)

    def update(self, model: Model, message: Message, world: World) -> Change:
        match message:
            case Key() if self.wants(message):
                return _obey(model, self.state, Command("close"), world)
            case Command():
                return _obey(model, self.state, message, world)
            case Refresh():
                return loading(model, _reading(self.state, world))
            case FileChosen():
                return loading(model.without_alert(), _importing(self.state, message, world))
        return Change(model)


def enter(query: Query, visit_id: str, world: World) -> Task[Outcome]:
    return _reading(ResultsState(), world, "")


def _reading(state: ResultsState, world: World, sentence: str | None = None) -> Task[Outcome]:
    reader = Reader(world.listings)
    shown = storage.log_of(state.pupil)
    yield from reader.fetch(
        f"{IS_RECORDING.name}@", storage.NAMES, storage.TALLIES, f"{shown.name}@"
    )
    tallies, remade = {}, []
    for pupil in PUPILS:
        document = storage.tallies_of(pupil)
        versions, tallies[pupil] = reader.versions(document.name), reader.value(document)
        if len(versions) > 1 or (
            versions and not tallies[pupil]
        ):  # two tabs wrote it, or it is damaged
            yield from reader.fetch(f"{storage.log_of(pupil).name}@")
            tallies[pupil] = records.tallies_of(reader.value(storage.log_of(pupil)))
            remade.append(pupil)
    state = state._replace(
        is_recording=reader.value(IS_RECORDING),
        names=storage.names_in(reader),
        tallies={pupil: each for pupil, each in tallies.items() if each},
        log=reader.value(shown),
        shelf=EMPTY_SHELF.having_read(reader),
    )
    for pupil in remade:
        state = state._replace(
            shelf=state.shelf.putting(storage.tallies_of(pupil), tallies[pupil], world)
        )
    problems = yield from reader.finish()
    message = None if sentence is None else StatusMessage(sentence, "good")
    return lambda model: _keeping(model.alerting(problems).saying(message), state)


def _obey(model: Model, state: ResultsState, command: Command, world: World) -> Change:
    match command.name:
        case "close":
            state = state._replace(panel="", pupil="")
        case "task":
            state = state._replace(task=command.value)
        case "names" | "erase-pupil":
            state = state._replace(panel=command.name)
        case "names-in-files":
            state = state._replace(has_names_in_files=not state.has_names_in_files)
        case "record":
            shelf = state.shelf.putting(IS_RECORDING, not state.is_recording, world)
            state = state._replace(shelf=shelf, is_recording=not state.is_recording)
        case name if (pupil := name.removeprefix("name-")) in PUPILS:
            state = _named(state, pupil, command.value[: records.LONGEST_NAME], world)
        case _:
            return _begin(model, state, command, world)
    return _keeping(model, state)


def _begin(model: Model, state: ResultsState, command: Command, world: World) -> Change:
    match command.name:
        case "pupil" if command.value in PUPILS:
            return loading(
                model, _reading(state._replace(panel="pupil", pupil=command.value), world)
            )
        case "erase-for-good" if state.panel == "erase-pupil":
            return loading(model, _erasing(state, world))
        case "export-csv" | "export-class":
            from shape_arcade.classroom.results import files

            return files.export(model, state, command.name == "export-csv", world)
        case name if (pupil := name.removeprefix("after-")) in PUPILS[:-1]:
            following = PUPILS[PUPILS.index(pupil) + 1]
            return Change(model, (Focus(f"[data-action=name-{following}]"),))
    return Change(model, (Print(),) if command.name == "print" else ())


def _named(state: ResultsState, pupil: str, name: str, world: World) -> ResultsState:
    names = {each: text for each, text in {**state.names, pupil: name}.items() if text}
    return state._replace(
        names=names, shelf=state.shelf.putting(storage.name_of(pupil), name, world)
    )


def _erasing(state: ResultsState, world: World) -> Task[Outcome]:
    """With what was set aside as damaged, and any lesson that the child has under way."""
    reader, pupil = Reader(world.listings), state.pupil
    rows = (
        f"{aside}{kind}{pupil}@"
        for aside in ("", "damaged/")
        for kind in (storage.NAMES, storage.LOGS, storage.TALLIES)
    )
    turns, *batches = yield from reader.fetch(f"{TURN.name}@", *rows)
    if reader.value(TURN).pupil == pupil:
        batches.append(turns)
    yield Write(removing(row.key for batch in batches for row in batch.rows))
    sentence = _("“{name}” is erased from this device.").format(name=state.called(pupil))
    return (yield from _reading(state._replace(panel="", pupil=""), world, sentence))


def _importing(state: ResultsState, file: FileChosen, world: World) -> Task[Outcome]:
    from shape_arcade.classroom.results import files

    report, problem = yield from files.take(file, world)
    show = yield from _reading(state, world, report)
    return lambda model: show(model.alerting(problem))


def _keeping(model: Model, state: ResultsState) -> Change:
    room = ResultsRoom(state._replace(shelf=state.shelf.saved))
    return Change(model._replace(room=room), work=state.shelf.saving)
