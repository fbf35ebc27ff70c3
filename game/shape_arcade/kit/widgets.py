"""Small pieces of view that the shell and the puzzles share."""

from functools import cache, lru_cache

from shape_arcade.kit import icons
from shape_arcade.kit.cues import Cue, Flourish
from shape_arcade.kit.language import _
from shape_arcade.kit.screen import Button, Screen
from shape_arcade.kit.sounds import WIN
from shape_arcade.kit.tree import Node, el


def restart_button() -> Button:
    return Button("restart", _("Restart"), icons.RESTART)


def new_button() -> Button:
    return Button("new", _("New"), icons.NEW)


def buttons_of(screen: Screen) -> tuple[Button, ...]:
    return (restart_button(), new_button()) if screen.buttons is None else screen.buttons


def gauge(name: str, label: str, reading: Node, unit: str = "") -> Node:
    """A `unit` explains a label that is new to a player. Reading the gauges aloud leaves it out."""
    explained = el("dd.unit", unit) if unit else None
    return el(f"div.gauge.gauge-{name}", el("dt", label), reading, explained)


@lru_cache(maxsize=64)
def button(spec: Button, look: str = "plain", **attributes: str | bool) -> Node:
    return el(
        f"button.button.{look}",
        spec.icon,
        el("span.label", spec.label),
        key=spec.action,
        type="button",
        title=spec.label if look == "tool" else None,
        value=spec.value,
        data_action=spec.action,
        disabled=not spec.enabled,
        **attributes,
    )


@cache
def sparks(count: int) -> Node:
    """Particles that fly out from the middle of their parent, in its `--tint`."""
    return _particles("sparks", count)


@cache
def celebration() -> tuple[Cue, ...]:
    return Flourish(_particles("confetti", 48), ".stage", 2800), WIN


def _particles(kind: str, count: int) -> Node:
    # Stepping by the golden ratio scatters them evenly without drawing on any random source.
    styles = (
        f"--turn:{(index + 0.3) / count:.3f};--scatter:{index * 0.618 % 1:.2f}"
        for index in range(count)
    )
    return el(f"span.{kind}", *(el("i", style=style) for style in styles))
