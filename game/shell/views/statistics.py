"""Each game's runs, bests, awards and recent scores."""

from collections.abc import Iterator, Sequence

from game.core.tree import Node, el
from game.core.widgets import gauge, number
from game.shell import words
from game.shell.history import Score
from game.shell.slot import Slot


def statistics(games: Sequence[Sequence[Slot]]) -> Iterator[Node]:
    """`games` holds every slot of each game."""
    for slots in games:
        first = slots[0]
        yield el(
            "section.statistics",
            el("h3", first.listing.icon, el("span", first.listing.title)),
            el("dl.gauges", *_figures(slots)),
            _recent(first.history.recent) if first.history.recent else None,
            el("dl.itemised", *_bests(slots)) if len(slots) > 1 else None,
            first.puzzle.keeper.showcase(first.profile) if first.puzzle.keeper else None,
        )


def _figures(slots: Sequence[Slot]) -> Iterator[Node]:
    history, feat = slots[0].history, slots[0].puzzle.feat_label
    yield gauge("runs", words.RUNS, el("dd", number(sum(history.runs.values()))))
    yield gauge("top", words.BEST, el("dd", number(max(slot.best.score for slot in slots))))
    if feat:
        yield gauge("feat", feat, el("dd", number(history.feat)))


def _recent(scores: Sequence[Score]) -> Node:
    top = max(each.score for each in scores) or 1
    listed = ", ".join(number(each.score) for each in scores)
    bars = (
        el("i", style=f"height:{each.score / top:.0%}", title=number(each.score)) for each in scores
    )
    return el(
        "figure",
        el("div.bars", *bars, role="img", aria_label=listed),
        el("figcaption.note", words.RECENT.format(last=number(scores[-1].score), top=number(top))),
    )


def _bests(slots: Sequence[Slot]) -> Iterator[Node]:
    for slot in slots:
        label = slot.puzzle.modes.label(slot.options)
        for name, score in zip(
            (label, words.ASSISTED_SLOT.format(slot=label)), slot.best, strict=True
        ):
            if score:
                yield el("div", el("dt", name), el("dd", number(score)))
