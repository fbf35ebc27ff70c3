"""The pictures by which children know themselves. Each is the same on every device."""

from functools import cache

from shape_arcade.kit.language import N_, _
from shape_arcade.kit.tree import Node, el

_INK, _WHITE, _GREY, _BROWN, _TAN = "#2b2750", "#fff", "#a6abc2", "#96603a", "#e3ac6b"
_RED, _ORANGE, _YELLOW, _PINK = "#ee4a44", "#ff8c21", "#ffc928", "#ff9ac2"
_GREEN, _DARK_GREEN, _BLUE, _SKY, _PURPLE = "#55c25a", "#23884d", "#3089ec", "#a5d8ff", "#9468f5"


def _dot(x: float, y: float, across: float, down: float = 0) -> str:
    half = f"a{across} {down or across} 0 0 0"
    return f"M{x - across} {y}{half} {2 * across} 0{half} {-2 * across} 0z"


def _pair(apart: float, y: float, across: float, down: float = 0) -> str:
    return _dot(24 - apart, y, across, down) + _dot(24 + apart, y, across, down)


def _dots(radius: float, *places: float) -> str:
    return "".join(_dot(x, y, radius) for x, y in zip(places[::2], places[1::2], strict=True))


# A name, and then its layers on a 48-unit square: each a colour and an outline. One that is not
# closed is a line. The order is the picker's, and children learn their place in it.
# fmt: off
_PICTURES: dict[str, tuple[str, ...]] = {
    "cat": (N_("Cat"),
        _ORANGE, "M7 24V6l12 8h10l12-8v18c0 24-34 24-34 0z",
        _INK, _pair(7, 25, 2) + "M21 30h6l-3 3z", _INK, "M3 29l9 2M4 37l8-2M45 29l-9 2M44 37l-8-2"),
    "sun": (N_("Sun"),
        _ORANGE, "M24 3v42M3 24h42M9 9l30 30M39 9L9 39", _YELLOW, _dot(24, 24, 13)),
    "car": (N_("Car"),
        _RED, "M3 35v-9l7-3l6-11h15l7 11l7 3v9z", _SKY, "M15 23l4-8h10l5 8z",
        _INK, _pair(11, 36, 5)),
    "tree": (N_("Tree"),
        _BROWN, "M21 26h6v19h-6z", _GREEN, _dots(10, 24, 13, 15, 23, 33, 23, 24, 22)),
    "whale": (N_("Whale"),
        _BLUE, "M3 30c0-16 26-16 30 0q5 0 4-7l-4-5l7 2l6-4q1 25-20 25H14q-11 0-11-11z",
        _BLUE, "M17 14q0-8-6-7M17 14q0-8 6-7", _WHITE, _dot(12, 30, 2)),
    "apple": (N_("Apple"),
        _RED, "M24 15C3 5 2 44 19 44h10c17 0 16-39-5-29z",
        _GREEN, "M24 13q0-11 12-10q-1 10-12 10z"),
    "rabbit": (N_("Rabbit"),
        _GREY, _pair(7, 14, 5, 12) + _dot(24, 33, 14, 12),
        _PINK, _pair(7, 13, 2, 8) + _dot(24, 36, 2.5), _INK, _pair(6, 31, 1.8)),
    "umbrella": (N_("Umbrella"),
        _INK, "M24 20v19q0 6-7 4",
        _PURPLE, "M3 25a21 20 0 0 1 42 0q-7-6-14 0q-7-6-14 0q-7-6-14 0z"),
    "duck": (N_("Duck"),
        _ORANGE, "M2 17l8-4v8z", _YELLOW, _dot(17, 15, 9) + "M11 24c-9 24 34 26 34-2q-10 7-22 0z",
        _INK, _dot(15, 13, 1.8)),
    "house": (N_("House"),
        _TAN, "M10 22h28v22H10z", _RED, "M3 24L24 4l21 20z", _BLUE, "M20 31h9v13h-9z"),
    "frog": (N_("Frog"),
        _GREEN, _dot(24, 29, 21, 14) + _pair(11, 15, 8), _WHITE, _pair(11, 15, 4.5),
        _INK, _pair(11, 15, 2.2), _INK, "M13 31q11 9 22 0"),
    "strawberry": (N_("Strawberry"),
        _RED, "M24 45C-2 27 6 7 24 12c18-5 26 15 0 33z",
        _DARK_GREEN, "M12 8l8 1l4-6l4 6l8-1l-6 9l-6-3l-6 3z",
        _YELLOW, _dots(1.3, 16, 23, 24, 23, 32, 23, 20, 30, 28, 30, 24, 37)),
    "rocket": (N_("Rocket"),
        _ORANGE, "M19 36h10l-5 11z", _RED, "M7 41l9-18h16l9 18l-11-5H18z",
        _GREY, "M24 2q15 14 7 35H17Q9 16 24 2z", _BLUE, _dot(24, 19, 4.5)),
    "bear": (N_("Bear"),
        _BROWN, _dot(24, 27, 18, 16) + _pair(14, 12, 7), _TAN, _dot(24, 33, 8, 7),
        _INK, _pair(8, 23, 2) + _dot(24, 31, 3, 2.2)),
    "moon": (N_("Moon"),
        _YELLOW, "M27 4a20 20 0 1 0 17 28A17 17 0 0 1 27 4z"),
    "boat": (N_("Boat"),
        _RED, "M26 3l15 27H26z", _SKY, "M23 9v21H9z", _BLUE, "M3 33h42l-8 11H11z"),
    "bee": (N_("Bee"),
        _SKY, _pair(6, 13, 6, 9), _YELLOW, _dot(24, 30, 19, 12),
        _INK, "M19 18.5h5v23h-5zM29 18.5l5 1.5v20l-5 1.5z" + _dot(12, 28, 2)),
    "cherries": (N_("Cherries"),
        _DARK_GREEN, "M14 30Q18 12 30 5q-2 14 5 26", _RED, _dots(9, 13, 34, 34, 36)),
    "turtle": (N_("Turtle"),
        _GREEN, _dot(40, 25, 6) + "M8 30h7v9H8zM26 30h7v9h-7z",
        _DARK_GREEN, "M3 33a17 21 0 0 1 35 0z", _GREEN, _dots(3, 20, 19, 13, 27, 27, 27),
        _INK, _dot(42, 24, 1.3)),
    "balloon": (N_("Balloon"),
        _INK, "M24 34q-5 6 0 12", _PINK, _dot(24, 17, 13, 15) + "M24 30l-4 6h8z"),
    "owl": (N_("Owl"),
        _BROWN, "M8 5l9 5h14l9-5v24c0 21-32 21-32 0z", _WHITE, _pair(7.5, 21, 7),
        _INK, _pair(7, 21, 3), _ORANGE, "M20 28h8l-4 7z"),
    "carrot": (N_("Carrot"),
        _GREEN, "M31 17l-1-14l7 7l7-5l-4 8l6 6z", _ORANGE, "M4 44l19-29c7-6 17 4 10 11z"),
    "fish": (N_("Fish"),
        _BLUE, "M32 24l14-11v22z", _ORANGE, _dot(20, 24, 17, 12), _INK, _dot(11, 22, 2)),
    "crown": (N_("Crown"),
        _YELLOW, "M8 40L3 11l12 11l9-16l9 16l12-11l-5 29z",
        _RED, _dots(2.5, 15, 33, 24, 33, 33, 33)),
    "cactus": (N_("Cactus"),
        _DARK_GREEN,
        "M19 45V31q-13 0-13-15q3-4 7 0q0 8 6 8V8q5-9 10 0v20q6 0 6-8q4-4 7 0q0 15-13 15v10z"),
    "butterfly": (N_("Butterfly"),
        _PURPLE, _pair(11, 17, 10), _PINK, _pair(9, 33, 8) + _pair(12, 16, 3),
        _INK, _dot(24, 26, 2.5, 15)),
    "banana": (N_("Banana"),
        _YELLOW, "M35 8c0 20-14 26-32 24c12 21 53 7 38-24z", _BROWN, "M34 3h6l1 6h-6z"),
    "train": (N_("Train"),
        _DARK_GREEN, "M4 36V21h5V10h7v11h10V8h18v28z", _SKY, "M30 12h10v9H30z",
        _INK, _dots(5, 11, 38, 23, 38, 37, 38)),
    "snowman": (N_("Snowman"),
        _SKY, _dot(24, 34, 12) + _dot(24, 17, 8.5),
        _INK, "M15 11V9h4V2h10v7h4v2z" + _pair(3, 15, 1.2) + _dots(1.5, 24, 31, 24, 37),
        _ORANGE, "M23 17l12 3l-12 1z"),
    "ladybird": (N_("Ladybird"),
        _INK, _dot(24, 12, 9), _RED, _dot(24, 28, 17), _INK, _pair(8, 23, 3) + _pair(8, 34, 3),
        _INK, "M24 11v33"),
    "ice-cream": (N_("Ice cream"),
        _TAN, "M14 22h20L24 47z", _PINK, _dot(24, 13, 11) + _dots(5, 15, 21, 24, 22, 33, 21)),
    "rainbow": (N_("Rainbow"),
        _RED, "M2 36a22 24 0 0 1 44 0z", _YELLOW, "M7 36a17 19 0 0 1 34 0z",
        _BLUE, "M12 36a12 14 0 0 1 24 0z", _WHITE, "M17 37a7 10 0 0 1 14 0z"),
    "mouse": (N_("Mouse"),
        _GREY, _pair(13, 14, 10) + "M10 24c0 8 7 19 14 20c7-1 14-12 14-20c0-12-28-12-28 0z",
        _PINK, _pair(14, 13, 5) + _dot(24, 41, 3), _INK, _pair(5, 29, 1.8)),
    "flower": (N_("Flower"),
        _GREEN, "M24 28v18M24 42l9-6", _PINK, _dots(7, 24, 9, 33, 15, 30, 25, 18, 25, 15, 15),
        _YELLOW, _dot(24, 18, 5.5)),
    "drum": (N_("Drum"),
        _BLUE, "M6 20v17c0 10 36 10 36 0V20z", _TAN, _dot(24, 20, 18, 6),
        _WHITE, "M8 27l8 13l8-11l8 11l8-13", _BROWN, "M6 5l15 13M42 5L27 18"),
    "snail": (N_("Snail"),
        _GREEN, "M2 41l32-8V18c0-8 11-8 11 0q2 23-12 23z", _ORANGE, _dot(20, 24, 14),
        _BROWN, "M20 24q5 1 3 6c-12 6-17-12-4-14q8 0 10 7", _INK, _dot(40, 18, 1.5)),
    "watermelon": (N_("Watermelon"),
        _DARK_GREEN, "M2 15a22 24 0 0 0 44 0z", _RED, "M7 15a17 19 0 0 0 34 0z",
        _INK, _dots(1.5, 15, 21, 24, 21, 33, 21, 19, 27, 29, 27)),
    "key": (N_("Key"),
        _YELLOW, _dot(13, 24, 11) + "M20 21v6h12v8h5v-8h3v8h5V21z", _WHITE, _dot(11, 24, 4)),
    "mushroom": (N_("Mushroom"),
        _TAN, "M19 25h10l3 19H16z", _RED, "M3 27a21 22 0 0 1 42 0z",
        _WHITE, _dots(3.2, 14, 20, 24, 12, 33, 20)),
    "cake": (N_("Cake"),
        _BROWN, "M6 24h36v19H6z", _PINK, "M5 21h38v8q-5 7-9 0q-5 7-10 0q-5 7-10 0q-4 7-9 0z",
        _BLUE, "M22 11h4v10h-4z", _ORANGE, _dot(24, 6, 2.5, 4)),
}
# fmt: on
PUPILS = tuple(_PICTURES)


def picture_name(pupil: str) -> str:
    return _(_PICTURES[pupil][0])


@cache
def picture(pupil: str) -> Node:
    layers = _PICTURES[pupil][1:]
    paths = (
        el("path", d=outline, fill=colour)
        if outline.endswith("z")
        else el("path.line", d=outline, stroke=colour)
        for colour, outline in zip(layers[::2], layers[1::2], strict=True)
    )
    return el("svg.pupil", *paths, viewBox="0 0 48 48", aria_hidden=True)
