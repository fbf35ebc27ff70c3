"""The score, the best and the seed, in play and in the summary of a finished run."""

from game.core import icons
from game.core.puzzle import Result, Screen
from game.core.tree import Node, el
from game.core.widgets import button, gauge, number
from game.shell import words
from game.shell.model import Model


def hud(model: Model, screen: Screen) -> Node:
    slot = model.slot
    seed, score, _ = slot.standing
    seed_name = words.DEFAULT_SEED if seed == "default" else words.SEED.format(seed=seed)
    return el(
        "dl.hud",
        gauge("score", words.SCORE, el("dd", number(score), data_score=score)),
        gauge("best", words.BEST, el("dd", number(slot.best), data_best=slot.best)),
        *screen.gauges,
        gauge("seed", slot.puzzle.seed_label, el("dd", seed_name, data_seed=seed)),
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
        aria_labelledby="result-title",
    )
