"""The ways into the classroom. Only this is imported at the start."""

from shape_arcade.kit.language import N_
from shape_arcade.kit.listing import Door
from shape_arcade.kit.modes import Choice


def _lesson() -> object:
    from shape_arcade.classroom.lesson.room import enter

    return enter


def _builder() -> object:
    from shape_arcade.classroom.builder.room import enter

    return enter


def _results() -> object:
    from shape_arcade.classroom.results.room import enter

    return enter


_FOR_TEACHERS = Choice(
    N_("For teachers"), N_("Make a lesson, hand it round, and see who needs help.")
)
DOORS = (Door("lesson", _lesson), Door("builder", _builder, _FOR_TEACHERS), Door("class", _results))
