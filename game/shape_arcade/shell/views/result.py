"""The summary of a finished run."""

from collections.abc import Sequence

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, ngettext, number
from shape_arcade.kit.listing import Listing
from shape_arcade.kit.screen import Button, Result, Screen
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button, new_button, restart_button
from shape_arcade.shell.model import Model
from shape_arcade.shell.views.hud import review_button, watch_button
from shape_arcade.shell.views.offers import risk_to_saves


def result(model: Model, screen: Screen, listings: Sequence[Listing]) -> Node | None:
    standing, summary = model.kept.run.standing, screen.result
    if summary is None:
        if model.stage.is_busy or not standing.is_over:
            return None
        title = _("You won!") if standing.status == "won" else _("Game over")
        summary = Result(title, None, (new_button(), restart_button()))
    unit = ngettext("point", "points", standing.score)
    total = el("p.total", el("b", number(standing.score)), el("span", unit))
    picture = summary.picture
    verdict: tuple[Node | None, ...]
    if model.slot.day and summary.buttons:
        from shape_arcade.shell.views import daily_result

        picture = daily_result.stars(model) or picture
        verdict = daily_result.verdict(model), daily_result.next_steps(model, listings)
    else:
        verdict = None if summary.is_failure else _distinction(model), _choices(model, summary)
    race = None
    if model.race and summary.buttons:
        from shape_arcade.shell.views.race import standings

        race = standings(model, model.race)
    return el(
        "section.result",
        picture,
        el("h2", summary.title, id="result-title"),
        summary.remark,
        *((total, verdict[0], race, verdict[1], _afterwards(model)) if summary.buttons else ()),
        summary.details,
        risk_to_saves() if summary.buttons and model.notices.showing == "at-risk" else None,
        aria_labelledby="result-title",
        data_aside=not summary.buttons,
    )


def _afterwards(model: Model) -> Node | None:
    if not (model.slot.keeps_score and model.kept.run.cursor):
        return None
    can_share = not (model.slot.day or model.race)  # those have a button of their own
    return el(
        "div.afterwards",
        button(watch_button()),
        button(review_button()) if model.puzzle.has_review else None,
        button(Button("share", _("Race a friend"), icons.FLAG)) if can_share else None,
    )


def _distinction(model: Model) -> Node | None:
    kept = model.kept
    score, best = kept.run.standing.score, model.best.to_beat(kept.assisted)
    if 0 < kept.record_score == best == score:  # to tie the best is not to raise it
        label = _("New assisted best") if kept.assisted else _("New best")
        return el("p.record", icons.STAR, el("span", label))
    sentence = _("Your assisted best is {best}.") if kept.assisted else _("Your best is {best}.")
    return el("p.note", sentence.format(best=number(best))) if best > score else None


def _choices(model: Model, summary: Result) -> Node:
    buttons = [*filter(None, [summary.onward]), *summary.buttons]
    if model.embedded:  # it shows one mode
        buttons = [each for each in summary.buttons if each.action != "modes"]
    return el(
        "div.choices",
        *(button(each, "plain" if n else "primary") for n, each in enumerate(buttons)),
    )
