"""What is seen of a wave above the board: bursting gems, blasts, and the points."""

from collections.abc import Iterator
from math import atan2, degrees, hypot

from shape_arcade.kit.language import number
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import sparks
from shape_arcade.puzzles.match import art
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.match.board import Board, gem_at
from shape_arcade.rules.match.events import Wave
from shape_arcade.rules.match.specials import Blast

# Shared among a wave's gems, so that a large blast costs no more to draw than a small one.
_PARTICLES_PER_WAVE = 24
_MOST_RAYS = 16


def burst(wave: Wave, before: Board) -> Node:
    particles = min(6, _PARTICLES_PER_WAVE // len(wave.removed))
    gems = (
        el(
            "span.spot.popping",
            art.picture(gem_at(before, cell)),
            sparks(particles) if particles else None,
            style=f"{placed_at(cell)};{art.tint(gem_at(before, cell))}",
        )
        for cell in wave.removed
    )
    blasts = (part for blast in wave.blasts for part in _blast(blast, before))
    return el("div.burst", el("div.blasts", *blasts) if wave.blasts else None, *gems, _points(wave))


def placed_at(place: tuple[float, float]) -> str:
    return f"--row:{place[0]:g};--column:{place[1]:g}"


def _blast(blast: Blast, before: Board) -> Iterator[Node]:
    style = f"{placed_at(blast.origin)};{art.tint(blast.gem)}"
    yield el(f"span.spot.blast-{blast.gem.power}", style=style)
    if blast.gem.power == "hypercube":
        taken = sorted(blast.cells - {blast.origin})
        for cell in taken[:: len(taken) // _MOST_RAYS + 1]:
            yield _ray(blast.origin, cell, art.tint(gem_at(before, cell)))


def _ray(origin: Cell, target: Cell, tint: str) -> Node:
    down, across = target[0] - origin[0], target[1] - origin[1]
    aim = f"--length:{hypot(down, across):.2f};--angle:{degrees(atan2(down, across)):.0f}deg"
    return el("span.spot.ray", style=f"{placed_at(origin)};{aim};{tint}")


def _points(wave: Wave) -> Node:
    row, column = (sum(axis) / len(wave.removed) for axis in zip(*wave.removed, strict=True))
    # On a removed cell, even when two matches lie far apart; and clear of the board's sides.
    nearest = min(wave.removed, key=lambda cell: hypot(cell[0] - row, cell[1] - column))
    label = el(
        "b.points",
        el("span", f"+{number(wave.points)}"),
        el("em", f"×{wave.depth}") if wave.depth > 1 else None,
        style=f"--depth:{min(wave.depth, 8)}",
    )
    return el("span.spot", label, style=placed_at((nearest[0], min(max(nearest[1], 0.8), 6.2))))
