"""How each event moves the gems. Distances are in cells, so they hold at any screen size."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from shape_arcade.kit import sounds
from shape_arcade.kit.cells import cell_selector, contents_selector
from shape_arcade.kit.cues import (
    APPEAR,
    EASE_OUT,
    JOLT,
    SHAKE,
    SPRING,
    Animate,
    Cue,
    Flourish,
    Keyframe,
    Motion,
)
from shape_arcade.kit.language import _
from shape_arcade.kit.praise import praise
from shape_arcade.kit.tree import el
from shape_arcade.puzzles.match import words
from shape_arcade.puzzles.match.bursts import burst
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import Board, Pair, cells_of, gem_at
from shape_arcade.rules.match.events import Completed, Event, Redealt, Shuffled, Swapped, Wave

_SWAP_MS = 150
_REFUSAL_MS = 300
_HINT_MS = 800
_BURST_MS = 170
_BLAST_MS = 300
_ONE_ROW_MS = 140  # from rest; longer falls take the square root of their distance times this
BOUNCE_MS = 130
_NOTICE_MS = 600
_SHUFFLE_MS = 520
_FLOURISH_MS = 950
_COMPLETION_MS = 1000

_PATIENCE = 3  # waves, after which a cascade picks up speed
_PRAISED_DEPTHS = {3: 1, 5: 2, 7: 3}
_PRAISED_GEMS = 18  # in one wave, for each level

_ACROSS = ((0, 1), (1, 0))
_OUT_AND_BACK = ((0, 0), (0.45, 0.8), (1, 0))
_BECKON = ((0, 0), (0.25, 0.2), (0.5, 0), (0.75, 0.2), (1, 0))

BOARD = ".gems"
_LOOSE = ":not([data-fixed]) > .gem"
_GRAVITY = "cubic-bezier(.33,0,.67,.33)"
_BIRTH = Motion((Keyframe(0, "scale(.2)", 0), Keyframe(0.6, "scale(1.4)"), Keyframe(1)), 300, 40)


class Beat(NamedTuple):
    cues: tuple[Cue, ...]
    wait: int  # until the next event may be shown


def beat_for(event: Event, before: Board) -> Beat:
    match event:
        case Swapped(pair):
            return Beat((*_toward_each_other(pair, _ACROSS, _SWAP_MS), sounds.PLACE), _SWAP_MS)
        case Wave():
            return _wave(event, before)
        case Shuffled(origins):
            return _with_notice(_shuffle(origins))
        case Redealt():
            return _with_notice(deal_in(len(before)))
        case Completed():
            return Beat((), _COMPLETION_MS)


def refusal(pair: Pair) -> Beat:
    shake = _toward_each_other(pair, _OUT_AND_BACK, _REFUSAL_MS)
    return Beat((*shake, sounds.REFUSAL), _REFUSAL_MS)


def stuck_fast(cell: Cell) -> tuple[Cue, ...]:
    return Animate(_gems([cell]), SHAKE), sounds.REFUSAL


def deal_in(rows: int) -> tuple[Cue, ...]:
    """The gems drop in row by row, the lowest first."""
    return tuple(
        Animate(f"{BOARD} > :nth-child({rows - index}) {_LOOSE}", _fall(rows, index * 18))
        for index in range(rows)
    )


def beckon(pair: Pair) -> tuple[Cue, ...]:
    return *_toward_each_other(pair, _BECKON, _HINT_MS), sounds.SHIMMER


def skipped(events: Iterable[Event]) -> tuple[Cue, ...]:
    """Waves that are not shown, as with reduced motion, are still heard."""
    waves = (event for event in events if isinstance(event, Wave))
    return tuple(sounds.chime(wave.depth, index * 0.12) for index, wave in enumerate(waves))


def changes(before: Board, after: Board) -> tuple[Cue, ...]:
    cells = [cell for cell in cells_of(after) if gem_at(before, cell) != gem_at(after, cell)]
    return (Animate(_gems(cells), APPEAR),) if cells else ()


def _gems(cells: Iterable[Cell]) -> str:
    return contents_selector(cells, "gem")


def _offset(start: Cell, toward: Cell, share: float = 1) -> str:
    down, across = ((toward[axis] - start[axis]) * share * 100 for axis in (0, 1))
    return f"translate({across:g}%,{down:g}%)"


def _toward_each_other(
    pair: Pair, path: Iterable[tuple[float, float]], duration: int
) -> tuple[Cue, ...]:
    """`path` gives, for moments from 0 to 1, how far each gem is on the way to the other's cell."""
    return tuple(
        Animate(
            _gems([cell]),
            Motion(
                tuple(Keyframe(at, _offset(cell, other, share)) for at, share in path), duration
            ),
        )
        for cell, other in (pair, pair[::-1])
    )


def _wave(wave: Wave, before: Board) -> Beat:
    pause = _BLAST_MS if wave.blasts or wave.specials else _BURST_MS
    if wave.depth > _PATIENCE:
        pause = pause * 2 // 3
    by_distance: dict[int, list[Cell]] = defaultdict(list)
    for fall in wave.falls:
        by_distance[fall.distance].append(fall.cell)
    resting_places = {(row - far, column): (row, column) for (row, column), far, _ in wave.falls}
    cues: list[Cue] = [
        sounds.chime(wave.depth),
        Flourish(burst(wave, before), BOARD, _FLOURISH_MS),
        *(Animate(_gems(cells), _fall(distance, pause)) for distance, cells in by_distance.items()),
        *(
            Animate(f"{cell_selector(resting_places.get(cell, cell))} svg", _BIRTH)
            for cell in wave.specials
        ),
    ]
    if wave.blasts:
        cues += Animate(".match", JOLT), sounds.BLAST
    if level := _PRAISED_DEPTHS.get(wave.depth) or len(wave.removed) // _PRAISED_GEMS:
        cues.append(praise(level, BOARD))
    return Beat(tuple(cues), pause + _falling_time(max(by_distance)) + 40)


def _falling_time(distance: int) -> int:
    return round(_ONE_ROW_MS * sqrt(distance))


@lru_cache(maxsize=32)
def _fall(distance: int, delay: int) -> Motion:
    duration = _falling_time(distance) + BOUNCE_MS
    landing = _falling_time(distance) / duration
    keyframes = (
        Keyframe(0, f"translateY({-100 * distance}%)", easing=_GRAVITY),
        Keyframe(landing, "translateY(0)", easing=EASE_OUT),
        Keyframe(landing + (1 - landing) * 0.3, "translateY(5%) scaleY(.9)"),
        Keyframe(landing + (1 - landing) * 0.7, "translateY(-4%) scaleY(1.02)"),
        Keyframe(1),
    )
    return Motion(keyframes, duration, delay)


def _shuffle(origins: Mapping[Cell, Cell]) -> tuple[Cue, ...]:
    def glide(cell: Cell, origin: Cell) -> Motion:
        halfway = Keyframe(0.45, f"{_offset(cell, origin, 0.5)} scale(.7)", easing=SPRING)
        start = Keyframe(0, f"{_offset(cell, origin)} scale(1)", easing="ease-in")
        return Motion((start, halfway, Keyframe(1)), _SHUFFLE_MS, _NOTICE_MS)

    return tuple(Animate(_gems([cell]), glide(cell, origin)) for cell, origin in origins.items())


def _with_notice(cues: tuple[Cue, ...]) -> Beat:
    length = _NOTICE_MS + _SHUFFLE_MS
    banner = Flourish(el("div.banner", el("b", _(words.SHUFFLING))), BOARD, length)
    return Beat((banner, sounds.SHIMMER, *cues), length)
