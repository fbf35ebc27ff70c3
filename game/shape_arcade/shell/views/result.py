"""The summary of a finished run."""

from shape_arcade.kit import icons
from shape_arcade.kit.puzzle import Button, Result
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button, number
from shape_arcade.shell import words
from shape_arcade.shell.model import Model
from shape_arcade.shell.views.hud import CALENDAR, SHARE


def result(model: Model, summary: Result) -> Node:
    total = el("p.total", el("b", number(model.slot.standing.score)), el("span", words.POINTS))
    return el(
        "section.result",
        summary.picture,
        el("h2", summary.title, id="result-title"),
        *((total, _distinction(model), _choices(model, summary)) if summary.buttons else ()),
        summary.details,
        aria_labelledby="result-title",
        data_aside=not summary.buttons,
    )


def _distinction(model: Model) -> Node | None:
    slot = model.slot
    if not slot.day:
        return el("p.record", icons.STAR, el("span", words.NEW_BEST)) if model.leading else None
    if first := slot.month.get(slot.day):
        sentence = words.DAYS_RESULT.format(score=number(first.score))
        return el("p.record", icons.STAR, el("span", sentence))
    return el("p.note", words.NO_DAYS_RESULT)


def _choices(model: Model, summary: Result) -> Node:
    slot, buttons, calendar = model.slot, list(summary.buttons), None
    if slot.day:
        # A day has one deal, so there is none to go on to.
        share = [SHARE._replace(label=words.SHARE_RESULT)] if slot.day in slot.month else []
        buttons = [*share, Button("restart", words.TRY_AGAIN, icons.RESTART)]
        calendar = (
            None if model.embedded else button(CALENDAR._replace(label=words.CALENDAR), "tool")
        )
    main, *others = buttons
    return el("div.choices", button(main, "primary"), *map(button, others), calendar)
