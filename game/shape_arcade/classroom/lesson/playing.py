"""What a child's input does, and what is said, spoken and shown in answer."""

from typing import NamedTuple

from shape_arcade.classroom import pictures, words
from shape_arcade.classroom.lesson.board import in_hand
from shape_arcade.kit import sounds
from shape_arcade.kit.cues import Carry, Cue, Focus, Speak
from shape_arcade.kit.inputs import Activate, Drag, Input, Key, Tap
from shape_arcade.kit.language import N_, _
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.widgets import celebration
from shape_arcade.puzzles.pairs import feedback
from shape_arcade.puzzles.pairs.controls import cursor_after, interpret, row_at
from shape_arcade.puzzles.pairs.scene import Row, Scene
from shape_arcade.rules.pairs.lessons.game import FEWER_CHOICES, HAND, Lesson, apply
from shape_arcade.rules.pairs.moves import Pair

INSTRUCTIONS = {
    "silhouette": N_("Put each shape on its silhouette."),
    "name": N_("Put each shape on its name."),
    "sides": N_("Count each shape’s sides, and put it on that number."),
}
LISTEN = "listen-"  # the zone of a button that only speaks a name


class Answer(NamedTuple):
    lesson: Lesson
    scene: Scene
    message: StatusMessage | None = None
    cues: tuple[Cue, ...] = ()
    move: Pair | None = None


def opening(lesson: Lesson) -> Answer:
    sentence = _("Well done!") if lesson.is_over else _(INSTRUCTIONS[lesson.plan.task])
    return Answer(lesson, Scene(), StatusMessage(sentence), (*feedback.deal_in(), Speak(sentence)))


def respond(lesson: Lesson, before: Scene, event: Input) -> Answer:
    board = lesson.board
    if lesson.is_over:
        return Answer(lesson, before)
    if isinstance(event, Tap | Activate) and event.zone.startswith(LISTEN):
        name = words.shape_name(event.zone.removeprefix(LISTEN))
        return Answer(lesson, before._replace(grip=None), cues=(Speak(name),))
    cursor = cursor_after(board, before.cursor, event)
    if isinstance(event, Key) and not event.name.isdigit():
        return Answer(
            lesson, before._replace(cursor=cursor), cues=(Focus(row_at(board, cursor).selector),)
        )
    scene, move, news = interpret(board, before, event)
    scene, dropped = scene._replace(cursor=cursor), None if scene.held else before.held
    if move and move.target in lesson.choices_for(move.source):
        return _play(lesson, scene, move, dropped)
    cues: list[Cue] = [*_homing(lesson, dropped)]
    if scene.held and isinstance(event, Drag):
        cues.append(Carry(event.at))
    # A second touch of the same piece speaks again, as children like.
    was_chosen = before.grip.selected_before if before.grip else before.selected
    is_again = isinstance(event, Tap | Activate | Key) and not move and was_chosen == scene.selected
    touched = _touched(before, scene, is_chosen=bool(news) or is_again)
    is_set_aside = touched and touched.form not in lesson.choices_for(scene.selected)
    if touched is None or is_set_aside:
        return Answer(lesson, before if scene == before else scene, cues=tuple(cues))
    said = _spoken(lesson, touched)
    message = StatusMessage(said) if said else None
    return Answer(lesson, scene, message, (*cues, sounds.PICK, Speak(said)))


def _touched(before: Scene, scene: Scene, is_chosen: bool) -> Row | None:
    """What was just chosen, or the answer that a piece has just been carried over."""
    over = scene.grip and scene.grip.over
    if over and over.side == "target" and over != (before.grip and before.grip.over):
        return over
    if is_chosen and scene.selected:
        return Row("source", scene.selected)
    return Row("target", scene.waiting) if is_chosen and scene.waiting else None


def _spoken(lesson: Lesson, row: Row) -> str:
    """Where the name is the answer, a piece keeps it to itself until the child has missed it."""
    task = lesson.plan.task
    if task == "sides" and row.side == "target":
        return words.sides_of(row.form)
    is_secret = task == "name" and row.side == "source" and row.form not in lesson.missed
    return "" if is_secret else words.shape_name(row.form)


def _play(before: Lesson, scene: Scene, move: Pair, dropped: Row | None) -> Answer:
    lesson, events = apply(before, move)
    if "missed" in events:
        sentence = _help(lesson, move)
        cues = (*feedback.shake(move), *_homing(before, dropped), Speak(sentence))
        scene = scene._replace(selected=move.source, waiting=None)
        return Answer(lesson, scene, StatusMessage(sentence, "tip"), cues, move)
    hole = pictures.hole_of(before, move.source)
    landing = feedback.landing(
        before.board,
        move.source,
        hole,
        was_held=dropped is not None,
        has_hole=before.plan.task == "silhouette",
    )
    praise = _("{shape}. That’s right!").format(shape=words.shape_name(move.source))
    if "finished" in events:
        praise = _("Well done!")
        landing += (*celebration(), Focus(".well-done .primary"))
    elif "climbed" in events:
        landing += (*feedback.deal_in(feedback.MOVE_MS), sounds.AWARD)
    return Answer(lesson, Scene(), StatusMessage(praise, "good"), (*landing, Speak(praise)), move)


def _help(lesson: Lesson, move: Pair) -> str:
    if len(lesson.slips) >= HAND:
        row = lesson.board.targets.index(move.source) + 1
        return _("Watch the hand. It goes to row {row}.").format(row=row)
    if len(lesson.slips) >= FEWER_CHOICES:
        return _("Try again. Now there are fewer to choose from.")
    if lesson.plan.task == "sides":
        return _("Not quite. Count the sides again.")
    return _("Not quite. The stripes show what is different.")


def _homing(lesson: Lesson, dropped: Row | None) -> tuple[Cue, ...]:
    return feedback.glide_home(in_hand(lesson, dropped), dropped) if dropped else ()
