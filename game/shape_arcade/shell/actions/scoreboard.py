"""The score and the best as they are shown, which is in step with the animation."""

from shape_arcade.kit.cues import POP, Animate, Cue, Flourish
from shape_arcade.kit.sounds import AWARD
from shape_arcade.kit.tree import el
from shape_arcade.kit.widgets import sparks
from shape_arcade.shell.model import Change, Model

_BEST_CELEBRATION = (
    Animate("[data-best]", POP),
    Flourish(el("div.best-burst", sparks(14)), "[data-best]", 900),
    AWARD,
)


def reset(model: Model) -> Model:
    score, best = model.slot.standing.score, model.slot.best_to_beat
    return model._replace(shown_score=score, shown_best=best, leading=0 < score >= best)


def catch_up(model: Model) -> Change:
    slot = model.slot
    score = max(0, slot.standing.score - slot.puzzle.points_to_come(model.scene))
    best = max(model.shown_best, score) if model.busy else slot.best_to_beat
    if (score, best) == (model.shown_score, model.shown_best):
        return Change(model)
    cues: list[Cue] = [Animate("[data-score]", POP)] if score > model.shown_score else []
    passes_best = best > model.shown_best
    # A first run passes a best of nothing, which is no news.
    if passes_best and model.shown_best and not (model.leading or slot.run.assisted):
        cues += _BEST_CELEBRATION
    leading = model.leading or passes_best
    return Change(model._replace(shown_score=score, shown_best=best, leading=leading), tuple(cues))
