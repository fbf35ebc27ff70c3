"""A lesson's room: one child after another, and the way to the teacher's corner."""

from dataclasses import dataclass

from shape_arcade.classroom import pupils, storage
from shape_arcade.classroom.addresses import read_sound_plan
from shape_arcade.classroom.lesson import playing
from shape_arcade.classroom.lesson.state import LessonState, Register
from shape_arcade.classroom.lesson.view import view
from shape_arcade.classroom.records import Sitting
from shape_arcade.classroom.storage import EMPTY_SHELF, IS_RECORDING, TURN, Turn
from shape_arcade.kit.cells import ARROWS
from shape_arcade.kit.cues import Cue, Focus, Speak, Still
from shape_arcade.kit.inputs import Command, Input, Key
from shape_arcade.kit.language import _
from shape_arcade.kit.status import StatusMessage
from shape_arcade.rules.interface import IllegalMove
from shape_arcade.rules.pairs.lessons.game import Lesson, apply, new
from shape_arcade.rules.pairs.lessons.plan import Plan
from shape_arcade.rules.pairs.moves import parse_move
from shape_arcade.shell.actions import panels
from shape_arcade.shell.address import Query, read_seed, seed_in
from shape_arcade.shell.messages import Message, Refresh
from shape_arcade.shell.model import Change, Model, Outcome, RoomView, World, loading
from shape_arcade.shell.storage.reader import Reader
from shape_arcade.shell.storage.requests import Task

_FACTORS = range(6, 10)


@dataclass(frozen=True)
class LessonRoom:
    state: LessonState

    def view(self, model: Model) -> RoomView:
        return view(self.state, model)

    def wants(self, key: Key) -> bool:
        if self.state.panel:
            return key.name == "escape"
        return not self.state.is_picking and (key.name.isdigit() or key.name in ARROWS)

    def update(self, model: Model, message: Message, world: World) -> Change:
        state = self.state
        match message:
            case Refresh():
                return loading(model, _catching_up(state, world))
            case Command():
                return _obey(model, state, message, world)
            case Key() if not self.wants(message):
                return Change(model)
            case Key("escape"):
                return _obey(model, state, Command("close"), world)
        if state.panel or state.is_picking or not isinstance(message, Input):
            return Change(model)
        return _answered(model, state, playing.respond(state.lesson, state.scene, message), world)


def enter(query: Query, visit_id: str, world: World) -> Task[Outcome]:
    """A reload goes on with the lesson. Any other visit is a new child's."""
    plan, typed_seed = read_sound_plan(query), seed_in(query)
    seed, reader = None if typed_seed is None else int(typed_seed), Reader(world.listings)
    yield from reader.fetch(f"{TURN.name}@")
    turn = reader.value(TURN)
    lesson = _resumed(plan, turn) if visit_id and turn.id == visit_id else None
    if lesson is None:
        turn = _new_turn(seed, world)
    register, problems = yield from _read_register(reader, turn.pupil)
    state = LessonState(lesson or new(plan, turn.seed), seed, turn, register)
    return lambda model: _opened(model.alerting(problems), state)


def _new_turn(seed: int | None, world: World) -> Turn:
    return Turn(world.fresh_id(), world.fresh_seed() if seed is None else seed)


def _resumed(plan: Plan, turn: Turn) -> Lesson | None:
    lesson = new(plan, turn.seed)
    try:
        for text in turn.moves.split():
            lesson = apply(lesson, parse_move(text)).state
    except IllegalMove:
        return None
    return lesson


def _read_register(reader: Reader, pupil: str) -> Task[tuple[Register, str]]:
    log, tallies = storage.log_of(pupil), storage.tallies_of(pupil)
    names = IS_RECORDING.name, TURN.name, log.name, tallies.name
    yield from reader.fetch(storage.NAMES, *(f"{name}@" for name in names))
    # These two are read only for their versions, which the next save replaces.
    reader.value(TURN), reader.value(tallies)
    known = reader.value(IS_RECORDING), storage.names_in(reader), reader.value(log)
    return Register(EMPTY_SHELF.having_read(reader), *known), (yield from reader.finish())


def _catching_up(state: LessonState, world: World) -> Task[Outcome]:
    register, problems = yield from _read_register(Reader(world.listings), state.turn.pupil)
    return lambda model: _keeping(model.alerting(problems), state._replace(register=register))


def _obey(model: Model, state: LessonState, command: Command, world: World) -> Change:
    match command.name, state.panel:
        case "close", _:
            return _keeping(model.without_alert(), state._replace(panel=""))
        case "gate", "":
            return _asking(model, state, world)
        case "answer", "gate" if read_seed(command.value) == state.sum[0] * state.sum[1]:
            return _keeping(model.without_alert(), state._replace(panel="corner"), Speak(""))
        case "answer", "gate":
            return _asking(
                model.alerting(_("That is not the answer. Here is another.")), state, world
            )
        case "next-child", _:
            return _next_child(model, state, world)
        case "pick", "" if state.is_picking and command.value in pupils.PUPILS:
            return _picked(model, state, command.value, world)
        case "record", "corner":
            register = state.register
            shelf = register.shelf.putting(IS_RECORDING, not register.is_recording, world)
            register = register._replace(shelf=shelf, is_recording=not register.is_recording)
            return _next_child(model, state._replace(register=register), world, keeps_panel=True)
        case "mute", "corner":
            return panels.choose_setting(
                model, "sound", "off" if model.player.settings.sound == "on" else "on", world
            )
    return Change(model)


def _asking(model: Model, state: LessonState, world: World) -> Change:
    sums = [(a, b) for a in _FACTORS for b in _FACTORS if a * b != state.sum[0] * state.sum[1]]
    asked = state._replace(panel="gate", sum=sums[world.fresh_seed() % len(sums)])
    return _keeping(model, asked, Focus("#sum"))


def _next_child(
    model: Model, state: LessonState, world: World, keeps_panel: bool = False
) -> Change:
    turn = _new_turn(state.fixed_seed, world)
    register = state.register._replace(
        shelf=state.register.shelf.putting(TURN, turn, world), log={}
    )
    lesson, panel = new(state.lesson.plan, turn.seed), state.panel if keeps_panel else ""
    return _opened(
        model, LessonState(lesson, state.fixed_seed, turn, register, panel=panel), Still()
    )


def _picked(model: Model, state: LessonState, pupil: str, world: World) -> Change:
    def task() -> Task[Outcome]:
        register, problems = yield from _read_register(Reader(world.listings), pupil)
        turn = state.turn._replace(pupil=pupil)
        register = register._replace(shelf=register.shelf.putting(TURN, turn, world))
        picked = state._replace(turn=turn, register=register)
        return lambda model: _opened(model.alerting(problems), picked)

    return loading(model, task())


def _opened(model: Model, state: LessonState, *first: Cue) -> Change:
    _lesson, _scene, message, cues, _move = playing.opening(state.lesson)
    if state.is_picking:
        message = StatusMessage(_("Find your picture."))
        cues = (Speak(message.text),)
    return _keeping(model.saying(message), state, *first, *(() if state.panel else cues))


def _answered(model: Model, state: LessonState, answer: playing.Answer, world: World) -> Change:
    if answer.scene is state.scene and not (answer.message or answer.move):
        return Change(model, answer.cues)
    state = state._replace(lesson=answer.lesson, scene=answer.scene)
    if answer.move:
        turn = state.turn._replace(moves=f"{state.turn.moves} {answer.move}".strip())
        state = _recorded(state._replace(turn=turn), world)
    return _keeping(model.saying(answer.message), state, *answer.cues)


def _recorded(state: LessonState, world: World) -> LessonState:
    """After each move, so that a lesson that is left half way still counts."""
    turn, lesson, register = state.turn, state.lesson, state.register
    shelf, log = register.shelf.putting(TURN, turn, world), register.log
    if turn.pupil and register.is_recording:
        sitting = log.get(turn.id) or Sitting(world.now(), world.today(), lesson.plan.task, "")
        log = {**log, turn.id: sitting._replace(tries=" ".join(map(str, lesson.first_tries)))}
        shelf = shelf.putting_log(turn.pupil, log, world)
    return state._replace(register=register._replace(shelf=shelf, log=log))


def _keeping(model: Model, state: LessonState, *cues: Cue) -> Change:
    shelf = state.register.shelf
    room = LessonRoom(state._replace(register=state.register._replace(shelf=shelf.saved)))
    return Change(model._replace(room=room), cues, work=shelf.saving)
