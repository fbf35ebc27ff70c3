"""The game's picture on its card. It stands alone, so that showing it does not load the game."""

from shape_arcade.kit.tree import el

_ARCH = "M{x} {y}v-15a15 15 0 0 1 30 0v15h-9v-14a6 6 0 0 0-12 0v14z"
_DIAMOND = "M{x} {y}l14 17l-14 17l-14-17z"
_FORMS = (
    (_ARCH.format(x=11, y=43), "var(--red)"),
    (_DIAMOND.format(x=74, y=11), "#4a4272"),
    (_DIAMOND.format(x=26, y=55), "var(--yellow)"),
    (_ARCH.format(x=59, y=87), "#4a4272"),
)

PICTURE = el(
    "svg",
    el("rect", width=100, height=100, fill="#ece8fb"),
    *(el("path", d=outline, style=f"fill:{tint};stroke:{tint}") for outline, tint in _FORMS),
    viewBox="0 0 100 100",
    stroke_width=4,
    stroke_linejoin="round",
    aria_hidden=True,
)
