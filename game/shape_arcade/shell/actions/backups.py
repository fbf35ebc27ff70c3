"""What a player does with all their data: export, import and erase."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from shape_arcade.kit.cues import Download
from shape_arcade.kit.language import _, ngettext, number
from shape_arcade.kit.status import StatusMessage
from shape_arcade.shell.actions import navigation
from shape_arcade.shell.actions.notices import show_progress
from shape_arcade.shell.actions.panels import refresh
from shape_arcade.shell.model import Change, Model, Outcome, Work, World, loading
from shape_arcade.shell.storage.loading import Wanted
from shape_arcade.shell.storage.requests import StorageError, Task, Write


def export(model: Model, world: World) -> Change:
    return _begin(model, _("Exporting."), _exporting(world))


def take_file(model: Model, name: str, content: bytes | str, world: World) -> Change:
    if content == "too large":
        return _refuse(model, name, _("It is over 100 MB, which no backup is."))
    if isinstance(content, str):
        return _refuse(model, name, _("The browser could not read it."))
    return _begin(model, _("Reading the file."), _importing(name, content, world))


def erase_all(model: Model, world: World) -> Change:
    def task() -> Task[Outcome]:
        try:
            yield Write({}, "erase all")
        except StorageError:
            problem = _("The browser blocks storage for this site, so what it holds is not erased.")
            return lambda model: erased(model.alerting(problem), _("This visit’s data is erased."))
        return lambda model: erased(model, _("Your data is erased."))

    def erased(model: Model, sentence: str) -> Change:
        return navigation.open_run(model._replace(panel=None), Wanted(model.slot), world, sentence)

    return Change(model) if model.notices.progress else loading(model, task())


def _begin(model: Model, sentence: str, task: Task[Outcome]) -> Change:
    """One at a time."""
    if model.notices.progress:
        return Change(model)
    return show_progress(_reporting(model, ""), sentence)._replace(work=(Work("backup", task),))


def _reporting(model: Model, report: str) -> Model:
    model = show_progress(model, "").model
    return model._replace(panel=model.panel and model.panel._replace(report=report))


def _exporting(world: World) -> Task[Outcome]:
    from shape_arcade.shell.storage import backup  # loaded when first used

    files, problems = yield from backup.export(world.listings)
    report = ngettext(
        "Your backup is ready. Import it anywhere to carry on there.",
        "Your backup is ready, in {count} files. Import them all to carry on elsewhere.",
        len(files),
    ).format(count=len(files))
    parts = ("", *(f"-{part}" for part in range(2, len(files) + 1)))
    downloads = tuple(
        Download(f"shape-arcade-backup{part}.json", text)
        for part, text in zip(parts, files, strict=True)
    )
    return lambda model: Change(
        _reporting(model, report).alerting(problems).saying(StatusMessage(report)), downloads
    )


def _importing(name: str, content: bytes, world: World) -> Task[Outcome]:
    from shape_arcade.shell.storage import backup, merging  # loaded when first used

    try:
        if link := backup.link_in(content):
            return lambda model: navigation.follow_pasted(_reporting(model, ""), link, world)
        bundle = yield from backup.read_backup(content, world.listings)
        merge = merging.Merge(bundle, f"{world.now():012x}-{world.fresh_id()[:8]}")
        yield from merge.run()
    except backup.BackupError as error:
        return partial(_refuse, name=name, cause=str(error))
    except StorageError as error:
        return partial(_refuse, name=name, cause=cause_of(error), is_full=error.failure == "full")
    news = " ".join(_gains(merge.gains + Counter(damaged=bundle.damaged_logs)))
    report = (
        _("Imported. {news}").format(news=news) if news else _("That backup holds nothing new.")
    )

    def imported(model: Model) -> Change:
        model = _reporting(model.without_alert(), report).saying(StatusMessage(report))
        if model.slot.name in merge.opened:
            change = navigation.open_run(model, Wanted(model.slot), world, report)
        else:
            change = navigation.catch_up(model, world, report)
        return change.then(lambda model: refresh(model, world))

    return imported


def _refuse(model: Model, name: str, cause: str, is_full: bool = False) -> Change:
    return Change(_reporting(model, "").alerting(refusal(name, cause), offers_room=is_full))


def refusal(name: str, cause: str) -> str:
    sentence = _("“{name}” was not imported. {cause} Nothing has changed.")
    return sentence.format(name=name[:60], cause=cause)


def cause_of(error: StorageError) -> str:
    if error.failure == "blocked":
        return _("The browser blocks storage for this site.")
    return _("The browser’s storage is full.")


def _gains(gains: Counter[str]) -> Iterator[str]:
    sentences = {
        "runs": ngettext("{n} run was added.", "{n} runs were added.", gains["runs"]),
        "continued": ngettext(
            "{n} run was brought up to date.",
            "{n} runs were brought up to date.",
            gains["continued"],
        ),
        "damaged": ngettext(
            "{n} run in it has damaged moves, and plays on without them.",
            "{n} runs in it have damaged moves, and play on without them.",
            gains["damaged"],
        ),
        "bests": ngettext("{n} best was raised.", "{n} bests were raised.", gains["bests"]),
        "days": ngettext(
            "{n} daily result was taken.", "{n} daily results were taken.", gains["days"]
        ),
        "awards": ngettext(
            "{n} medal, star, unlock or ranking was added.",
            "{n} medals, stars, unlocks and rankings were added.",
            gains["awards"],
        ),
        "statistics": _("The statistics were added up."),
        "settings": _("Its settings now apply."),
    }
    return (text.format(n=number(gains[kind])) for kind, text in sentences.items() if gains[kind])
