"""Lessons that are ready to play, from the youngest up."""

from typing import NamedTuple

from shape_arcade.kit.language import N_
from shape_arcade.rules.pairs.lessons.plan import Plan


class Ready(NamedTuple):
    title: str
    age: int  # and the year after it
    plan: Plan


READY = (
    Ready(N_("First shapes"), 3, Plan(("circle", "triangle", "square", "star", "heart"), 3, 3)),
    Ready(
        N_("Look-alikes"), 4, Plan(("circle", "oval", "semicircle", "square", "rectangle"), 4, 4)
    ),
    Ready(
        N_("Any way up"),
        4,
        Plan(
            ("oval", "triangle", "square", "rectangle", "rhombus", "hexagon"), 4, 4, is_turned=True
        ),
    ),
    Ready(
        N_("Name the shape"),
        5,
        Plan(("circle", "oval", "triangle", "square", "rectangle", "star"), 5, 3, "name"),
    ),
    Ready(
        N_("Count the sides"),
        5,
        Plan(("triangle", "square", "rectangle", "pentagon", "hexagon", "octagon"), 4, 4, "sides"),
    ),
    Ready(
        N_("Polygon expert"),
        6,
        Plan(
            (
                "triangle",
                "rectangle",
                "rhombus",
                "trapezium",
                "parallelogram",
                "pentagon",
                "hexagon",
                "octagon",
            ),
            6,
            4,
            "name",
            True,
            True,
        ),
    ),
)
