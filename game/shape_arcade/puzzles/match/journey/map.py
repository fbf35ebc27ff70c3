"""MatchMania's modes, and the map: a miniature of each stage, with its stars."""

from collections.abc import Callable
from functools import cache

from shape_arcade.kit import icons
from shape_arcade.kit.language import _
from shape_arcade.kit.profile import Context
from shape_arcade.kit.stars import star_row
from shape_arcade.kit.tree import Node, el
from shape_arcade.puzzles.match.journey.stage_names import CHAPTERS, STAGE_NAMES, STAGES_PER_CHAPTER
from shape_arcade.puzzles.match.modes import MODES, stage_options
from shape_arcade.puzzles.match.profile import Profile, profile_in, progress_line
from shape_arcade.rules.interface import DAILY, Options
from shape_arcade.rules.match.journey.quest import MADE
from shape_arcade.rules.match.journey.stages import STAGES, Stage

_Link = Callable[[Options], str]

_INKS = {"_": "holes", "12": "tiles", "oO%": "rocks", "@": "pearls"}


def menu(context: Context, link: _Link) -> tuple[Node, ...]:
    options, profile = context.options, profile_in(context)
    places = {mode: {"mode": mode} for mode in MODES} | {
        "journey": stage_options(profile.next_stage)
    }
    cards = (
        el(
            "a.card",
            el("b", _(label)),
            el("span", _(about)),
            href=link(places[mode]),
            aria_current=mode == options["mode"] and DAILY not in options,
        )
        for mode, (label, about) in MODES.items()
    )
    chapters = (_chapter(index, options, profile, link) for index in range(len(CHAPTERS)))
    how = el("p.note", _("Each win opens the next stage."))
    parts = el("div.cards", *cards), el("div.journey-map", progress_line(profile), how, *chapters)
    return parts[::-1] if "stage" in options else parts


def _chapter(index: int, options: Options, profile: Profile, link: _Link) -> Node:
    first = index * STAGES_PER_CHAPTER + 1
    stages = range(first, first + STAGES_PER_CHAPTER)
    stops = (el("li", _stop(stage, options, profile, link)) for stage in stages)
    return el("div", el("h3", _(CHAPTERS[index])), el("ol", *stops, start=first))


def _stop(stage: int, options: Options, profile: Profile, link: _Link) -> Node:
    stars, is_current = profile.stars_on(stage), options == stage_options(stage)
    name = _(STAGE_NAMES[stage].name)
    holes = {"stage": stage, "name": name, "stars": stars}
    face = _miniature(stage), el("b", str(stage))
    if not (is_current or profile.is_open(stage)):
        label = _("Stage {stage}, {name}: win the stage before it first").format_map(holes)
        return el("span.halt", *face, icons.LOCK, role="img", aria_label=label, title=label)
    label = _("Stage {stage}, {name}: {stars} of 3 stars").format_map(holes)
    return el(
        "a.halt",
        *face,
        star_row(stars),
        href=link(stage_options(stage)),
        title=name,
        aria_label=label,
        aria_current=is_current,
        data_opens_at=is_current,
        data_next=stage == profile.next_stage and not stars,
    )


@cache
def _miniature(stage: int) -> Node:
    cells = STAGES[stage].signs.items()
    shapes = {
        ink: "".join(f"M{column} {row}h1v1h-1z" for (row, column), sign in cells if sign in signs)
        for signs, ink in _INKS.items()
    }
    paths = (el(f"path.{ink}", d=outline) for ink, outline in shapes.items() if outline)
    return el("svg.miniature", *paths, _emblem(STAGES[stage]), viewBox="0 0 8 8", aria_hidden=True)


def _emblem(stage: Stage) -> Node | None:
    """A stage with nothing on its board to clear shows what it collects."""
    if stage.clear:
        return None
    if stage.goals[0] != MADE:
        return el("use", href=f"#gem-{stage.goals[0]}", transform="translate(1.6 1.6) scale(.048)")
    line = (el("use", href="#gem-diamond", x=100 * index) for index in range(4))
    return el("g", *line, transform="translate(0 3) scale(.02)")
