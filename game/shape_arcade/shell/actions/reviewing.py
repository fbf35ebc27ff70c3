"""Working out the review of a replay, in slices, and showing its notes."""

from functools import partial

from shape_arcade.kit.cues import Focus
from shape_arcade.kit.review import Review, Reviewing
from shape_arcade.shell.actions import viewing
from shape_arcade.shell.actions.run_links import SLICE_MS
from shape_arcade.shell.model import Change, Model, Outcome, Viewer, Work, World
from shape_arcade.shell.storage.requests import Pause, Task
from shape_arcade.shell.views import replay_words as words

# Progress is drawn again after so many percent or, if it has moved at all, so many milliseconds.
_PROGRESS_STEP, _PROGRESS_MS = 20, 200


def begin(model: Model, viewer: Viewer, world: World) -> Change:
    viewer = viewer._replace(is_playing=False)
    if viewer.review:
        return _finish(model._replace(viewer=viewer), viewer.review)
    model = model._replace(viewer=viewer._replace(progress=0)).saying(words.reviewing())
    change = _go_on(model, model.puzzle.review(viewer.run.timeline), 0, world)
    return change._replace(cues=(viewing.FOCUS_ON_CONTROLS,))


def end(model: Model, viewer: Viewer) -> Change:
    """Back to the replay, from a review that is on show or still under way."""
    change = viewing.jump(model, viewer._replace(progress=None, note=None), viewer.position)
    return change._replace(cues=(*change.cues, viewing.FOCUS_ON_CONTROLS))


def show_note(model: Model, viewer: Viewer, review: Review, index: int) -> Change:
    index = min(max(index, 0), max(len(review.notes) - 1, 0))
    position = review.notes[index].position if review.notes else viewer.position
    change = viewing.jump(model, viewer._replace(note=index), position)
    focus = Focus(".notes [aria-pressed=true]" if review.notes else ".transport .primary")
    return Change(change.model.saying(words.note(review, index)), (*change.cues, focus))


def _go_on(model: Model, search: Reviewing, percent: int, world: World) -> Change:
    if model.viewer is None:
        return Change(model)
    task = _working(search, percent, max(model.viewer.run.length, 1), world)
    viewer = model.viewer._replace(progress=percent)
    return Change(model._replace(viewer=viewer), work=(Work("review", task),))


def _working(search: Reviewing, shown: int, length: int, world: World) -> Task[Outcome]:
    yield Pause()
    began = paused_at = world.now()
    while True:
        try:
            percent = 100 * next(search) // length
        except StopIteration as end:
            yield Pause()  # drawing the review takes a task of its own
            return partial(_finish, review=end.value)
        now = world.now()
        if percent >= shown + (1 if now - began > _PROGRESS_MS else _PROGRESS_STEP):
            return partial(_go_on, search=search, percent=percent, world=world)
        if abs(now - paused_at) >= SLICE_MS // 2:
            yield Pause()
            paused_at = world.now()


def _finish(model: Model, review: Review) -> Change:
    if model.viewer is None:
        return Change(model)
    change = show_note(model, model.viewer._replace(progress=None, review=review), review, 0)
    return change._replace(model=change.model.saying(words.note(review, 0, is_first=True)))
