"""Shape Grid's slots, and the panel that offers them with the stage map and the top ten."""

from collections.abc import Callable, Iterator

from shape_arcade.kit import icons
from shape_arcade.kit.modes import DAILY, Choice, Context, Modes, OptionError, Options, Parameter
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import number
from shape_arcade.puzzles.grid.profile import Entry, Profile
from shape_arcade.puzzles.grid.views import art
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.rules.grid.scoring import MEDALS
from shape_arcade.rules.grid.setups import OFFSETS, REGION_SHAPES, STAGES, setup_for

_Link = Callable[[Options], str]


class GridModes(Modes):
    def __init__(self) -> None:
        super().__init__(
            Parameter("mode", words.MODES, is_always_written=True),
            Parameter(
                "size", {size: Choice(size) for size in ("9", "8", "10")}, is_always_written=True
            ),
            Parameter("layout", words.LAYOUTS),
            Parameter("stage", {str(n): Choice(str(n)) for n in STAGES}, is_always_written=True),
        )

    def slot(self, chosen: Options) -> Options:
        options = super().slot(chosen)
        if options["mode"] == "challenge":
            return {name: options[name] for name in ("mode", "stage")}
        if not _suits(options["layout"], options["size"]):
            raise OptionError("layout", options["layout"], words.NO_REGIONS)
        return {name: options[name] for name in ("mode", "size", "layout")}

    def label(self, options: Options) -> str:
        if options["mode"] == "challenge":
            return words.STAGE.format(stage=options["stage"])
        label = words.SLOT.format(mode=words.SHORT_MODES[options["mode"]], size=options["size"])
        layout = options["layout"]
        return label if layout == "open" else f"{label}, {words.LAYOUTS[layout].label}"

    def may_be_assisted(self, options: Options) -> bool:
        return options["mode"] != "zen"

    def menu(self, context: Context, link: _Link) -> tuple[Node, ...]:
        profile: Profile = context.profile
        options = context.options
        cards = (
            _card(mode, options, _sizes(mode, options, profile, link)) for mode in words.SHORT_MODES
        )
        return (
            el(
                "div.cards",
                *cards,
                _card("challenge", options, *_stage_map(options, profile, link)),
            ),
            *_layouts(options, profile, link),
            el("h3", words.MEDALS_TITLE),
            medal_shelf(profile),
            *_top_ten(options, profile),
        )


def _suits(layout: str, size: str) -> bool:
    return layout != "regions" or int(size) in REGION_SHAPES


def _unlocked_layouts(profile: Profile, size: str) -> list[str]:
    unlocked = (
        each for each in words.LAYOUTS if each == "open" or f"layout-{each}" in profile.unlocks
    )
    return [layout for layout in unlocked if _suits(layout, size)]


def _card(mode: str, options: Options, *choices: Node) -> Node:
    label, about = words.MODES[mode]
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
        _choice(words.SIZE.format(size=size), leads_to(str(size)), options, link)
        for size in OFFSETS
    )
    return el("div.segments", *choices)


def _layouts(options: Options, profile: Profile, link: _Link) -> Iterator[Node]:
    layouts = _unlocked_layouts(profile, options["size"]) if "size" in options else []
    if len(layouts) > 1:
        choices = (
            _choice(
                words.LAYOUTS[each].label,
                {"mode": options["mode"], "size": options["size"], "layout": each},
                options,
                link,
            )
            for each in layouts
        )
        yield el("div.setting", el("h3", words.LAYOUT), el("div.segments", *choices))


def _stage_map(options: Options, profile: Profile, link: _Link) -> Iterator[Node]:
    yield el("ol.stage-map", *(el("li", _stop(stage, options, profile, link)) for stage in STAGES))
    if "title-architect" in profile.unlocks:
        yield el("p.record", icons.STAR, el("span", words.ARCHITECT))
    elif stage := next((each for each in STAGES if each not in profile.stages_won), None):
        name = words.STAGE.format(stage=stage)
        yield el(
            "span", words.NEXT_GOAL.format(stage=name, goal=words.quota_name(STAGES[stage].quota))
        )


def _stop(stage: int, options: Options, profile: Profile, link: _Link) -> Node:
    progress = (
        "won" if stage in profile.stages_won else "open" if profile.is_open(stage) else "locked"
    )
    label = words.STAGE_STATES[progress].format(stage=words.STAGE.format(stage=stage))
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


def medal_shelf(profile: Profile) -> Node:
    return el("ul.medals", *(_medal(each, each in profile.medals) for each in MEDALS))


def _medal(name: str, is_earned: bool) -> Node:
    label, needs = words.MEDALS[name]
    return el(
        "li",
        art.medal(name),
        el("b", label, aria_hidden=True),
        el("span.unseen", label if is_earned else words.MEDAL_TO_EARN.format(medal=label)),
        el("small", needs),
        data_earned=is_earned,
    )


def _top_ten(options: Options, profile: Profile) -> Iterator[Node]:
    mode, size = options["mode"], setup_for(options).size
    if mode == "zen":
        return
    yield el(
        "h3", words.TOP_TEN.format(table=words.SLOT.format(mode=words.MODES[mode].label, size=size))
    )
    entries = profile.table((mode, size, False))
    yield _table(entries) if entries else el("p.note", words.NO_ENTRIES)
    if assisted := profile.table((mode, size, True)):
        yield el("h3", words.ASSISTED_TOP_TEN)
        yield _table(assisted)


def _table(entries: list[Entry]) -> Node:
    rows = (
        el(
            "li",
            el("b", number(each.score)),
            el("span", words.ENTRY.format(pieces=each.pieces, seed=each.seed)),
        )
        for each in entries
    )
    return el("ol.top-ten", *rows)
