"""A lesson's page: the picker, the board, the celebration, and the teacher's corner."""

from functools import partial

from shape_arcade.classroom import pupils
from shape_arcade.classroom.addresses import address_of
from shape_arcade.classroom.geometry import figure_of
from shape_arcade.classroom.lesson.board import board, in_hand
from shape_arcade.classroom.lesson.state import LessonState
from shape_arcade.classroom.widgets import link, recording_switch, switch
from shape_arcade.kit import icons
from shape_arcade.kit.language import _, number
from shape_arcade.kit.screen import Button
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.puzzles.pairs import art
from shape_arcade.puzzles.pairs.figures import TINTS
from shape_arcade.puzzles.pairs.view import held_of
from shape_arcade.rules.pairs.lessons.game import Lesson
from shape_arcade.shell.model import Model, RoomView
from shape_arcade.shell.views.page import status_line
from shape_arcade.shell.views.panels import dialog


def view(state: LessonState, model: Model) -> RoomView:
    lesson = state.lesson
    held = held_of(state.scene, partial(in_hand, lesson))
    if state.is_picking:
        content = _picker(state)
    else:
        content = el(
            "div.stage", _celebration(state) if lesson.is_over else board(lesson, state.scene)
        )
    gate = button(Button("gate", _("Teacher’s corner"), icons.LOCK), "tool")
    page = el(
        "div.lesson",
        el("header", _who(state), None if state.is_picking else _progress(lesson), gate),
        el(
            "main",
            el("h1.unseen", _("Lesson")),
            status_line(model),
            content,
            data_status="won" if lesson.is_over else "playing",
            data_task=lesson.plan.task,
        ),
        held and el("div.held", held, aria_hidden=True),
        data_game="pairs",
        data_layer=None if state.panel else "lesson",
        inert=bool(state.panel),
    )
    address = address_of("lesson", lesson.plan, seed=state.fixed_seed)
    return RoomView(
        _("Lesson"), address, page, _panel(state, model), state.turn.id, state.register.is_recording
    )


def _called(state: LessonState, pupil: str) -> str:
    return state.register.names.get(pupil) or pupils.picture_name(pupil)


def _picker(state: LessonState) -> Node:
    names = state.register.names
    choices = (
        el(
            "button",
            pupils.picture(pupil),
            el("span.unseen", pupils.picture_name(pupil)),
            el("bdi", f" {names[pupil]}") if pupil in names else None,
            type="button",
            value=pupil,
            data_action="pick",
            data_home=pupil == pupils.PUPILS[0],
        )
        for pupil in pupils.PUPILS
    )
    return el("div.roll", *choices, role="group", aria_label=_("Find your picture."))


def _who(state: LessonState) -> Node:
    """Until the first move, a child who picked wrongly can pick again."""
    pupil = state.turn.pupil
    if not pupil:
        return el("span.who")
    label = _("{name}. Pick another picture").format(name=_called(state, pupil))
    if state.turn.moves:
        return el("span.who", pupils.picture(pupil), role="img", aria_label=_called(state, pupil))
    return el(
        "button.who",
        pupils.picture(pupil),
        type="button",
        data_action="next-child",
        aria_label=label,
    )


def _progress(lesson: Lesson) -> Node:
    now = lesson.board.number
    last = max(lesson.plan.boards, now)
    beads = (
        el("i", data_done=each < now + lesson.is_over, data_now=each == now)
        for each in range(1, last + 1)
    )
    label = _("Board {number} of {last}").format(number=number(now), last=number(last))
    return el("span.beads", *beads, role="img", aria_label=label)


def _celebration(state: LessonState) -> Node:
    shapes = list(dict.fromkeys(state.lesson.dealt))[: len(TINTS)]
    parade = (
        el("span", art.piece(figure_of(shape, tint=TINTS[order])), style=f"--order:{order}")
        for order, shape in enumerate(shapes)
    )
    pupil = state.turn.pupil
    return el(
        "div.well-done",
        art.DEFINITIONS,
        el("div.rosette", pupils.picture(pupil) if pupil else icons.STAR),
        el("div.parade", *parade),
        button(_next_child(), "primary"),
    )


def _next_child() -> Button:
    return Button("next-child", _("Next child"), icons.ONWARD)


def _panel(state: LessonState, model: Model) -> Node | None:
    if not state.panel:
        return None
    content = _gate(*state.sum) if state.panel == "gate" else _corner(state, model)
    return dialog(state.panel, _("Teacher’s corner"), *content)


def _gate(first: int, second: int) -> tuple[Node, ...]:
    question = _("For grown-ups: what is {first} times {second}?").format(
        first=first, second=second
    )
    field = el(
        "input",
        key=f"{first}x{second}",
        id="sum",
        inputmode="numeric",
        autocomplete="off",
        required=True,
    )
    form = el(
        "form.entry",
        field,
        el("button.button.primary", _("Open"), type="submit"),
        data_submits="answer",
    )
    return el("label", question, **{"for": "sum"}), form


def _corner(state: LessonState, model: Model) -> tuple[Node, ...]:
    embedded = model.embedded
    ways = (
        button(_next_child()),
        link(
            _("Change this lesson"),
            icons.SETTINGS,
            address_of("builder", state.lesson.plan, embedded),
        ),
        link(_("Who needs help"), icons.CHART, address_of("class", embedded=embedded)),
        None if embedded else link(_("Back to the games"), icons.GAMES, "#/"),
    )
    return (
        el("div.menu-choices", *ways),
        recording_switch(state.register.is_recording),
        switch("mute", _("Sound and spoken names"), model.player.settings.sound == "on"),
        el(
            "p.note.voiceless",
            _("This device has no voice of its own for this language, so names are not spoken."),
        ),
    )
