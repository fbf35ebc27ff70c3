"""The list of kept runs, the last played first."""

from collections.abc import Iterator

from shape_arcade.kit import icons
from shape_arcade.kit.language import N_, _, dated, number, pgettext
from shape_arcade.kit.screen import Button
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.shell.model import Model, Panel
from shape_arcade.shell.storage.run_records import RunSummary
from shape_arcade.shell.views.labels import points, seed_label, slot_label
from shape_arcade.shell.views.offers import export_button
from shape_arcade.shell.views.settings import report

_ENDINGS = {"won": N_("Won"), "lost": N_("Ended")}


def your_games(model: Model, panel: Panel) -> Iterator[Node]:
    runs, has_more = panel.runs
    if model.notices.unsaved == "full":
        warning = _(
            "Storage is full, so your latest moves are not saved. Delete runs to make room."
        )
        yield el("div.shortage", el("p", warning), export_button())
    yield report(model, panel)
    if not model.slot.is_listed:
        note = _("Runs of {game}’s {mode} mode are not listed here.")
        yield el(
            "p.note", note.format(game=_(model.slot.listing.title), mode=slot_label(model.slot))
        )
    elif not runs:
        yield el("p.note", _("Make a move, and its run is kept here until you delete it."))
    if not runs:
        return
    shown = model.saved.run.keys
    yield el("ul.runs", *(_row(run, run.key in shown, run.key == panel.deleting) for run in runs))
    if has_more:
        yield button(Button("more-runs", _("Show more"), icons.OPEN))


def _row(run: RunSummary, is_on_screen: bool, is_deleting: bool) -> Node:
    slot, seed, run_id = run.ref
    names = {
        "game": _(slot.listing.title),
        "mode": slot_label(slot),
        "seed": seed_label(slot, seed),
    }
    label = _("Delete {game}, {mode}, {seed}, {points}").format(**names, points=points(run.score))
    delete = button(Button("ask-to-delete", label, icons.BIN, value=run.key), "tool")
    label = _("Replay {game}, {mode}, {seed}, {points}").format(**names, points=points(run.score))
    watch = button(Button("watch-run", label, icons.WATCH, value=run.key), "tool")
    tools = _question(run) if is_deleting else el("div.run-tools", watch, delete)
    opener = el(
        "button.run",
        el("span.emblem", slot.listing.icon),
        el("b.title", names["game"]),
        el("span.mode", names["mode"]),
        el("b.score", number(run.score)),
        el("small.about", *(el("span", fact) for fact in _facts(run, names["seed"]))),
        el("small.state", _(_ENDINGS[run.status]) if run.status in _ENDINGS else _("Resume")),
        type="button",
        value=run.key,
        data_action="open-run",
        data_ended=run.status in _ENDINGS,
        aria_current=is_on_screen,
    )
    return el("li", opener, tools, key=run.key, data_run=run_id)


def _facts(run: RunSummary, seed: str) -> Iterator[str]:
    yield seed
    if run.played_on:
        yield dated(run.played_on, "short")
    if run.assisted:
        yield _("Assisted")
    if run.is_race:
        yield pgettext("a kind of run", "Race")


def _question(run: RunSummary) -> Node:
    question = _("Delete this run for good?")
    return el(
        "div.choices",
        el("p", question),
        button(Button("delete-run", _("Delete"), icons.BIN, value=run.key)),
        button(Button("keep-run", _("Keep it"), icons.UNDO, value=run.key)),
        role="group",
        aria_label=question,
    )
