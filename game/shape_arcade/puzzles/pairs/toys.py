"""Practice's familiar forms: a tint and an outline for each."""

from functools import cache

from shape_arcade.kit.outline import rounded
from shape_arcade.puzzles.pairs.drafting import Outline, around, symmetric

_PETAL = ((40, -0.4), (48, -0.24), (50, 0), (48, 0.24), (40, 0.4), (22, 0.5))
_TREE = ((0, -50), (25, -20), (13, -20), (35, 6), (20, 6), (45, 33), (9, 33), (9, 47))


def _centred(corners: Outline, reach: float, y: float = 48) -> str:
    return rounded([(50 + across, y + down) for across, down in corners], reach)


@cache
def _looks() -> dict[str, tuple[str, str]]:
    house = ((0, -47), (50, -2), (37, -2), (37, 43), (11, 43), (11, 14))
    return {
        "circle": ("blue", "M50 6a42 42 0 1 0 0 84a42 42 0 0 0 0-84z"),
        "heart": (
            "red",
            "M47 89C22 72 5 55 5 34a24 24 0 0 1 45-12a24 24 0 0 1 45 12c0 21-17 38-42 55q-3 2-6 0z",
        ),
        "star": ("yellow", _centred(around(5, (54, 0), (25, 0.5)), 6, 52)),
        "moon": ("purple", "M54 5a44 44 0 1 0 38 62q1-6-5-3a34 34 0 0 1-30-54q3-5-3-5z"),
        "house": ("red", _centred(symmetric(house), 5)),
        "square": ("purple", _centred(symmetric(((38, -38), (38, 38))), 9)),
        "triangle": ("green", _centred(symmetric(((0, -48), (50, 39))), 10)),
        "fish": (
            "yellow",
            "M97 46C84 14 44 14 26 40L9 24q-6-4-5 3l5 21l-5 21q-1 7 5 3l17-16c18 26 58 26 71-6"
            "q1-2 0-4z",
        ),
        "tree": ("green", _centred(symmetric(_TREE), 4)),
        "cloud": ("blue", "M24 78a20 20 0 0 1-3-40a27 27 0 0 1 52-3a22 22 0 0 1 3 43z"),
        "flower": ("purple", _centred(around(6, *_PETAL), 9)),
        "drop": ("blue", "M47 3q3-3 6 0c12 16 30 36 30 56a33 33 0 0 1-66 0c0-20 18-40 30-56z"),
    }


def look_of(toy: str) -> tuple[str, str]:
    return _looks()[toy]
