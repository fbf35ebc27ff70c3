"""The score and the best as they are shown, which is in step with the animation."""

from shape_arcade.kit.cues import POP, Animate, Cue, Flourish
from shape_arcade.kit.praise import best_ribbon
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
    score, best = model.kept.run.standing.score, model.best.to_beat(model.kept.assisted)
    stage = model.stage._replace(score=score, best=best, is_leading=0 < score >= best)
    return model._replace(stage=stage)


def catch_up(model: Model) -> Change:
    stage, is_assisted = model.stage, model.kept.assisted
    score = model.puzzle.shown_score(model.state, stage.scene)
    best = max(stage.best, score) if stage.is_busy else model.best.to_beat(is_assisted)
    if (score, best) == (stage.score, stage.best):
        return Change(model)
    cues: list[Cue] = [Animate("[data-score]", POP)] if score > stage.score else []
    passes_best = best > stage.best
    # A first run passes a best of nothing, which is no news.
    if passes_best and stage.best and not (stage.is_leading or is_assisted):
        cues += *_BEST_CELEBRATION, best_ribbon()
    stage = stage._replace(score=score, best=best, is_leading=stage.is_leading or passes_best)
    return Change(model._replace(stage=stage), tuple(cues))
