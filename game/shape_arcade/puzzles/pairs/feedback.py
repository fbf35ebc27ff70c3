"""What the player sees move, and hears, after each event."""

from collections.abc import Iterator

from shape_arcade.kit import sounds
from shape_arcade.kit.cues import (
    APPEAR,
    EASE_OUT,
    HELD,
    NUDGE,
    POP,
    SHAKE,
    Animate,
    Cue,
    Flourish,
    Focus,
    Keyframe,
    Motion,
)
from shape_arcade.kit.language import _
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import celebration, sparks
from shape_arcade.puzzles.pairs import art
from shape_arcade.puzzles.pairs.figures import Figure, figures_of
from shape_arcade.puzzles.pairs.scene import Row
from shape_arcade.rules.pairs.game import Event
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.pairs.state import POINTS_PER_PAIR, State

# These keep step with the animations in pairs-motion.css.
MOVE_MS = 480
_LANDING_MS = 900
_HOMING_MS = 220

_AWAITING_PIECE = Motion((Keyframe(0, opacity=0.2), Keyframe(1, opacity=0.2)), _HOMING_MS - 20)
_GLIDES = tuple(
    Motion((Keyframe(0, f"translateY({start})", easing=EASE_OUT), Keyframe(1)), 180, 290)
    for start in ("calc(-50% - var(--row-gap) / 2)", "calc(50% + var(--row-gap) / 2)")
)


def deal_in(delay: int = 0) -> tuple[Cue, ...]:
    motion = APPEAR._replace(delay=delay)
    return Animate(".sources .tile", motion, 30), Animate(".targets .tile", motion, 30)


def cues_for(event: Event, before: State, pair: Pair, was_held: bool) -> tuple[Cue, ...]:
    match event:
        case "matched":
            hole = figures_of(before.layout).silhouettes[pair.source]
            return landing(before, pair.source, hole, was_held)
        case "missed":
            return *shake(pair), Animate(".gauge-spare .heart", POP)
        case "wobbled":
            return shake(pair)
        case "climbed" if before.mode == "practice":
            return *celebration(), Focus(".onward")
        case "climbed":
            cleared = el("b.brief", _("Board {number} cleared!").format(number=before.number))
            banner = Flourish(el("div.banner", cleared), ".stage", _LANDING_MS)
            return *deal_in(MOVE_MS), banner, Animate(".gauge-board dd", POP), sounds.AWARD


def nudge_pieces() -> tuple[Cue, ...]:
    return Animate(".sources .piece", NUDGE, 30), sounds.REFUSAL


def glide_home(picture: Node, row: Row) -> tuple[Cue, ...]:
    socket = f"{row.selector} .socket"
    flight = Flourish(el("div.homing", picture), socket, _HOMING_MS, origin=HELD)
    return flight, Animate(socket, _AWAITING_PIECE)


def shake(pair: Pair) -> tuple[Cue, ...]:
    tiles = f"[data-source={pair.source}] .tile, [data-target={pair.target}] .tile"
    return Animate(tiles, SHAKE), sounds.REFUSAL


def _closing_up(before: State, gone: str) -> Iterator[Cue]:
    """The rows that are left hold still while the piece lands, and then glide to the middle."""
    for motion, part in zip(_GLIDES, (0, 1), strict=True):
        zones = [
            f"#{side}-{form}"
            for side, forms in (("source", before.sources), ("target", before.targets))
            for form in (forms[: forms.index(gone)], forms[forms.index(gone) + 1 :])[part]
        ]
        if zones:
            yield Animate(",".join(zones), motion)


def landing(
    state: State, form: str, hole: Figure, was_held: bool, has_hole: bool = True
) -> tuple[Cue, ...]:
    """Both rows are gone from the tree already; stand-ins show the piece dropping into place."""
    is_practice = state.mode == "practice"
    target, origin = f"[data-target={form}]", HELD if was_held else f"[data-source={form}] .socket"
    stand_in = el(
        f"div.landing.tint-{hole.tint}",
        art.silhouette(hole) if has_hole else None,
        sparks(12),
        art.piece(hole),
        None if is_practice else el("b.points", f"+{POINTS_PER_PAIR}"),
    )
    return (
        Flourish(el("div.leaving"), f"[data-source={form}] .tile", MOVE_MS),
        Flourish(el("div.leaving.filled"), f"{target} .tile", MOVE_MS),
        Flourish(stand_in, f"{target} .socket", _LANDING_MS, origin),
        sounds.PLACE,
        sounds.chime(len(state.matched) + 1, 0.1),
        *_closing_up(state, form),
    )
