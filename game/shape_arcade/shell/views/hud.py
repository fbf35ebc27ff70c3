"""The score, the best and the seed, and the tools beside them."""

from functools import cache

from shape_arcade.kit import icons
from shape_arcade.kit.puzzle import Button, Screen, Seed
from shape_arcade.kit.status import Remark
from shape_arcade.kit.tree import Node, el, plain_text
from shape_arcade.kit.widgets import button, gauge, number
from shape_arcade.shell import words
from shape_arcade.shell.model import Model
from shape_arcade.shell.records.days import numbers_of
from shape_arcade.shell.records.slot import Slot

SHARE = Button("share", words.SHARE_BUTTON, icons.SHARE)
CALENDAR = Button("calendar", words.DAILY, icons.CALENDAR)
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
    has_calendar = slot.listing.has_daily and not model.embedded
    is_to_play = slot.listing.name in model.to_play
    return el(
        "div.hud",
        el("dl.gauges", *_gauges(model, screen)),
        el(
            "div.deal",
            _mode(model),
            _assisted(model.shown_best) if slot.run.assisted else None,
            _resume(slot),
            _seed(slot.standing.seed),
            _tools(has_calendar, is_to_play)
            if slot.puzzle.modes.keeps_score(slot.options)
            else None,
        ),
    )


@cache
def _tools(has_calendar: bool, is_to_play: bool) -> Node:
    calendar = button(CALENDAR, "tool", data_to_play=is_to_play) if has_calendar else None
    return el("div.deal-tools", calendar, button(SHARE, "tool"), button(_STATISTICS, "tool"))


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
