"""The score, the best and the seed, and the tools beside them."""

from functools import cache

from shape_arcade.kit import icons
from shape_arcade.kit.language import _
from shape_arcade.kit.screen import Button, Screen
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.tree import Node, el, plain_text
from shape_arcade.kit.widgets import button, gauge, number
from shape_arcade.shell.model import Model
from shape_arcade.shell.views.labels import seed_label, slot_label


def hud(model: Model, screen: Screen) -> Node:
    slot = model.slot
    has_calendar = bool(slot.listing.daily) and not model.embedded
    return el(
        "div.hud",
        el("dl.gauges", *_gauges(model, screen)),
        el(
            "div.deal",
            _mode(model),
            _assisted(model.stage.best) if model.kept.assisted else None,
            _resume(model),
            _seed(model),
            _tools(has_calendar, model.is_to_play(slot.listing)) if slot.keeps_score else None,
        ),
    )


def reading(model: Model) -> StatusMessage:
    """All the gauges, as one line to be spoken."""
    gauges = _gauges(model, model.puzzle.view(model.state, model.stage.scene, model.context))
    if not gauges:
        return StatusMessage(_("This mode keeps no score."))
    return StatusMessage(", ".join(map(plain_text, gauges)) + ".", "reading")


def your_games_button() -> Button:
    return Button("runs", _("Your games"), icons.GAMES)


def _gauges(model: Model, screen: Screen) -> tuple[Node, ...]:
    if not model.slot.keeps_score:
        return screen.gauges
    score = model.stage.score
    best = model.best.score if model.kept.assisted else model.stage.best
    name = _(model.puzzle.score_label) if model.puzzle.score_label else _("Score")
    return (
        gauge("score", name, el("dd", number(score), data_score=score)),
        gauge("best", _("Best"), el("dd", number(best), data_best=best)),
        *screen.gauges,
    )


@cache
def _tools(has_calendar: bool, is_to_play: bool) -> Node:
    calendar = Button("calendar", _("Daily puzzle"), icons.CALENDAR)
    return el(
        "div.deal-tools",
        button(calendar, "tool", data_to_play=is_to_play) if has_calendar else None,
        button(Button("share", _("Share this deal"), icons.SHARE), "tool"),
        button(your_games_button(), "tool"),
    )


def _mode(model: Model) -> Node:
    name = slot_label(model.slot)
    if model.embedded or not model.slot.listing.modes.has_choice:
        return el("p.mode", name)
    return el(
        "button.chip.mode",
        el("span", name),
        icons.OPEN,
        type="button",
        data_action="modes",
        aria_label=_("Mode: {mode}. Change mode").format(mode=name),
    )


def _assisted(best: int) -> Node:
    its_best = _("best {best}").format(best=number(best))
    return el("p.assisted", el("span", _("Assisted")), el("span", f" · {its_best}"))


def _resume(model: Model) -> Node | None:
    if model.resumable is None:
        return None
    score = model.resumable.run.standing.score
    return el(
        "button.chip.resume",
        icons.RESUME,
        el("span", _("Resume {score}").format(score=number(score))),
        type="button",
        data_action="resume",
        data_fresh=not model.kept.run.has_move,
    )


def _seed(model: Model) -> Node:
    seed = model.kept.run.seed
    name = seed_label(model.slot, seed)
    spoken = _("{seed}. Play another seed").format(seed=name)
    return el(
        "button.seed", name, type="button", aria_label=spoken, data_action="seed", data_seed=seed
    )
