"""Each game's runs, bests, awards and recent scores."""

from collections.abc import Iterator, Sequence

from shape_arcade.kit.language import _, in_turn, number
from shape_arcade.kit.listing import Listing
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import gauge
from shape_arcade.shell.model import Model, Panel
from shape_arcade.shell.records.best import Best
from shape_arcade.shell.records.statistics import Score, Statistics
from shape_arcade.shell.views.labels import slot_label


def statistics(model: Model, panel: Panel) -> Iterator[Node]:
    for listing, figures, slots, profile in panel.games:
        daily = model.player.dailies[listing.name].best if listing.daily else Best()
        bests = [*((slot_label(slot), best) for slot, best in slots), (_("Daily puzzle"), daily)]
        rows = (
            el("div", el("dt", name), el("dd", number(score))) for name, score in _itemised(bests)
        )
        top = max(best.score for _name, best in bests)
        yield el(
            "section.statistics",
            el("h3", listing.icon, el("span", _(listing.title))),
            el("dl.gauges", *_figures(listing, figures, top)),
            _recent(figures.recent) if figures.recent else None,
            el("dl.itemised", *rows),
            store.showcase(profile) if (store := listing.profile_store) else None,
        )


def _figures(listing: Listing, figures: Statistics, top: int) -> Iterator[Node]:
    yield gauge("runs", _("Runs"), el("dd", number(sum(figures.runs.values()))))
    yield gauge("top", _("Best"), el("dd", number(top)))
    if listing.feat_label:
        yield gauge("feat", _(listing.feat_label), el("dd", number(figures.feat)))


def _recent(scores: Sequence[Score]) -> Node:
    top = max(each.score for each in scores)
    reading = in_turn(number(each.score) for each in scores)
    bars = (
        el("i", style=f"height:{each.score / (top or 1):.0%}", title=number(each.score))
        for each in scores
    )
    return el(
        "figure",
        el("div.bars", *bars, role="img", aria_label=reading),
        el(
            "figcaption.note",
            _("Recent scores: last {last}, highest {top}").format(
                last=number(scores[-1].score), top=number(top)
            ),
        ),
    )


def _itemised(bests: Sequence[tuple[str, Best]]) -> Iterator[tuple[str, int]]:
    for label, best in bests:
        if best.score:
            yield label, best.score
        if best.assisted:
            yield _("{slot}, assisted").format(slot=label), best.assisted
