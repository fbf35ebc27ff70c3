"""How each event looks: the drop, the dissolve, and the moments worth a word."""

from collections.abc import Iterable, Iterator, Sequence

from shape_arcade.kit import sounds
from shape_arcade.kit.cells import contents_selector
from shape_arcade.kit.cues import (
    HELD,
    JOLT,
    POP,
    SHAKE,
    SPRING,
    Animate,
    Cue,
    Flourish,
    Keyframe,
    Motion,
)
from shape_arcade.kit.language import _, ngettext, number
from shape_arcade.kit.praise import praise
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import sparks
from shape_arcade.puzzles.grid.views import art
from shape_arcade.puzzles.grid.views import board as board_view
from shape_arcade.puzzles.grid.views.medals import medal, medal_name
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.events import (
    Cleared,
    Dealt,
    Dissolved,
    Event,
    LevelReached,
    Placed,
    PowerUsed,
)
from shape_arcade.rules.grid.masks import Mask, cells_in
from shape_arcade.rules.grid.moves import Erase, Recolor, Rotate, SwapPiece
from shape_arcade.rules.grid.state import State

# These keep step with the animations in grid-motion.css.
DROP_MS = 220
SETTLE_MS = 460
_DISSOLVE_MS = 1000
_CALLOUT_MS = 1200
_MEDAL_MS = 2300
_HOMING_MS = 200

_BOARD = ".cells"
_PARTICLES_PER_CLEAR = 30
_PRAISED_BLOCKS = 12  # in one clear, for each level
_SLIDE_IN = Motion((Keyframe(0, "translateY(30%) scale(.4)", 0, SPRING), Keyframe(1)), 280)
_TURN = Motion(
    (
        Keyframe(0, "rotate(-90deg) scale(1)"),
        Keyframe(0.5, "rotate(-45deg) scale(.7)"),
        Keyframe(1),
    ),
    300,
)
_ANCHOR_FALL = Motion(
    (Keyframe(0, "scale(2.4)", 0, "ease-in"), Keyframe(0.7, "scale(.9)"), Keyframe(1)), 300, 150
)
_AWAITING_PIECE = Motion((Keyframe(0, opacity=0), Keyframe(1, opacity=0)), _HOMING_MS - 20)

DEAL_IN = (Animate("[data-piece]", _SLIDE_IN, 50),)
REFUSAL = (Animate("[data-blocked], [data-no-room] > *", SHAKE), sounds.REFUSAL)


def cues_for(
    events: Sequence[Event], before: State, state: State, slip: tuple[float, float]
) -> Iterator[Cue]:
    """`slip` is how many rows and columns the piece was from its place when it was let go."""
    size = state.setup.size
    yield from _sounds(events, state)
    for event in events:
        match event:
            case Placed(cells):
                yield from _on_blocks(cells & state.board.filled, _snap(slip))
            case PowerUsed():
                yield from _power(event, state)
            case Cleared(clears, blocks):
                points = el("b.points", f"+{number(state.tally.score - before.tally.score)}")
                yield _dissolve(blocks, size, clears.lines, points)
                yield from _acclaim(clears.cells.bit_count())
            case Dissolved(blocks):
                yield _dissolve(blocks, size)
            case Dealt(anchors):
                yield from (*DEAL_IN, *_on_blocks(anchors, _ANCHOR_FALL))
            case LevelReached(_, reward):
                yield Animate(
                    f"[data-level], [data-power={reward}]" if reward else "[data-level]", POP
                )
    if state.outcome == "stuck":
        yield Flourish(el("div.banner", el("b", _(words.NO_ROOM))), _BOARD, _CALLOUT_MS)
    if callouts := list(_callouts(events, before, state)):
        yield Flourish(el("div.callouts", *callouts), _BOARD, _CALLOUT_MS)


def _acclaim(blocks: int) -> tuple[Cue, ...]:
    level = blocks // _PRAISED_BLOCKS
    return (praise(level, _BOARD), Animate(".blueprint", JOLT), sounds.BLAST) if level else ()


def _sounds(events: Sequence[Event], state: State) -> Iterator[Cue]:
    for event in events:
        match event:
            case Placed():
                yield sounds.PLACE
            case PowerUsed() | Dissolved():
                yield sounds.SHIMMER
            case Cleared((lines, clusters, _)):
                # Each further line or cluster rings one step higher still.
                for index in range(min(len(lines + clusters), 3)):
                    yield sounds.chime(max(state.combo, 1) + index, 0.08 + index * 0.09)
            case LevelReached():
                yield sounds.AWARD
    if state.outcome == "stuck":
        yield sounds.REFUSAL


def glide_home(piece: Blocks, position: int, dock_scale: float) -> tuple[Cue, ...]:
    home = f'[data-piece="{position}"]'
    flight = el("div.returning", board_view.figure(piece), style=f"--dock-scale:{dock_scale:.2f}")
    return Flourish(flight, home, _HOMING_MS, f"{HELD} .figure"), Animate(home, _AWAITING_PIECE)


def award(name: str) -> tuple[Cue, ...]:
    prize = el("div.award", el("div", sparks(18), medal(name), el("b", medal_name(name))))
    return (Flourish(prize, _BOARD, _MEDAL_MS), sounds.AWARD)


def _on_blocks(cells: Mask, motion: Motion) -> Iterator[Cue]:
    if cells:
        yield Animate(contents_selector(cells_in(cells), "block"), motion)


def _snap(slip: tuple[float, float]) -> Motion:
    start = f"translate({slip[1] * 100:.0f}%,{slip[0] * 100:.0f}%) scale(1.12)"
    return Motion((Keyframe(0, start, easing=SPRING), Keyframe(1)), DROP_MS)


def _power(event: PowerUsed, state: State) -> Iterator[Cue]:
    match event.use:
        case SwapPiece(position):
            yield Animate(f'[data-piece="{position}"]', _SLIDE_IN)
        case Erase():
            yield _dissolve(event.before.without(state.board.filled), state.setup.size)
        case Recolor(old):
            yield from _on_blocks(event.before.colors[old] & state.board.filled, POP)
        case Rotate():
            yield Animate(_BOARD, _TURN)


def _dissolve(
    blocks: Blocks, size: int, lines: Iterable[Mask] = (), points: Node | None = None
) -> Cue:
    by_cell = blocks.by_cell()
    particles = min(5, _PARTICLES_PER_CLEAR // len(by_cell))
    row, column = (sum(axis) / len(by_cell) for axis in zip(*by_cell, strict=True))
    ghosts = (
        el(
            "span.dissolving",
            art.picture(block),
            sparks(particles) if particles else None,
            # The dissolve spreads outward from the middle of what was cleared.
            style=f"{_area(cell, cell)};--away:{abs(cell[0] - row) + abs(cell[1] - column):.0f}",
            data_hue=art.hue(block),
        )
        for cell, block in by_cell.items()
    )
    pulses = (el("span.pulse", style=_area(cells[0], cells[-1])) for cells in map(cells_in, lines))
    spot = round(row), min(max(round(column), 1), size - 2)
    label = points and el("span", points, style=_area(spot, spot))
    return Flourish(
        el("div.clearing", *ghosts, *pulses, label, style=f"--size:{size}"), _BOARD, _DISSOLVE_MS
    )


def _area(first: Cell, last: Cell) -> str:
    return f"grid-area:{first[0] + 1}/{first[1] + 1}/{last[0] + 2}/{last[1] + 2}"


def _callouts(events: Sequence[Event], before: State, state: State) -> Iterator[Node]:
    for event in events:
        if isinstance(event, Cleared):
            lines, clusters, _cells = event.clears
            if len(lines) > 1:
                yield el(
                    "b.multi",
                    ngettext("{count} line", "{count} lines", len(lines)).format(count=len(lines)),
                )
            if lines and clusters:
                yield el("b.resonance", _(words.RESONANCE))
            if state.combo > max(before.combo, 1):
                yield el("b.combo", _(words.COMBO_OF).format(count=state.combo))
        elif isinstance(event, LevelReached):
            yield el("b.level", _(words.LEVEL_UP).format(level=event.level))
