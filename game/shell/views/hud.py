"""The score, the best and the seed, in play and in the summary of a finished run."""

from functools import cache

from game.core import icons
from game.core.puzzle import Button, Result, Screen, Seed
from game.core.remark import Remark
from game.core.tree import Node, el, plain_text
from game.core.widgets import button, gauge, number
from game.shell import words
from game.shell.days import numbers_of
from game.shell.model import Model
from game.shell.slot import Slot

_SHARE = Button("share", words.SHARE_BUTTON, icons.SHARE)
_CALENDAR = Button("calendar", words.DAILY, icons.CALENDAR)
_STATISTICS = Button("statistics", words.STATISTICS, icons.CHART)


def label(slot: Slot) -> str:
    if not slot.day:
        return slot.puzzle.modes.label(slot.options)
    _, month, date = numbers_of(slot.day)
    return words.DAILY_SLOT.format(date=date, month=words.MONTHS[month - 1][:3])


def reading(model: Model) -> Remark:
    """All the gauges, as one line to be spoken."""
    slot = model.slot
    gauges = _gauges(model, slot.puzzle.view(slot.state, model.scene, slot.context))
    return Remark(", ".join(map(plain_text, gauges)) + ".", "reading")


def _gauges(model: Model, screen: Screen) -> tuple[Node, ...]:
    slot, score = model.slot, model.shown_score
    best = slot.best.score if slot.run.assisted else model.shown_best
    if not slot.puzzle.modes.keeps_score(slot.options):
        return screen.gauges
    name = slot.puzzle.score_label or words.SCORE
    return (
        gauge("score", name, el("dd", number(score), data_score=score)),
        gauge("best", words.BEST, el("dd", number(best), data_best=best)),
        *screen.gauges,
    )


def hud(model: Model, screen: Screen) -> Node:
    slot = model.slot
    return el(
        "div.hud",
        el("dl.gauges", *_gauges(model, screen)),
        el(
            "div.deal",
            _mode(model),
            _assisted(model.shown_best) if slot.run.assisted else None,
            _resume(slot),
            _seed(slot.standing.seed),
            _tools(
                slot.listing.has_daily and not model.embedded, slot.listing.name in model.to_play
            ),
        ),
    )


@cache
def _tools(has_calendar: bool, is_to_play: bool) -> Node:
    calendar = button(_CALENDAR, "tool", data_to_play=is_to_play) if has_calendar else None
    return el("div.deal-tools", calendar, button(_SHARE, "tool"), button(_STATISTICS, "tool"))


def _mode(model: Model) -> Node:
    name = label(model.slot)
    if model.embedded or not model.slot.puzzle.modes.has_choice:
        return el("p.mode", name)
    return el(
        "button.chip.mode",
        el("span", name),
        icons.OPEN,
        type="button",
        data_action="modes",
        aria_label=words.CHANGE_MODE.format(mode=name),
    )


def _assisted(best: int) -> Node:
    return el(
        "p.assisted",
        el("span", words.ASSISTED),
        el("span", words.ASSISTED_BEST.format(best=number(best))),
    )


def _resume(slot: Slot) -> Node | None:
    if slot.displaced is None:
        return None
    score = slot.puzzle.standing(slot.displaced.state).score
    return el(
        "button.chip.resume",
        icons.RESUME,
        el("span", words.RESUME.format(score=number(score))),
        type="button",
        data_action="resume",
        data_fresh=slot.standing.moves == 0,
    )


def _seed(seed: Seed) -> Node:
    name = words.DEFAULT_SEED if seed == "default" else words.SEED.format(seed=seed)
    spoken = words.SEED_BUTTON.format(seed=name)
    return el(
        "button.seed", name, type="button", aria_label=spoken, data_action="seed", data_seed=seed
    )


def result(model: Model, summary: Result) -> Node:
    is_daily = model.slot.day and not summary.is_aside
    main, *others = _daily_buttons(model, summary) if is_daily else summary.buttons
    total = el("p.total", el("b", number(model.slot.standing.score)), el("span", words.POINTS))
    return el(
        "section.result",
        summary.picture,
        el("h2", summary.title, id="result-title"),
        *(() if summary.is_aside else (total, _distinction(model))),
        el("div.choices", button(main, "primary"), *map(button, others)),
        summary.details,
        aria_labelledby="result-title",
        data_aside=summary.is_aside,
    )


def _distinction(model: Model) -> Node | None:
    slot = model.slot
    if not slot.day:
        return el("p.record", icons.STAR, el("span", words.NEW_BEST)) if model.leading else None
    if first := slot.month.get(slot.day):
        sentence = words.DAYS_RESULT.format(score=number(first.score))
        return el("p.record", icons.STAR, el("span", sentence))
    return el("p.note", words.NO_DAYS_RESULT)


def _daily_buttons(model: Model, summary: Result) -> list[Button]:
    """A day has one deal, so there is none to go on to."""
    slot = model.slot
    share = [_SHARE._replace(label=words.SHARE_RESULT)] if slot.day in slot.month else []
    calendar = [] if model.embedded else [_CALENDAR._replace(label=words.CALENDAR)]
    return [*share, *(each for each in summary.buttons if each.action != "new"), *calendar]
