"""Opening the run that an address names."""

from game.shell.address import Address, AddressError, read_address
from game.shell.model import Change, Model, World
from game.shell.places import NOWHERE, Places, decode_places
from game.shell.play import present
from game.shell.settings import Settings, decode_settings
from game.shell.slot import Slot, load_slot


def start(fragment: str, world: World) -> Change:
    try:
        address, alert = read_address(fragment, world.listings), ""
    except AddressError as error:
        address, alert = Address(), str(error)
    settings = world.saves.load("settings", decode_settings) or Settings()
    places = world.saves.load("places", decode_places) or NOWHERE
    slot = _slot_at(address, places, world)
    return _open(Model(slot, settings, places, address.embedded, alert=alert))


def navigate(model: Model, fragment: str, world: World) -> Change:
    try:
        address = read_address(fragment, world.listings)
    except AddressError as error:
        return Change(model._replace(alert=str(error)))
    slot = _slot_at(address, model.places, world)
    return _open(model._replace(slot=slot, embedded=address.embedded, alert="", panel=""))


def _open(model: Model) -> Change:
    # A game framed in someone's page does not decide where the arcade itself opens.
    if not model.embedded:
        places = model.places.visiting(model.slot.listing.name, model.slot.options)
        model = model._replace(places=places)
    return present(model)


def _slot_at(address: Address, places: Places, world: World) -> Slot:
    listing = address.listing or places.last_game(world.listings)
    puzzle = listing.load()
    options = address.options or places.last_options(listing.name, puzzle)
    slot = load_slot(world.saves, Slot(listing, puzzle, options))
    if slot.state is not None and address.seed in (None, slot.standing.seed):
        return slot
    seed = address.seed
    if seed is None:
        seed = "default" if puzzle.has_default_deal else world.fresh_seed()
    return slot._replace(state=puzzle.deal(options, seed))
