"""The page of results, and its panels: one child, and everyone's names."""

from shape_arcade.classroom import pupils, words
from shape_arcade.classroom.addresses import address_of
from shape_arcade.classroom.records import (
    ALL_TASKS,
    LONGEST_NAME,
    RECENT,
    Sitting,
    in_order,
    score_of,
)
from shape_arcade.classroom.results import table
from shape_arcade.classroom.results.state import ResultsState
from shape_arcade.classroom.widgets import (
    PRINTER,
    desk,
    recording_switch,
    section,
    segments,
    switch,
)
from shape_arcade.kit import icons
from shape_arcade.kit.language import _, dated, ngettext, number
from shape_arcade.kit.screen import Button
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.shell.model import Model, RoomView
from shape_arcade.shell.views.offers import erasing_form
from shape_arcade.shell.views.panels import dialog


def view(state: ResultsState, model: Model) -> RoomView:
    how = _(
        "Each child then picks a picture before a lesson. Results and names stay on this device."
    )
    page = desk(
        model,
        "class",
        el("section.part.unprinted", recording_switch(state.is_recording), el("p.note", how)),
        el("p.printed", dated(model.today, "long")),
        *_results(state, model.embedded),
        _files(state),
        has_panel=bool(state.panel),
    )
    address = address_of("class")
    return RoomView(
        _("Who needs help"), address, page, _panel(state, model), has_records=bool(state.tallies)
    )


def _results(state: ResultsState, embedded: bool) -> tuple[Node | None, ...]:
    rows = state.rows
    tasks = {
        ALL_TASKS: _("All tasks"),
        **{str(task): _(name) for task, name in words.TASK_NAMES.items()},
    }
    chooser = segments("task", _("Task"), tasks, state.task) if state.tallies else None
    if not rows:
        return (
            section(
                _("Right the first time"), chooser, el("p.note", _("There are no results yet."))
            ),
        )
    key = _(
        "Each figure is of a child’s last ten tries at that shape. "
        "An arrow shows that they are getting better (↑) or worse (↓)."
    )
    mixed = table.mix_ups(rows.values(), 6)
    return (
        section(
            _("Right the first time"),
            chooser,
            table.table(state, rows, embedded),
            el("p.note", key),
        ),
        mixed and section(_("What the class mixes up"), mixed),
    )


def _files(state: ResultsState) -> Node:
    has_any = bool(state.tallies)
    chooser = el("input.unseen", type="file", data_action="import")
    ways = (
        button(Button("names", _("Type names"), icons.GAMES)),
        button(Button("print", _("Print"), PRINTER, has_any)),
        button(Button("export-csv", _("Export a spreadsheet"), icons.CHART, has_any)),
        button(
            Button(
                "export-class", _("Export the class"), icons.DOWNLOAD, has_any or bool(state.names)
            )
        ),
        el("label.button.plain", icons.UPLOAD, el("span", _("Import a class")), chooser),
    )
    return el(
        "section.part.unprinted",
        el("h2", _("Names and files")),
        el("div.menu-choices", *ways),
        switch("names-in-files", _("Put names in exported files"), state.has_names_in_files),
        el(
            "p.note",
            _(
                "To join several tablets’ results, export the class from each, and import the "
                "files on one."
            ),
        ),
    )


def _panel(state: ResultsState, model: Model) -> Node | None:
    match state.panel:
        case "names":
            note = el("p.note", _("Children see these names under the pictures."))
            return dialog(
                "names",
                _("Type names"),
                note,
                *(_name_field(state, each) for each in pupils.PUPILS),
            )
        case "pupil":
            return dialog("pupil", pupils.picture_name(state.pupil), *_child(state, model.embedded))
        case "erase-pupil":
            warning = _(
                "The name and all the results of “{name}” will be gone from this device for good."
            )
            keep = button(Button("pupil", _("Keep it"), icons.UNDO, value=state.pupil), "primary")
            form = erasing_form("erase-for-good", _("Erase this child"), keep)
            question = el("p", warning.format(name=state.called(state.pupil)))
            return dialog("erase-pupil", _("Erase this child"), question, form)
    return None


def _name_field(state: ResultsState, pupil: str) -> Node:
    name = pupils.picture_name(pupil)
    field = el(
        "input",
        value=state.names.get(pupil, ""),
        maxlength=LONGEST_NAME,
        autocomplete="off",
        spellcheck="false",  # as some browsers send the text away for that
        dir="auto",
        placeholder=name,
        data_action=f"name-{pupil}",
        aria_label=_("The name of the child with this picture: {picture}").format(picture=name),
    )
    onward = el("button", type="submit", hidden=True)  # for Enter
    return el(
        "form.entry", pupils.picture(pupil), field, onward, key=pupil, data_submits=f"after-{pupil}"
    )


def _child(state: ResultsState, embedded: bool) -> tuple[Node | None, ...]:
    sittings, tally = (
        in_order(state.log, state.task),
        state.tallies.get(state.pupil, {}).get(state.task),
    )
    count = len(sittings)
    played = ngettext(
        "Right the first time, lesson by lesson. {count} lesson was played.",
        "Right the first time, lesson by lesson. {count} lessons were played.",
        count,
    )
    mixed = table.mix_ups([tally] if tally else [], 4)
    return (
        _name_field(state, state.pupil),
        el("p.note", played.format(count=number(count))),
        el("ol.lesson-bars", *map(_bar, sittings[-RECENT:])),
        mixed and el("h3", _("Mixes up")),
        mixed,
        el(
            "div.choices",
            table.remedy_link(state, state.pupil, embedded, "primary"),
            button(Button("erase-pupil", _("Erase this child"), icons.BIN)),
        ),
    )


def _bar(sitting: Sitting) -> Node:
    score = score_of(sitting)
    return el(
        "li",
        el("span", dated(sitting.day, "day")),
        el("small", f" {_(words.TASK_NAMES[sitting.task])} "),
        el("i", style=f"--share:{score.percent}%"),
        el("b", f"{score.right}/{score.tries}"),
    )
