"""Children against shapes, and the pairs that are mixed up."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from shape_arcade.classroom import pictures, pupils, words
from shape_arcade.classroom.addresses import address_of
from shape_arcade.classroom.records import Score, Tally, commonest
from shape_arcade.classroom.results.remedy import remedy
from shape_arcade.classroom.results.state import ResultsState
from shape_arcade.kit.language import _, listed, ngettext, number
from shape_arcade.kit.tree import Node, el
from shape_arcade.rules.pairs.moves import Pair

_ARROWS = {1: " ↑", 0: "", -1: " ↓"}


def table(state: ResultsState, rows: Mapping[str, Tally], embedded: bool) -> Node:
    shapes = state.shapes
    head = el(
        "tr",
        el("th", _("Child"), scope="col"),
        el("th", _("All shapes"), scope="col"),
        *(
            el("th", pictures.token(each), el("span", words.shape_name(each)), scope="col")
            for each in shapes
        ),
        el("th", _("Mixes up"), scope="col"),
    )
    body = (_row(state, pupil, tally, shapes, embedded) for pupil, tally in rows.items())
    return el(
        "div.class-table",
        el("table", el("thead", head), el("tbody", *body), style=f"--shapes:{len(shapes)}"),
        tabindex=0,
        role="group",
        aria_label=_("Right the first time"),
    )


def mix_ups(tallies: Iterable[Tally], count: int) -> Node | None:
    items = [
        el("li", *_mix_up(*each)) for each in commonest((each.mix_ups for each in tallies), count)
    ]
    return el("ul.mix-ups", *items) if items else None


def remedy_link(state: ResultsState, pupil: str, embedded: bool, look: str) -> Node | None:
    plan = remedy(state.tallies.get(pupil, {}), state.task)
    return plan and el(
        f"a.button.{look}", _("Make a lesson"), href=address_of("builder", plan, embedded)
    )


def _row(
    state: ResultsState, pupil: str, tally: Tally, shapes: Sequence[str], embedded: bool
) -> Node:
    child = el(
        "button",
        pupils.picture(pupil),
        el("bdi", state.called(pupil)),
        type="button",
        value=pupil,
        data_action="pupil",
    )
    overall, worst = tally.overall, commonest([tally.mix_ups], 1)
    return el(
        "tr",
        el("th", child, scope="row"),
        el(
            "td",
            _("{percent}%").format(percent=number(overall.percent)),
            data_level=_level(overall),
        ),
        *(_cell(tally.score(each), tally.trend(each)) for each in shapes),
        el(
            "td.remedy",
            el(
                "div",
                el("span", _names(worst[0][0]) if worst else ""),
                remedy_link(state, pupil, embedded, "plain"),
            ),
        ),
        key=pupil,
    )


@cache
def _cell(score: Score, trend: int) -> Node:
    if not score.tries:
        return el("td", "–")
    return el("td", f"{score.right}/{score.tries}{_ARROWS[trend]}", data_level=_level(score))


def _level(score: Score) -> str:
    return "low" if score.percent < 50 else "weak" if score.is_weak else "good"


def _names(pair: Pair) -> str:
    return listed(map(words.shape_name, pair))


def _mix_up(pair: Pair, times: int) -> tuple[Node, ...]:
    count = ngettext("{count} time", "{count} times", times).format(count=number(times))
    return *map(pictures.token, pair), el("span", _names(pair)), el("small", f" {count}")
