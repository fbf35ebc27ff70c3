"""What a teacher chooses, and which shapes can share a board without any doubt."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Task = Literal["silhouette", "name", "sides"]
TASKS: tuple[Task, ...] = ("silhouette", "name", "sides")

GEOMETRY = (
    "circle", "oval", "semicircle", "triangle", "square", "rectangle", "rhombus", "trapezium",
    "parallelogram", "pentagon", "hexagon", "octagon", "star", "heart",
)  # fmt: skip
SHAPES = (
    *GEOMETRY, "diamond", "chevron", "arch", "capsule",
    "moon", "house", "fish", "tree", "cloud", "flower", "drop",
)  # fmt: skip

# Only of shapes whose sides are all straight, and few enough to count.
SIDES = {
    "triangle": 3,
    **dict.fromkeys(("square", "rectangle", "rhombus", "trapezium", "parallelogram", "diamond"), 4),
    "pentagon": 5,
    "hexagon": 6,
    "chevron": 6,
    "octagon": 8,
    "star": 10,
}

BOARDS, PIECES = range(1, 21), range(2, 6)

# The other names that a shape has a right to, in geometry or in everyday speech. Some schools
# count every parallelogram as a trapezium.
_ALSO_CALLED = {
    "square": ("rectangle", "rhombus", "diamond", "parallelogram", "trapezium"),
    "rectangle": ("parallelogram", "trapezium"),
    "rhombus": ("diamond", "parallelogram", "trapezium"),
    "diamond": ("parallelogram", "trapezium"),
    "parallelogram": ("trapezium",),
    "chevron": ("hexagon",),
    "capsule": ("oval",),
    "semicircle": ("moon", "arch"),
}
_SAME_OUTLINE = {"rhombus", "diamond"}


class Plan(NamedTuple):
    shapes: tuple[str, ...]
    boards: int = 4
    pieces: int = 3  # on a board; fewer, where no more can go beside the first without doubt
    task: Task = "silhouette"
    is_turned: bool = False
    is_varied: bool = False  # in size and proportion


class Flaw(NamedTuple):
    """Why a plan cannot be played."""

    kind: Literal["too few", "no sides", "no partner", "too many pieces"]
    shapes: tuple[str, ...] = ()  # those at fault


def clash(first: str, second: str, task: Task) -> bool:
    """Whether either's answer could be taken for the other's."""
    if task == "sides":
        return SIDES.get(first) == SIDES.get(second)
    if task == "name":
        return second in _ALSO_CALLED.get(first, ()) or first in _ALSO_CALLED.get(second, ())
    return {first, second} == _SAME_OUTLINE


def board_from(wanted: Sequence[str], most: int, task: Task) -> tuple[str, ...]:
    """The first shape, and as many of the others as can go with it. The earlier are preferred."""
    first, *others = wanted
    fitting = [each for each in others if not clash(first, each, task)]
    best: tuple[str, ...] = ()
    for index in range(len(fitting)):
        if len(best) >= min(most - 1, len(fitting) - index):
            break
        best = max(best, board_from(fitting[index:], most - 1, task), key=len)
    return (first, *best)


def board_sizes(shapes: Sequence[str], task: Task) -> dict[str, int]:
    """For each shape, the largest board that it can be on."""
    return {
        shape: len(board_from([shape, *(s for s in shapes if s != shape)], PIECES[-1], task))
        for shape in shapes
    }


def most_pieces(shapes: Sequence[str], task: Task) -> int:
    return max([PIECES[0], *board_sizes(shapes, task).values()])


def flaw_of(plan: Plan) -> Flaw | None:
    if len(plan.shapes) < PIECES[0]:
        return Flaw("too few")
    if plan.task == "sides" and (unfit := tuple(s for s in plan.shapes if s not in SIDES)):
        return Flaw("no sides", unfit)
    sizes = board_sizes(plan.shapes, plan.task)
    if lonely := tuple(shape for shape, size in sizes.items() if size == 1):
        return Flaw("no partner", lonely)
    return Flaw("too many pieces") if plan.pieces > max(sizes.values()) else None
