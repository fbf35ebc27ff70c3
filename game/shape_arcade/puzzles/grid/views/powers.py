"""The rack of power-ups, and their previews."""

from functools import lru_cache

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, cached_words
from shape_arcade.kit.screen import Button
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.puzzles.grid.scene import Hand
from shape_arcade.puzzles.grid.views import art
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.puzzles.grid.words.descriptions import COLOR_NAMES
from shape_arcade.rules.grid.blocks import COLORS, Blocks
from shape_arcade.rules.grid.clearing import find_clears
from shape_arcade.rules.grid.masks import cells_in
from shape_arcade.rules.grid.moves import Recolor, Rotate
from shape_arcade.rules.grid.powers import board_after
from shape_arcade.rules.grid.state import POWERS, Power, State


def rack(state: State, hand: Hand) -> Node:
    powers = (
        _power(
            power,
            "unlimited" if state.is_unlimited(power) else state.rack.count(power),
            is_armed=power == hand.power,
            is_usable=state.holds(power) and not state.is_over,
        )
        for power in POWERS
    )
    return el(
        "div.rack", *powers, role="group", aria_label=_(words.RACK), inert=hand.power == "wave"
    )


@cached_words(16)
def _power(power: Power, count: int | str, is_armed: bool, is_usable: bool) -> Node:
    name, full_name = map(_, words.POWERS[power])
    endless = el("b", "∞", role="img", aria_label=_(words.UNLIMITED))
    return el(
        "button.button.power",
        icons.CLOSE if is_armed else art.POWER_ICONS[power],
        el("span.label", _(words.CANCEL) if is_armed else name),
        endless if count == "unlimited" else el("b", str(count)) if count else None,
        type="button",
        value=power,
        title=full_name,
        disabled=not is_usable,
        aria_pressed=is_armed,
        data_action="power",
        data_power=power,
        data_count=count,
    )


@lru_cache(maxsize=1)
def turned_preview(board: Blocks, size: int) -> Node:
    """Shown by CSS while Rotate is armed, or under the mouse."""
    cells = cells_in(board_after(Rotate(), board, size).filled)
    outline = "".join(f"M{column}.12 {row}.12h.76v.76h-.76z" for row, column in cells)
    return el("svg.turned", el("path", d=outline), viewBox=f"0 0 {size} {size}", aria_hidden=True)


def color_picker(state: State, old: int | None) -> Node:
    """It lies over the rack, so that the board and the dock both stay in view."""
    swatches = (_swatch(state, old, color) for color in range(len(COLORS)))
    cancel = button(Button("cancel", _(words.CANCEL), icons.CLOSE), "tool")
    return el("div.picker", *swatches, cancel, role="group", aria_label=_(words.COLORS_TITLE))


def _swatch(state: State, old: int | None, color: int) -> Node:
    clears = 0
    if old is not None:
        board = board_after(Recolor(old, color), state.board, state.setup.size)
        clears = find_clears(board, state.setup).cells.bit_count()
    name = _(COLOR_NAMES[color])
    label = _(words.WOULD_CLEAR).format(color=name, count=clears) if clears else name
    return el(
        "button.swatch",
        art.swatch(color),
        el("b", str(clears)) if clears else None,
        title=label,
        aria_label=label,
        type="button",
        value=COLORS[color],
        disabled=old is None and not state.board.colors[color],
        aria_pressed=color == old,
        data_action="color",
    )
