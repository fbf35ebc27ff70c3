"""All that a lesson's page knows."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from shape_arcade.classroom.records import Log
from shape_arcade.classroom.storage import Shelf, Turn
from shape_arcade.puzzles.pairs.scene import Scene
from shape_arcade.rules.pairs.lessons.game import Lesson


class Register(NamedTuple):
    """What storage holds of the class."""

    shelf: Shelf
    is_recording: bool
    names: Mapping[str, str]
    log: Log  # of the child who is playing


class LessonState(NamedTuple):
    lesson: Lesson
    fixed_seed: int | None  # the link's. Without one, each child has a deal of their own
    turn: Turn
    register: Register
    scene: Scene = Scene()
    panel: Literal["", "gate", "corner"] = ""
    sum: tuple[int, int] = (0, 0)  # to be multiplied, at the gate

    @property
    def is_picking(self) -> bool:
        return self.register.is_recording and not (self.turn.pupil or self.turn.moves)
