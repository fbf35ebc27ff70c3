"""The modes panel: sizes, layouts, the stage map, the medals and the top ten."""

from collections.abc import Callable, Iterator
from urllib.parse import urlencode

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, ngettext, number
from shape_arcade.kit.screen import Button
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.puzzles.grid.modes import FREE_MODES, LAYOUTS, MODES, suits
from shape_arcade.puzzles.grid.profile import Entry, Profile, Table, table_for
from shape_arcade.puzzles.grid.views.medals import medal_shelf
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.rules.grid.setups import DIFFICULTIES, STAGES
from shape_arcade.rules.interface import DAILY, Options

_Link = Callable[[Options], str]


def menu(options: Options, profile: Profile, link: _Link) -> tuple[Node, ...]:
    cards = (_card(mode, options, _sizes(mode, options, profile, link)) for mode in FREE_MODES)
    return (
        el("div.cards", *cards, _card("challenge", options, *_stage_map(options, profile, link))),
        *_layouts(options, profile, link),
        el("h3", _(words.MEDALS_TITLE)),
        medal_shelf(profile),
        *(() if options["mode"] == "zen" else _top_ten(table_for(options), profile)),
    )


def _unlocked_layouts(profile: Profile, size: str) -> list[str]:
    unlocked = (each for each in LAYOUTS if each == "open" or f"layout-{each}" in profile.unlocks)
    return [layout for layout in unlocked if suits(layout, size)]


def _card(mode: str, options: Options, *choices: Node) -> Node:
    label, about = map(_, MODES[mode])
    return el(
        "div.card",
        el("b", label),
        el("span", about),
        *choices,
        role="group",
        aria_label=label,
        aria_current=mode == options["mode"] and DAILY not in options,
    )


def _choice(label: str, leads_to: Options, options: Options, link: _Link) -> Node:
    return el("a", label, href=link(leads_to), aria_current=leads_to == options)


def _sizes(mode: str, options: Options, profile: Profile, link: _Link) -> Node:
    def leads_to(size: str) -> Options:
        layout = options.get("layout", "open")
        return {
            "mode": mode,
            "size": size,
            "layout": layout if layout in _unlocked_layouts(profile, size) else "open",
        }

    choices = (
        _choice(f"{size}×{size}", leads_to(str(size)), options, link) for size in DIFFICULTIES
    )
    return el("div.segments", *choices)


def _layouts(options: Options, profile: Profile, link: _Link) -> Iterator[Node]:
    layouts = _unlocked_layouts(profile, options["size"]) if "size" in options else []
    if len(layouts) > 1:
        choices = (
            _choice(
                _(LAYOUTS[each].label),
                {"mode": options["mode"], "size": options["size"], "layout": each},
                options,
                link,
            )
            for each in layouts
        )
        yield el("div.setting", el("h3", _(words.LAYOUT)), el("div.segments", *choices))


def _stage_map(options: Options, profile: Profile, link: _Link) -> Iterator[Node]:
    yield el("ol.stage-map", *(el("li", _stop(stage, options, profile, link)) for stage in STAGES))
    if "title-architect" in profile.unlocks:
        yield el("p.record", icons.STAR, el("span", _(words.ARCHITECT)))
    elif stage := next((each for each in STAGES if each not in profile.stages_won), None):
        yield el(
            "span",
            _(words.NEXT_GOAL).format(stage=stage, goal=words.quota_name(STAGES[stage].quota)),
        )


def _stop(stage: int, options: Options, profile: Profile, link: _Link) -> Node:
    progress = (
        "won" if stage in profile.stages_won else "open" if profile.is_open(stage) else "locked"
    )
    label = _(words.STAGE_STATES[progress]).format(stage=stage)
    if progress == "locked":
        return el("span.stop", icons.LOCK, role="img", aria_label=label)
    leads_to = {"mode": "challenge", "stage": str(stage)}
    return el(
        "a.stop",
        el("b", str(stage)),
        icons.STAR if progress == "won" else None,
        href=link(leads_to),
        title=words.quota_name(STAGES[stage].quota),
        aria_label=label,
        aria_current=leads_to == options,
        data_progress=progress,
    )


def _top_ten(table: Table, profile: Profile) -> Iterator[Node]:
    title = _("Top ten: stage {stage}") if table.stage else _("Top ten: {mode} {size}×{size}")
    yield el(
        "h3", title.format(stage=table.stage, mode=_(MODES[table.mode].label), size=table.size)
    )
    entries = profile.ranking(table)
    yield _ranking(entries) if entries else el("p.note", _(words.NO_ENTRIES))
    others = {_(words.ASSISTED_TOP_TEN): table._replace(assisted=True)}
    if table.stage:
        unknown = table._replace(stage=0)
        others[_("Earlier runs of any stage of this size")] = unknown
        others[_("Earlier assisted runs of any stage of this size")] = unknown._replace(
            assisted=True
        )
    for heading, other in others.items():
        if entries := profile.ranking(other):
            yield from (el("h3", heading), _ranking(entries))


def _ranking(entries: list[Entry]) -> Node:
    rows = (
        el(
            "li",
            el("b", number(each.score)),
            el(
                "span",
                ngettext(
                    "{pieces} piece · seed {seed}", "{pieces} pieces · seed {seed}", each.pieces
                ).format(pieces=each.pieces, seed=each.seed),
            ),
            _watch_button(each),
        )
        for each in entries
    )
    return el("ol.top-ten", *rows)


def _watch_button(entry: Entry) -> Node:
    mode, size, stage, _assisted = entry.table
    known = {"stage": stage} if stage else {} if mode == "challenge" else {"size": size}
    wanted = urlencode({"mode": mode, **known, "seed": entry.seed, "score": entry.score})
    label = _("Replay the run of {score} points").format(score=number(entry.score))
    return button(Button("watch-result", label, icons.WATCH, value=wanted), "tool")
