"""The game's picture on its card. It stands alone, so that showing it does not load the game."""

from shape_arcade.kit.tree import el

_GEMS = {
    "red": "m0-12l10 12l-10 12l-10-12z",
    "blue": "m-9-9h18v18h-18z",
    "green": "m0-11l11 8l-4 13h-14l-4-13z",
    "pink": "m0-10l11 19h-22z",
}
_BOARD = (("blue", "pink", "green"), ("red", "red", "red"), ("pink", "green", "blue"))

PICTURE = el(
    "svg",
    el("rect", width=100, height=100, fill="#2b2557"),
    el("rect", x=5, y=34, width=90, height=32, rx=12, fill="#ffffff38"),
    *(
        el(
            "path",
            d=f"M{21 + 29 * column} {19 + 31 * row}{_GEMS[colour]}",
            style=f"fill:var(--gem-{colour});stroke:var(--gem-{colour})",
        )
        for row, colours in enumerate(_BOARD)
        for column, colour in enumerate(colours)
    ),
    viewBox="0 0 100 100",
    stroke_width=2,
    stroke_linejoin="round",
    aria_hidden=True,
)
