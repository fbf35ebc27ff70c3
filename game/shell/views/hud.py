"""The score, the best and the seed, in play and in the summary of a finished run."""

from game.core import icons
from game.core.puzzle import Button, Result, Screen, Seed
from game.core.tree import Node, el
from game.core.widgets import button, gauge, number
from game.shell import words
from game.shell.model import Model
from game.shell.slot import Slot

_TOOLS = el(
    "div.deal-tools",
    button(Button("share", words.SHARE_BUTTON, icons.SHARE), "tool"),
    button(Button("statistics", words.STATISTICS, icons.CHART), "tool"),
)


def hud(model: Model, screen: Screen) -> Node:
    slot, score = model.slot, model.shown_score
    best = slot.best.score if slot.run.assisted else model.shown_best
    return el(
        "div.hud",
        el(
            "dl.gauges",
            gauge(
                "score",
                slot.puzzle.score_label or words.SCORE,
                el("dd", number(score), data_score=score),
            ),
            gauge("best", words.BEST, el("dd", number(best), data_best=best)),
            *screen.gauges,
        ),
        el(
            "div.deal",
            _mode(model),
            _assisted(model.shown_best) if slot.run.assisted else None,
            _resume(slot),
            _seed(slot.standing.seed),
            _TOOLS,
        ),
    )


def _mode(model: Model) -> Node:
    modes = model.slot.puzzle.modes
    label = modes.label(model.slot.options)
    if model.embedded or not modes.has_choice:
        return el("p.mode", label)
    return el(
        "button.chip.mode",
        el("span", label),
        icons.OPEN,
        type="button",
        data_action="modes",
        aria_label=words.CHANGE_MODE.format(mode=label),
    )


def _assisted(best: int) -> Node:
    return el("p.assisted", words.ASSISTED_BEST.format(best=number(best)))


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
    label = words.SEED_BUTTON.format(seed=name)
    return el(
        "button.seed", name, type="button", aria_label=label, data_action="seed", data_seed=seed
    )


def result(model: Model, summary: Result) -> Node:
    main, *others = summary.buttons
    score = number(model.slot.standing.score)
    return el(
        "section.result",
        summary.picture,
        el("h2", summary.title, id="result-title"),
        el("p.total", el("b", score), el("span", words.POINTS)),
        el("p.record", icons.STAR, el("span", words.NEW_BEST)) if model.leading else None,
        el("div.choices", button(main, "primary"), *map(button, others)),
        summary.details,
        aria_labelledby="result-title",
    )
