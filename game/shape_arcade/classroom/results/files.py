"""Exporting and importing, and what the teacher is told of each."""

from shape_arcade.classroom import pupils
from shape_arcade.classroom.results import class_file
from shape_arcade.classroom.results.spreadsheet import spreadsheet
from shape_arcade.classroom.results.state import ResultsState
from shape_arcade.kit.cues import Download
from shape_arcade.kit.language import _, listed, ngettext, number
from shape_arcade.kit.status import StatusMessage
from shape_arcade.shell.actions.backups import cause_of, refusal
from shape_arcade.shell.messages import FileChosen
from shape_arcade.shell.model import Change, Model, Outcome, World, loading
from shape_arcade.shell.storage.backup import BackupError
from shape_arcade.shell.storage.requests import StorageError, Task


def export(model: Model, state: ResultsState, is_spreadsheet: bool, world: World) -> Change:
    names, stem = (
        state.names if state.has_names_in_files else {},
        f"shape-arcade-class-{world.today()}",
    )
    news = _("The file is ready, with names.") if names else _("The file is ready, with no names.")

    def task() -> Task[Outcome]:
        if is_spreadsheet:
            file = Download(f"{stem}.csv", spreadsheet(state), "text/csv")
        else:
            file = Download(f"{stem}.json", (yield from class_file.export(names, world)))
        return lambda model: Change(model.saying(StatusMessage(news, "good")), (file,))

    return loading(model, task())


def take(file: FileChosen, world: World) -> Task[tuple[str, str]]:
    """A report, and a problem. Either may be empty."""
    try:
        if file.content == "unreadable":
            raise BackupError(_("The browser could not read it."))
        if isinstance(file.content, str):
            raise class_file.too_large()
        lessons, names, clashes = yield from class_file.merge(file.content, world)
    except BackupError as error:
        return "", refusal(file.name, str(error))
    except StorageError as error:
        return "", refusal(file.name, cause_of(error))
    news = (
        (ngettext("{count} lesson was added.", "{count} lessons were added.", lessons), lessons),
        (ngettext("{count} name was added.", "{count} names were added.", names), names),
    )
    report = " ".join(sentence.format(count=number(count)) for sentence, count in news if count)
    clash = _(
        "The file has other names for these pictures, so check that they are the same children: "
        "{pictures}."
    )
    problem = clash.format(pictures=listed(map(pupils.picture_name, clashes))) if clashes else ""
    return report or _("That file holds nothing new."), problem
