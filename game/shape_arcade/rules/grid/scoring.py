"""What a run has done, what that is worth, and the medals that it earns."""

from collections.abc import Iterator
from typing import NamedTuple

from shape_arcade.rules.grid.clearing import SMALLEST_GROUP, Clears

MEDALS = ("bronze", "silver", "gold", "platinum")


class Tally(NamedTuple):
    pieces: int = 0
    cells: int = 0
    lines: int = 0
    extra_lines: int = 0  # each line after the first of one placement
    clusters: int = 0
    extra_cluster_cells: int = 0  # each cell after a cluster's fourth
    triangle_clusters: int = 0
    resonances: int = 0
    longest_combo: int = 0
    powers_used: int = 0

    @property
    def points(self) -> dict[str, int]:
        return {
            "cells": 10 * self.cells,
            "lines": 150 * self.lines,
            "extra_lines": 400 * self.extra_lines,
            "clusters": 200 * self.clusters + 50 * self.extra_cluster_cells,
            "resonances": 500 * self.resonances,
            "longest_combo": 250 * self.longest_combo,
        }

    @property
    def score(self) -> int:
        return sum(self.points.values())

    def counting(self, clears: Clears, triangle_clusters: int) -> "Tally":
        lines, clusters, _ = clears
        extra_cells = sum(cluster.bit_count() - SMALLEST_GROUP for cluster in clusters)
        return self._replace(
            lines=self.lines + len(lines),
            extra_lines=self.extra_lines + len(lines[1:]),
            clusters=self.clusters + len(clusters),
            extra_cluster_cells=self.extra_cluster_cells + extra_cells,
            triangle_clusters=self.triangle_clusters + triangle_clusters,
            resonances=self.resonances + bool(lines and clusters),
        )


def medals_reached(tally: Tally) -> Iterator[str]:
    score = tally.score
    if score >= 5_000:
        yield "bronze"
    if score >= 15_000 and tally.longest_combo >= 3:
        yield "silver"
    if score >= 30_000 and not tally.powers_used:
        yield "gold"
    if score >= 50_000 and tally.lines > 100:
        yield "platinum"
