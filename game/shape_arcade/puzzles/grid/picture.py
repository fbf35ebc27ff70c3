"""The game's picture on its card. It stands alone, so that showing it does not load the game."""

from shape_arcade.kit.tree import el

_COLOURS = {"b": "blue", "y": "yellow", "g": "green", "p": "purple"}
_BOARD = (".yy.", "..y.", "b..p", "bg.p")

PICTURE = el(
    "svg",
    el("rect", width=100, height=100, fill="#14306b"),
    *(
        el(
            "rect",
            x=7 + 22 * column,
            y=7 + 22 * row,
            width=20,
            height=20,
            rx=4,
            style=f"fill:var(--block-{_COLOURS[letter]})" if letter in _COLOURS else None,
        )
        for row, letters in enumerate(_BOARD)
        for column, letter in enumerate(letters)
    ),
    viewBox="0 0 100 100",
    fill="#ffffff17",
    aria_hidden=True,
)
