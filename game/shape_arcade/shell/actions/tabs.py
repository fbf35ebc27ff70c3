"""Keeping in step with what other tabs have stored."""

from shape_arcade.shell import words
from shape_arcade.shell.actions.play import present
from shape_arcade.shell.model import Change, Model, World
from shape_arcade.shell.records.settings import load_settings
from shape_arcade.shell.storage.autosave import load_slot


def catch_up_with_storage(model: Model, world: World) -> Change | None:
    """None if nothing that this tab shows has been written since it last looked."""
    if not world.saves.has_changed(("settings", *model.slot.keys)):
        return None
    return reloaded(model, world, words.CAUGHT_UP)


def reloaded(model: Model, world: World, sentence: str) -> Change:
    slot = load_slot(world.saves, model.slot).with_run(world.fresh_seed)
    fresh = model._replace(slot=slot, settings=load_settings(world.saves))
    if slot.run is model.slot.run:
        return Change(fresh._replace(shown_best=max(fresh.shown_best, slot.best_to_beat)))
    return present(fresh, world, sentence)
