"""Opening the run that an address names."""

from collections.abc import Mapping

from shape_arcade.kit.puzzle import Seed
from shape_arcade.shell.actions.dailies import clear_old_runs
from shape_arcade.shell.actions.play import present
from shape_arcade.shell.address import Address, AddressError, read_address, slot_address
from shape_arcade.shell.model import Change, Model, World
from shape_arcade.shell.records.places import NOWHERE, Places, decode_places
from shape_arcade.shell.records.settings import load_settings
from shape_arcade.shell.records.slot import NO_RUN, Slot
from shape_arcade.shell.storage.autosave import load_slot


def start(fragment: str, world: World) -> Change:
    try:
        address, alert = read_address(fragment, world.listings), ""
    except AddressError as error:
        address, alert = Address(), str(error)
    settings = load_settings(world.saves)
    places = world.saves.load("places", decode_places) or NOWHERE
    slot = _slot_at(address, places, {}, world)
    return _open(Model(slot, settings, places, {}, address.embedded, alert=alert), world)


def navigate(model: Model, fragment: str, world: World) -> Change:
    try:
        address = read_address(fragment, world.listings)
    except AddressError as error:
        return Change(model._replace(alert=str(error)))
    visited = {**model.visited, model.slot.name: model.slot}
    slot = _slot_at(address, model.places, visited, world)
    model = model._replace(slot=slot, visited=visited, embedded=address.embedded)
    return _open(model._replace(alert="", panel=""), world)


def open_slot(model: Model, query: str, world: World) -> Change:
    """Go to another slot of this game, as a button asks."""
    embed = "&embed=1" if model.embedded else ""
    return navigate(model, f"#/{model.slot.listing.name}?{query}{embed}", world)


def open_seed(model: Model, seed: Seed, world: World) -> Change:
    """In this mode. A daily puzzle has one seed, so any other is played in the ordinary slot."""
    options = {**model.slot.ordinary_options, "seed": str(seed), "embed": f"{model.embedded:d}"}
    return navigate(model, slot_address(model.slot.listing.name, options), world)


def _open(model: Model, world: World) -> Change:
    # A game framed in someone's page does not decide where the arcade itself opens.
    if not model.embedded:
        places = model.places.visiting(model.slot.listing.name, model.slot.options)
        model = model._replace(places=places)
    if model.slot.day and model.slot.stored.run is NO_RUN:
        clear_old_runs(world.saves, model.slot)
    return present(model, world)


def _slot_at(address: Address, places: Places, visited: Mapping[str, Slot], world: World) -> Slot:
    listing = address.listing or places.last_game(world.listings)
    puzzle = listing.load()

    def load(slot: Slot) -> Slot:
        return load_slot(world.saves, visited.get(slot.name, slot))

    slot = load(Slot(listing, puzzle, address.options or places.last_options(listing.name, puzzle)))
    if not address.options and listing.has_daily and (day := places.last_day(listing.name)):
        # A day that is over and done with is no place to come back to.
        daily = load(slot.on_day(day))
        slot = daily if day == world.today() or daily.is_under_way else slot
    seed = address.seed
    if seed is None:
        return slot.with_run(world.fresh_seed)
    if slot.run is not NO_RUN and seed == slot.standing.seed:
        return slot
    if slot.displaced and seed == puzzle.standing(slot.displaced.state).seed:
        return slot.resuming()
    return slot.beginning(puzzle.deal(slot.options, seed))
