"""What is seen and heard of a stage's own things: tiles, rocks, pearls, and goals drawing near."""

from collections.abc import Iterator

from shape_arcade.kit import sounds
from shape_arcade.kit.cells import cell_selector, contents_selector
from shape_arcade.kit.cues import POP, SHAKE, Animate, Cue, Flourish
from shape_arcade.kit.language import _, number
from shape_arcade.kit.sounds import Note, Sound
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import sparks
from shape_arcade.puzzles.match.bursts import placed_at
from shape_arcade.puzzles.match.journey import art, goals
from shape_arcade.puzzles.match.journey.stage_names import STAGE_NAMES
from shape_arcade.puzzles.match.motion import BOARD
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import PEARL, ROCK, SCENERY, SHAPES, Board, gem_at
from shape_arcade.rules.match.events import Completed, Event, Wave
from shape_arcade.rules.match.game import POINTS_PER_SPARE_MOVE
from shape_arcade.rules.match.journey.quest import MADE, TILE, Quest, gains_between, quest_after

_BANNER_MS = 1800
_MOST_FIREWORKS, _FIREWORK_GAP_MS = 9, 80
_FLIGHT_MS = 620
_GOAL_POP = POP._replace(delay=_FLIGHT_MS - 200)

_KNOCK = Sound((Note(48, 0, 0.09, 0.45, "triangle", -9), Note(67, 0.01, 0.04, 0.2, "triangle")), 18)
_TINKLE = Sound((Note(96, 0.03, 0.14, 0.09), Note(100, 0.07, 0.18, 0.07)))


def title_card(quest: Quest) -> tuple[Cue, ...]:
    heading, name = _("Stage {stage}").format(stage=quest.stage), STAGE_NAMES[quest.stage].name
    return (_banner(heading, _(name), el("span.missing", *goals.chips(quest.needs))),)


def cues_for(event: Event, before: Board) -> tuple[Cue, ...]:
    match event:
        case Wave(quest=Quest() as quest):
            return tuple(_wave(event, quest, before))
        case Completed(points):
            return tuple(_finale(points))
    return ()


def _banner(small: str, large: str, below: Node | None = None) -> Flourish:
    lines = el("b.two-lines", el("small", small), el("span", large), below)
    return Flourish(el("div.banner", lines), ".stage", _BANNER_MS)


def _finale(points: int) -> Iterator[Cue]:
    count = min(points // POINTS_PER_SPARE_MOVE, _MOST_FIREWORKS)
    # Steps of 3 and 5 reach every row and column, in a scattered order.
    places = (placed_at(((1 + 3 * n) % 8, (2 + 5 * n + n // 3) % 8)) for n in range(count))
    fireworks = (
        el("span.spot.firework", sparks(8), style=f"{place};--after:{n * _FIREWORK_GAP_MS}ms")
        for n, place in enumerate(places)
    )
    yield Flourish(el("div.burst", *fireworks), BOARD, _BANNER_MS)
    yield from (sounds.chime(n + 1, n * _FIREWORK_GAP_MS / 1000) for n in range(max(count, 1)))
    bonus = _("+{points} for moves to spare").format(points=number(points))
    yield _banner(bonus if points else "", _("Goal reached!"))


def _wave(wave: Wave, quest: Quest, before: Board) -> Iterator[Cue]:
    gone = {cell: gem_at(before, cell) for cell in sorted(wave.removed)}
    peeled = [cell for cell, gem in gone.items() if cell in quest.tiles and gem not in SCENERY]
    if peeled:
        shards = (el("span.spot.shard", style=placed_at(cell)) for cell in peeled)
        yield from (Flourish(el("div.burst", *shards), BOARD, _FLIGHT_MS), _TINKLE)
    if wave.cracked:
        yield Animate(contents_selector(wave.cracked, "gem"), SHAKE)
    if wave.cracked or ROCK in gone.values():
        yield _KNOCK

    sources: dict[str, Cell] = {gem.power: cell for cell, gem in gone.items()}
    sources |= {SHAPES[gem.kind]: cell for cell, gem in gone.items() if gem.kind is not None}
    sources |= {
        goal: min(cells) for goal, cells in ((TILE, peeled), (MADE, wave.specials)) if cells
    }
    after = quest_after(quest, before, wave.removed, len(wave.specials))
    gains = gains_between(quest, after)
    for goal in gains:
        chip = f".hud [data-goal={goal}]"
        flyer = el("span.flyer", art.goal_picture(goal))
        yield Flourish(flyer, f"{chip} svg", _FLIGHT_MS, cell_selector(sources[goal]))
        yield Animate(chip, _GOAL_POP)
    if PEARL in gone.values() or any(goal in gains and not left for goal, left in after.needs):
        yield sounds.AWARD
