"""The builder's room: each choice changes the plan, which is kept for the next visit."""

from dataclasses import dataclass

from shape_arcade.classroom.addresses import address_of, read_plan
from shape_arcade.classroom.builder.handouts import embed_code
from shape_arcade.classroom.builder.ready import READY
from shape_arcade.classroom.builder.state import BuilderState
from shape_arcade.classroom.builder.view import view
from shape_arcade.classroom.storage import DRAFT, EMPTY_SHELF, IS_RECORDING
from shape_arcade.kit.cues import Copy, Print
from shape_arcade.kit.inputs import Command, Key
from shape_arcade.kit.language import _
from shape_arcade.kit.status import StatusMessage
from shape_arcade.rules.pairs.lessons.plan import (
    BOARDS,
    PIECES,
    SHAPES,
    TASKS,
    Plan,
    flaw_of,
    most_pieces,
)
from shape_arcade.shell.actions.navigation import navigate
from shape_arcade.shell.address import Query
from shape_arcade.shell.messages import Copied, Message, Navigate
from shape_arcade.shell.model import Change, Model, Outcome, RoomView, World
from shape_arcade.shell.storage.reader import Reader
from shape_arcade.shell.storage.requests import Task

_SILENCE = StatusMessage("")


@dataclass(frozen=True)
class BuilderRoom:
    state: BuilderState

    def view(self, model: Model) -> RoomView:
        return view(self.state, model)

    def wants(self, key: Key) -> bool:
        return key.name == "escape" and bool(self.state.panel)

    def update(self, model: Model, message: Message, world: World) -> Change:
        match message:
            case Key() if self.wants(message):
                return _obey(model, self.state, Command("close"), world)
            case Command():
                return _obey(model.saying(_SILENCE), self.state, message, world)
            case Copied(_text, has_worked=True):
                return Change(
                    model.saying(StatusMessage(_("It is copied, ready to paste."), "good"))
                )
            case Copied(text):
                sentence = _("The browser would not copy it. Select and copy this: {text}")
                return Change(model.alerting(sentence.format(text=text)))
        return Change(model)


def enter(query: Query, visit_id: str, world: World) -> Task[Outcome]:
    linked = read_plan(query) if any(name == "shapes" for name, _value in query) else None
    reader = Reader(world.listings)
    yield from reader.fetch(f"{DRAFT.name}@", f"{IS_RECORDING.name}@")
    draft, is_recording = reader.value(DRAFT), reader.value(IS_RECORDING)
    problems = yield from reader.finish()
    shelf = EMPTY_SHELF.having_read(reader)
    state = BuilderState(draft, shelf, is_recording, world.site, world.fresh_seed())
    return lambda model: _planning(
        model.saying(_SILENCE).alerting(problems), state, linked or draft, world
    )


def _obey(model: Model, state: BuilderState, command: Command, world: World) -> Change:
    match command.name:
        case "close":
            return _keeping(model.without_alert(), state._replace(panel=""))
        case "record":
            shelf = state.shelf.putting(IS_RECORDING, not state.is_recording, world)
            return _keeping(model, state._replace(shelf=shelf, is_recording=not state.is_recording))
        case _ if (plan := _changed(state.plan, command)) != state.plan:
            return _planning(model, state, plan, world)
    return Change(model) if flaw_of(state.plan) else _hand_round(model, state, command.name, world)


def _hand_round(model: Model, state: BuilderState, way: str, world: World) -> Change:
    match way:
        case "start":  # in place of this page, so that Back does not lead a child here
            return navigate(
                model, Navigate(address_of("lesson", state.plan, model.embedded)), world
            )
        case "qr" | "embed" | "worksheet":
            return _keeping(model, state._replace(panel=way))
        case "another":
            return _keeping(model, state._replace(seed=world.fresh_seed()))
        case "copy-link":
            return Change(model, (Copy(state.link()),))
        case "copy-embed":
            return Change(model, (Copy(embed_code(state.link(embedded=True))),))
    return Change(model, (Print(),) if way == "print" else ())


def _changed(plan: Plan, command: Command) -> Plan:
    value = command.value
    match command.name:
        case "ready":
            return READY[int(value)].plan
        case "shape":
            return _fitted(
                plan,
                plan._replace(
                    shapes=tuple(s for s in SHAPES if (s in plan.shapes) != (s == value))
                ),
            )
        case "task":
            return _fitted(plan, plan._replace(task=next(each for each in TASKS if each == value)))
        case "boards" if int(value) in BOARDS:
            return plan._replace(boards=int(value))
        case "pieces" if PIECES[0] <= int(value) <= most_pieces(plan.shapes, plan.task):
            return plan._replace(pieces=int(value))
        case "turned":
            return plan._replace(is_turned=not plan.is_turned)
        case "varied":
            return plan._replace(is_varied=not plan.is_varied)
    return plan


def _fitted(before: Plan, plan: Plan) -> Plan:
    """The pieces shrink to what the shapes allow, and grow back to the usual number with them."""
    was_held_down = before.pieces == most_pieces(before.shapes, before.task)
    wanted = max(plan.pieces, Plan(()).pieces) if was_held_down else plan.pieces
    return plan._replace(pieces=min(wanted, most_pieces(plan.shapes, plan.task)))


def _planning(model: Model, state: BuilderState, plan: Plan, world: World) -> Change:
    shelf = state.shelf if plan == state.plan else state.shelf.putting(DRAFT, plan, world)
    return _keeping(model, state._replace(plan=plan, shelf=shelf))


def _keeping(model: Model, state: BuilderState) -> Change:
    room = BuilderRoom(state._replace(shelf=state.shelf.saved))
    return Change(model._replace(room=room), work=state.shelf.saving)
