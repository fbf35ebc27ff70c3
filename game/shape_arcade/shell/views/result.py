"""The summary of a finished run."""

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, ngettext
from shape_arcade.kit.screen import Button, Result, Screen
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button, new_button, number, restart_button
from shape_arcade.shell.model import Model
from shape_arcade.shell.views.offers import risk_to_saves


def result(model: Model, screen: Screen) -> Node | None:
    standing, summary = model.kept.run.standing, screen.result
    if summary is None:
        if model.stage.is_busy or not standing.is_over:
            return None
        title = _("You won!") if standing.status == "won" else _("Game over")
        summary = Result(title, None, (new_button(), restart_button()))
    unit = ngettext("point", "points", standing.score)
    total = el("p.total", el("b", number(standing.score)), el("span", unit))
    return el(
        "section.result",
        summary.picture,
        el("h2", summary.title, id="result-title"),
        *((total, _distinction(model), _choices(model, summary)) if summary.buttons else ()),
        summary.details,
        risk_to_saves() if summary.buttons and model.notices.showing == "at-risk" else None,
        aria_labelledby="result-title",
        data_aside=not summary.buttons,
    )


def _distinction(model: Model) -> Node | None:
    kept, day = model.kept, model.slot.day
    if not day:
        # To tie the best is not to raise it.
        best = model.best.to_beat(kept.assisted)
        is_record = 0 < kept.record_score == best == kept.run.standing.score
        label = _("New assisted best") if kept.assisted else _("New best")
        return el("p.record", icons.STAR, el("span", label)) if is_record else None
    if first := model.records.month.results.get(day):
        sentence = _("The day’s result: {score}").format(score=number(first.score))
        return el("p.record", icons.STAR, el("span", sentence))
    return el("p.note", _("An assisted run is not the day’s result."))


def _choices(model: Model, summary: Result) -> Node:
    buttons, calendar = list(summary.buttons), None
    if day := model.slot.day:
        # A day has one deal, so there is none to go on to.
        has_result = day in model.records.month.results
        share = [Button("share", _("Share result"), icons.SHARE)] if has_result else []
        buttons = [*share, Button("restart", _("Try again"), icons.RESTART)]
        if not model.embedded:
            calendar = button(Button("calendar", _("Calendar"), icons.CALENDAR), "tool")
    main, *others = buttons
    return el("div.choices", button(main, "primary"), *map(button, others), calendar)
