"""The whole screen: the field, its gauges and its buttons."""

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, cached_words
from shape_arcade.kit.profile import Context
from shape_arcade.kit.screen import Button, Screen
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import gauge, new_button, restart_button
from shape_arcade.puzzles.grid.scene import Hand, Scene, chosen_piece
from shape_arcade.puzzles.grid.views import art, summary
from shape_arcade.puzzles.grid.views import board as board_view
from shape_arcade.puzzles.grid.views import powers as power_view
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.rules.grid.setups import Goal
from shape_arcade.rules.grid.state import State

_CROWDED_PERCENT = 65


def screen(run: State, scene: Scene, context: Context) -> Screen:
    state, hand = scene.on_show(run)
    piece = chosen_piece(state, hand)
    return Screen(
        board=_field(state, hand),
        buttons=_buttons(state),
        gauges=(
            *_gauges(state.combo, state.level, state.capacity),
            *(_goal(goal, state.progress(goal)) for goal in state.setup.quota),
        ),
        result=summary.result(run, scene, context) if state.is_over else None,
        held=board_view.in_hand(piece, hand.grip) if piece and hand.grip else None,
        wants_hover=hand.follows_mouse,
    )


def _buttons(state: State) -> tuple[Button, ...]:
    """The offer at a lockout is here, not over the board: that is what the player has to judge."""
    if state.outcome == "stuck":
        return Button("rescue", _(words.USE_POWER), icons.STAR), Button(
            "end", _(words.END_GAME), icons.CLOSE
        )
    hint = Button("hint", _(words.HINT), icons.HINT)
    return () if state.is_over else (hint, restart_button(), new_button())


def _field(state: State, hand: Hand) -> Node:
    size = state.setup.size
    return el(
        "div.field",
        art.DEFINITIONS,
        el(
            "div.workbench",
            el("div.blueprint", board_view.board(state, hand)),
            board_view.dock(state, hand),
            power_view.color_picker(state, hand.color) if hand.power == "wave" else None,
            power_view.rack(state, hand),
            power_view.turned_preview(state.board, size) if state.holds("rotate") else None,
            style=f"--size:{size}",
            data_armed=hand.power,
            data_aiming=hand.position is not None and hand.aim is not None,
        ),
    )


@cached_words(1)
def _gauges(combo: int, level: int, capacity: int) -> tuple[Node, ...]:
    fullness = el(
        "dd",
        _bar(capacity),
        el("span", _("{percent}%").format(percent=capacity)),
        data_capacity=capacity,
        data_crowded=capacity >= _CROWDED_PERCENT,
    )
    return (
        gauge("combo", _(words.COMBO), el("dd", str(combo), data_combo=combo), _(words.COMBO_UNIT)),
        gauge("level.roomy", _(words.LEVEL), el("dd", str(level), data_level=level)),
        gauge("capacity", _(words.CAPACITY), fullness, _(words.CAPACITY_UNIT)),
    )


def _goal(goal: Goal, done: int) -> Node:
    reading = el("dd", _bar(100 * done // goal.target), el("span", f"{done}/{goal.target}"))
    return gauge("goal", words.goal_name(goal), reading)


def _bar(percent: int) -> Node:
    return el("span.meter", el("i", style=f"scale:{percent / 100:g} 1"))
