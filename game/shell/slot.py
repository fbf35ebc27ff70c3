"""A slot is a game and its options. Each has its own saved run and its own best."""

from typing import Any, NamedTuple

from game.core.puzzle import AnyPuzzle, Listing, Options, Standing
from game.core.records import as_record, as_whole
from game.shell.saves import Saves


class Slot(NamedTuple):
    listing: Listing
    puzzle: AnyPuzzle
    options: Options
    state: Any = None
    best: int = 0

    @property
    def name(self) -> str:
        return "/".join((self.listing.name, *self.options.values()))

    @property
    def standing(self) -> Standing:
        return self.puzzle.standing(self.state)


def load_slot(saves: Saves, empty: Slot) -> Slot:
    state = saves.load(
        f"run/{empty.name}",
        lambda record: empty.puzzle.decode(empty.options, as_record(record.get("state"), "state")),
    )
    best = saves.load(f"best/{empty.name}", lambda record: as_whole(record.get("score"), "score"))
    return empty._replace(state=state, best=best or 0)


def save_slot(saves: Saves, slot: Slot, saved: Slot | None) -> None:
    """Write the parts that differ from `saved`."""
    if saved is None or saved.name != slot.name:
        saved = Slot(slot.listing, slot.puzzle, slot.options)
    if slot.state is not saved.state:
        saves.save(f"run/{slot.name}", {"state": slot.puzzle.encode(slot.state)})
    if slot.best != saved.best:
        saves.save(f"best/{slot.name}", {"score": slot.best})
