"""The score, the best and the seed, and the tools beside them."""

from functools import lru_cache

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, as_sentence, cached_words, in_turn, number
from shape_arcade.kit.screen import Button, Screen
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.tree import Node, el, plain_text
from shape_arcade.kit.widgets import button, gauge
from shape_arcade.rules.interface import Seed
from shape_arcade.shell.model import Model
from shape_arcade.shell.views.labels import seed_label, slot_label


def hud(model: Model, screen: Screen) -> Node:
    slot, seed = model.slot, model.kept.run.seed
    has_calendar = bool(slot.listing.daily) and not model.embedded
    return el(
        "div.hud",
        el("dl.gauges", *_gauges(model, screen)),
        el(
            "div.deal",
            *_mode(slot_label(slot), slot.listing.modes.has_choice and not model.embedded),
            el("p.replaying", _("Replay")) if model.viewer else None,
            _assisted(None if model.viewer else model.stage.best) if model.kept.assisted else None,
            _seed(seed, seed_label(slot, seed)),
            _tools(has_calendar, model.is_to_play(slot.listing)) if slot.keeps_score else None,
        ),
    )


def reading(model: Model) -> StatusMessage:
    """All the gauges, as one line to be spoken."""
    gauges = _gauges(model, model.puzzle.view(model.state, model.stage.scene, model.context))
    if not gauges:
        return StatusMessage(_("This mode keeps no score."))
    readings = in_turn(" ".join(map(plain_text, each.children[:2])) for each in gauges)
    return StatusMessage(as_sentence(readings.removesuffix(".")), "reading")


def your_games_button() -> Button:
    return Button("runs", _("Your games"), icons.GAMES)


def watch_button() -> Button:
    return Button("watch", _("Replay"), icons.WATCH)


def review_button() -> Button:
    return Button("review", _("Review"), icons.REVIEW)


def resume_button(model: Model) -> Button | None:
    if model.resumable is None or model.viewer:
        return None
    score = number(model.resumable.run.standing.score)
    return Button("resume", _("Resume {score}").format(score=score), icons.RESUME)


def _gauges(model: Model, screen: Screen) -> tuple[Node, ...]:
    if not model.slot.keeps_score:
        return screen.gauges
    score = model.stage.score
    best = model.best.score if model.kept.assisted else model.stage.best
    name = _(model.puzzle.score_label) if model.puzzle.score_label else _("Score")
    rival: tuple[Node, ...] = ()
    if model.race:
        from shape_arcade.shell.views.race import rival_gauge

        rival = (rival_gauge(model, model.race),)
    return (
        _points_gauge("score", name, score, _("points") if model.puzzle.score_label else ""),
        *rival,
        _points_gauge("best", _("Best"), best, is_lit=0 < best == score and model.stage.is_leading),
        *screen.gauges,
    )


@lru_cache(maxsize=4)
def _points_gauge(name: str, label: str, points: int, unit: str = "", is_lit: bool = False) -> Node:
    reading = el("dd", number(points), data_lit=is_lit, **{f"data_{name}": points})
    return gauge(name, label, reading, unit)


@cached_words()
def _tools(has_calendar: bool, is_to_play: bool) -> Node:
    calendar = Button("calendar", _("Daily puzzle"), icons.CALENDAR)
    return el(
        "div.deal-tools.roomy",
        button(calendar, "tool", data_to_play=is_to_play) if has_calendar else None,
        button(Button("share", _("Share this deal"), icons.SHARE), "tool"),
        button(your_games_button(), "tool"),
    )


@cached_words(1)
def _mode(name: str, can_change: bool) -> tuple[Node, ...]:
    if not can_change:
        return (el("p.mode", name),)
    chip = el(
        "button.chip.mode.roomy",
        el("span", name),
        icons.OPEN,
        type="button",
        data_action="modes",
        aria_label=_("Mode: {mode}. Change mode").format(mode=name),
    )
    return el("p.compact", name), chip


def _assisted(best: int | None) -> Node:
    its_best = "" if best is None else " · " + _("best {best}").format(best=number(best))
    return el("p.assisted", el("span", _("Assisted")), el("span", its_best))


@cached_words(1)
def _seed(seed: Seed, name: str) -> Node:
    spoken = _("{seed}. Play another seed").format(seed=name)
    choose = el("button.roomy", type="button", aria_label=spoken, data_action="seed")
    return el("p.seed", el("span", name), choose, data_seed=seed)
