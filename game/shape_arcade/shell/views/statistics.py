"""Each game's runs, bests, awards and recent scores."""

from collections.abc import Iterator, Sequence

from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import gauge, number
from shape_arcade.shell import words
from shape_arcade.shell.records.daily_results import Results
from shape_arcade.shell.records.slot import Slot
from shape_arcade.shell.records.statistics import Score


def statistics(games: Sequence[tuple[Sequence[Slot], Results]]) -> Iterator[Node]:
    """`games` holds each game's ordinary slots, and its daily results."""
    for slots, results in games:
        first = slots[0]
        bests = [(name, score) for name, score in _bests(slots, results) if score]
        rows = (el("div", el("dt", name), el("dd", number(score))) for name, score in bests)
        top = max([slot.best.score for slot in slots] + [each.score for each in results.values()])
        yield el(
            "section.statistics",
            el("h3", first.listing.icon, el("span", first.listing.title)),
            el("dl.gauges", *_figures(first, top)),
            _recent(first.history.recent) if first.history.recent else None,
            el("dl.itemised", *rows) if len(slots) > 1 or results else None,
            first.puzzle.keeper.showcase(first.profile) if first.puzzle.keeper else None,
        )


def _figures(slot: Slot, top: int) -> Iterator[Node]:
    history, feat = slot.history, slot.puzzle.feat_label
    yield gauge("runs", words.RUNS, el("dd", number(sum(history.runs.values()))))
    yield gauge("top", words.BEST, el("dd", number(top)))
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


def _bests(slots: Sequence[Slot], results: Results) -> Iterator[tuple[str, int]]:
    for slot in slots:
        label = slot.puzzle.modes.label(slot.options)
        yield label, slot.best.score
        yield words.ASSISTED_SLOT.format(slot=label), slot.best.assisted
    yield words.DAILY, max((each.score for each in results.values()), default=0)
