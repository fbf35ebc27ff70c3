"""What each button and key does while a replay is open."""

from shape_arcade.kit.inputs import Command
from shape_arcade.kit.language import _
from shape_arcade.shell.actions import navigation, viewing
from shape_arcade.shell.address import slot_address, write_address
from shape_arcade.shell.messages import Navigate
from shape_arcade.shell.model import Change, Model, Viewer, World
from shape_arcade.shell.records.kept_run import KeptRun

_TRANSPORT = (
    *("first", "previous", "next", "last", "seek", "play-pause", "speed"),
    *("earlier-moment", "later-moment"),
)


def obey(model: Model, command: Command, world: World) -> Change:
    viewer, name = model.viewer, command.name
    if viewer is None:
        return Change(model)
    if name == "leave":
        return navigation.navigate(model, _way_out(model, viewer), world)
    if name == "race-this":
        run = viewer.run
        race = write_address(run.slot, run.timeline.seed, model.embedded, race=run.code.text)
        return navigation.navigate(model, Navigate(race), world)
    if viewer.is_veiled:
        return _unveil(model, viewer) if name == "unveil" else Change(model)
    if name == "play-from-here":
        return _play_on(model, viewer, world)
    if name == "review" or viewer.progress is not None or viewer.note is not None:
        return _obey_review(model, viewer, command, world)
    return viewing.control(model, viewer, command) if name in _TRANSPORT else Change(model)


def _obey_review(model: Model, viewer: Viewer, command: Command, world: World) -> Change:
    from shape_arcade.shell.actions import reviewing

    review, shown = viewer.review, viewer.note
    if command.name == "review":
        is_idle = model.puzzle.has_review and viewer.progress is None
        return reviewing.begin(model, viewer, world) if is_idle else Change(model)
    if command.name == "end-review":
        return reviewing.end(model, viewer)
    if review is None or shown is None:
        return Change(model)
    notes = {"first": 0, "previous": shown - 1, "next": shown + 1, "last": len(review.notes)}
    index = int(command.value) if command.name == "note" else notes.get(command.name)
    return Change(model) if index is None else reviewing.show_note(model, viewer, review, index)


def _way_out(model: Model, viewer: Viewer) -> Navigate:
    if viewer.came_from:
        return Navigate(*viewer.came_from)
    embed = {"embed": "1"} if model.embedded else {}
    return Navigate(slot_address(model.slot.listing.name, {**model.slot.options, **embed}))


def _unveil(model: Model, viewer: Viewer) -> Change:
    change = viewing.jump(model, viewer._replace(is_veiled=False), 0)
    return change._replace(cues=(*change.cues, viewing.FOCUS_ON_CONTROLS))


def _play_on(model: Model, viewer: Viewer, world: World) -> Change:
    if not model.puzzle.has_undo or model.kept.run.standing.is_over:
        return Change(model)
    run = viewer.run.timeline.run_at(viewer.position)
    kept = KeptRun(world.fresh_id(), model.slot, run, assisted=True, played_on=model.today)
    return navigation.take_up(model, kept, world, _("Play on from here, as an assisted run."))
