"""The builder's page: the choices, the preview, and the ways to hand the lesson round."""

from shape_arcade.classroom import pictures, words
from shape_arcade.classroom.addresses import address_of
from shape_arcade.classroom.builder import handouts, worksheet
from shape_arcade.classroom.builder.ready import READY, Ready
from shape_arcade.classroom.builder.state import BuilderState
from shape_arcade.classroom.widgets import (
    PRINTER,
    desk,
    recording_switch,
    section,
    segments,
    switch,
)
from shape_arcade.kit import icons
from shape_arcade.kit.language import _, listed, number
from shape_arcade.kit.screen import Button
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.puzzles.pairs import art
from shape_arcade.rules.pairs.lessons.game import new, planned_boards
from shape_arcade.rules.pairs.lessons.plan import (
    BOARDS,
    PIECES,
    SHAPES,
    SIDES,
    Plan,
    flaw_of,
    most_pieces,
)
from shape_arcade.shell.model import Model, RoomView
from shape_arcade.shell.views.panels import dialog

_QR = icons.icon("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM19 14h1M17 20h3v-3")
_CODE = icons.icon("M8 7l-5 5l5 5M16 7l5 5l-5 5M13.5 5l-3 14")
_MINUS = icons.icon("M5 12h14")


def view(state: BuilderState, model: Model) -> RoomView:
    plan = state.plan
    problem = words.problem_with(plan, flaw_of(plan))
    page = desk(
        model,
        "builder",
        section(
            _("Ready lessons"),
            el("div.ready", *(_ready(n, each, plan) for n, each in enumerate(READY))),
        ),
        el(
            "div.building",
            el("div", section(_("Shapes"), _shapes(plan)), _options(plan)),
            el("div.outcome", _preview(state, problem), _handing_round(state, not problem)),
        ),
        has_panel=bool(state.panel),
    )
    return RoomView(_("Make a lesson"), address_of("builder", plan), page, _panel(state, model))


def _ready(index: int, ready: Ready, plan: Plan) -> Node:
    ages = _("Ages {younger} to {older}").format(younger=ready.age, older=ready.age + 1)
    return el(
        "button",
        el("span.tokens", *map(pictures.token, ready.plan.shapes[-4:])),
        el("b", _(ready.title)),
        el("small", f" {ages}"),
        type="button",
        value=index,
        data_action="ready",
        aria_pressed=plan == ready.plan,
    )


def _shapes(plan: Plan) -> Node:
    def tile(shape: str) -> Node:
        is_chosen = shape in plan.shapes
        return el(
            "button",
            pictures.token(shape),
            el("span", words.shape_name(shape)),
            icons.CHECK if is_chosen else None,
            type="button",
            value=shape,
            data_action="shape",
            aria_pressed=is_chosen,
            disabled=plan.task == "sides" and shape not in SIDES and not is_chosen,
        )

    return el("div.shape-choices", *map(tile, SHAPES))


def _options(plan: Plan) -> Node:
    tasks = {str(task): _(name) for task, name in words.TASK_NAMES.items()}
    most = most_pieces(plan.shapes, plan.task)
    return section(
        _("What to match each shape to"),
        segments("task", _("Task"), tasks, plan.task),
        _stepper("boards", _("Boards"), plan.boards, BOARDS),
        _stepper("pieces", _("Pieces on a board"), plan.pieces, range(PIECES[0], most + 1)),
        switch("turned", _("Turn the shapes"), plan.is_turned),
        switch("varied", _("Vary size and proportion"), plan.is_varied),
    )


def _stepper(action: str, label: str, value: int, allowed: range) -> Node:
    """Neither button is disabled at its end, so that the focus stays where it is."""

    def step(to: int, name: str, icon: Node) -> Node:
        return el(
            "button.button",
            icon,
            type="button",
            value=to,
            data_action=action,
            aria_label=name,
            aria_disabled=to not in allowed,
        )

    return el(
        "div.stepper",
        el("span", label, aria_hidden=True),
        step(value - 1, _("Fewer"), _MINUS),
        el("b", number(value), aria_live="polite"),
        step(value + 1, _("More"), icons.NEW),
        key=action,
        role="group",
        aria_label=label,
    )


def _preview(state: BuilderState, problem: str) -> Node:
    if problem:
        return section(_("Preview"), el("p.problem", problem, role="alert"))
    plan, lesson = state.plan, new(state.plan, state.seed)
    board = lesson.board
    cells = (
        el(f"span.{side}", picture)
        for source, target in zip(board.sources, board.targets, strict=True)
        for side, picture in (
            ("from", art.piece(pictures.piece_of(lesson, source))),
            ("to", pictures.answer_for(lesson, target)),
        )
    )
    names = listed(map(words.shape_name, board.sources))
    is_short = plan.boards * plan.pieces < len(plan.shapes)
    return section(
        _("Preview"),
        el(
            "div.preview",
            art.DEFINITIONS,
            *cells,
            role="img",
            aria_label=names,
            style=f"--rows:{len(board.sources)}",
        ),
        el("p.note", _("There are more shapes than pieces, so each child meets only some."))
        if is_short
        else None,
    )


def _handing_round(state: BuilderState, is_sound: bool) -> Node:
    can_link = is_sound and bool(state.site)
    ways = (
        Button("copy-link", _("Copy the link"), icons.SHARE, can_link),
        Button("qr", _("QR code"), _QR, can_link),
        Button("embed", _("Embed code"), _CODE, can_link),
        Button("worksheet", _("Worksheet"), PRINTER, is_sound),
    )
    return section(
        _("Hand it round"),
        button(Button("start", _("Start on this device"), icons.PLAY, is_sound), "primary"),
        el("div.menu-choices", *map(button, ways)),
        None
        if state.site
        else el("p.note", _("This page is a file on this device, so it has no link.")),
        recording_switch(state.is_recording),
    )


def _panel(state: BuilderState, model: Model) -> Node | None:
    said = el("p.report", model.status.text, aria_live="polite")
    match state.panel:
        case "qr":
            ways = (
                Button("copy-link", _("Copy the link"), icons.SHARE),
                Button("print", _("Print"), PRINTER),
            )
            copy = el("div.choices", *map(button, ways))
            return dialog(
                "qr",
                _("QR code"),
                handouts.qr_code(state.link()),
                _text(state.link(), _("Link")),
                copy,
                said,
            )
        case "embed":
            code = _text(handouts.embed_code(state.link(embedded=True)), _("Embed code"))
            copy = button(Button("copy-embed", _("Copy the code"), icons.SHARE), "primary")
            about = el("p.note", _("Paste this into your class’s web page, as HTML."))
            return dialog("embed", _("Embed code"), about, code, copy, said)
        case "worksheet":
            tools = (
                button(Button("print", _("Print"), PRINTER), "primary"),
                button(Button("another", _("Shuffle"), icons.SHUFFLE)),
            )
            about = el("p.note", _("It fits A4 and Letter. The answers are on pages of their own."))
            paper = el("div.paper", *worksheet.sheets(planned_boards(state.plan, state.seed)))
            return dialog("worksheet", _("Worksheet"), el("div.choices", *tools), about, paper)
    return None


def _text(text: str, label: str) -> Node:
    return el("textarea.code", text, key=text, readonly=True, rows=4, dir="ltr", aria_label=label)
