"""The board, the spare mistake and the summary."""

from game.core import icons
from game.core.puzzle import Button, Result, Screen
from game.core.tree import Node, el
from game.core.widgets import gauge
from game.puzzles.pairs import art, words
from game.puzzles.pairs.controls import SOURCE_KEYS, TARGET_KEYS, Gesture, source_zone, target_zone
from game.puzzles.pairs.layouts import FORMS, Form
from game.puzzles.pairs.rules import Attempt, State

_RESTART = Button("restart", words.RESTART, icons.RESTART)
_NEW_LAYOUT = Button("new", words.NEW_LAYOUT, icons.ONWARD)


def screen(state: State, gesture: Gesture | None) -> Screen:
    shuffle = Button("shuffle", words.SHUFFLE, icons.SHUFFLE, enabled=not state.is_over)
    return Screen(
        board=_board(state, gesture),
        # Restart moves into the summary when there is one.
        buttons=(shuffle,) if state.is_over else (_RESTART, shuffle),
        gauges=(_spare_mistake(state),),
        result=_result(state) if state.is_over else None,
        held=_in_hand(gesture.held, gesture.size) if gesture and gesture.held else None,
    )


def _in_hand(form: Form, size: float) -> Node:
    return el("div.in-hand", art.piece(form), style=f"--size:{size:.0f}px")


def _board(state: State, gesture: Gesture | None) -> Node:
    held, over = (gesture.held, gesture.over) if gesture else (None, None)
    sources = (_source(state, form, is_held=form == held) for form in state.sources)
    targets = (_target(state, form, is_hovered=form == over) for form in state.targets)
    return el(
        "div.pairs",
        art.DEFINITIONS,
        el("div.column.sources", *sources, role="group", aria_label=words.PIECES),
        el("div.column.targets", *targets, role="group", aria_label=words.SILHOUETTES),
        data_surface=not state.is_over,
        data_underway=bool(state.matched),
        data_choosing=state.selected is not None,
        data_dragging=held is not None,
    )


def _source(state: State, form: Form, is_held: bool) -> Node:
    index = state.sources.index(form)
    return _row(
        state,
        form,
        index,
        SOURCE_KEYS[index],
        art.piece(form),
        data_source=form,
        data_zone=source_zone(form),
        data_held=is_held,
        data_home=index == 0,
        aria_label=words.PIECE.format(name=words.NAMES[form]),
        aria_pressed=form == state.selected,
    )


def _target(state: State, form: Form, is_hovered: bool) -> Node:
    index = state.targets.index(form)
    was_tried = (state.selected, form) in state.mistakes
    label = words.TRIED_SILHOUETTE if was_tried else words.SILHOUETTE
    return _row(
        state,
        form,
        index,
        TARGET_KEYS[index],
        art.silhouette(form),
        el("span.tried", icons.CLOSE) if was_tried else None,
        data_target=form,
        data_zone=target_zone(form),
        data_hovered=is_hovered,
        aria_label=label.format(name=words.NAMES[form]),
    )


def _row(
    state: State,
    form: Form,
    index: int,
    shortcut: str,
    picture: Node,
    badge: Node | None = None,
    **attributes: str | bool,
) -> Node:
    # The rows that are left stay centred; a CSS transition glides them to each new place.
    place = index + len(state.matched) / 2
    return el(
        f"button.row.tint-{form}",
        el(
            "span.tile",
            el("span.socket", picture),
            el("span.name", words.NAMES[form]),
            el("kbd", shortcut),
            badge,
        ),
        key=state.layout.seed,
        type="button",
        style=f"--place:{place:g}",
        disabled=state.is_over,
        aria_keyshortcuts=shortcut,
        **attributes,
    )


def _spare_mistake(state: State) -> Node:
    made = len(state.mistakes)
    reading = el("span", words.SPARE_BY_MISTAKES[made])
    return gauge("spare", words.SPARE, el("dd", art.heart(made == 0), reading, data_mistakes=made))


def _result(state: State) -> Result:
    if state.is_lost:
        misfits = el("div.misfits", *map(_misfit, state.mistakes))
        return Result(words.LOST_TITLE, misfits, (_RESTART, _NEW_LAYOUT))
    title = words.WON_TITLE if state.mistakes else words.PERFECT_TITLE
    parade = (el("span", art.piece(form), style=f"--order:{n}") for n, form in enumerate(FORMS))
    return Result(title, el("div.parade", *parade), (_NEW_LAYOUT, _RESTART))


def _misfit(attempt: Attempt) -> Node:
    source, target = attempt
    caption = words.MISFIT.format(source=words.NAMES[source], target=words.NAMES[target])
    return el(
        "figure.misfit",
        art.piece(source),
        icons.CLOSE,
        art.silhouette(target),
        el("figcaption", caption),
    )
