"""What a player does in the list of kept runs."""

from shape_arcade.kit.cues import Focus
from shape_arcade.kit.inputs import Command
from shape_arcade.kit.language import _
from shape_arcade.shell.actions import navigation, panels
from shape_arcade.shell.model import Change, Model, Outcome, Panel, World, loading
from shape_arcade.shell.storage.loading import Wanted
from shape_arcade.shell.storage.requests import Task
from shape_arcade.shell.storage.run_list import delete_run
from shape_arcade.shell.storage.run_records import RunSummary


def obey(model: Model, command: Command, world: World) -> Change:
    """A command's value is the key of a run."""
    if model.panel is None:
        return Change(model)
    panel = model.panel._replace(deleting="", report="")
    run = next((each for each in panel.runs.runs if each.key == command.value), None)
    match command.name:
        case "more-runs":
            more = panel._replace(pages=panel.pages + 1)
            return panels.fill(model, more, world, _focus_on_line(len(panel.runs.runs)))
        case "open-run" if run:
            return navigation.open_run(model, Wanted(*run.ref, run.key), world)
        case "ask-to-delete" if run:
            asking = panel._replace(deleting=run.key)
            return Change(model._replace(panel=asking), (Focus("[data-action=keep-run]"),))
        case "keep-run" if run:
            back = Focus(f'[data-action=ask-to-delete][value="{run.key}"]')
            return Change(model._replace(panel=panel), (back,))
        case "delete-run" if run and run.key == model.panel.deleting:
            return loading(model, _deleting(run, panel, world))
    return Change(model)


def _deleting(run: RunSummary, panel: Panel, world: World) -> Task[Outcome]:
    yield from delete_run(run)
    report, focus = _("The run is deleted."), _focus_on_line(panel.runs.runs.index(run))
    return lambda model: navigation.catch_up(model, world, report).then(
        lambda model: panels.fill(model, panel._replace(report=report), world, focus)
    )


def _focus_on_line(index: int) -> Focus:
    """Or on the last, if the list is shorter."""
    return Focus(f".runs > :is(:nth-child({index + 1}), :last-child) .run")
