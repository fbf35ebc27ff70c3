"""All that the page shows, as one frozen value, and what may change it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.core.cues import Cue
from game.core.inputs import Input
from game.core.puzzle import Listing, Remark
from game.shell.places import Places
from game.shell.saves import Saves
from game.shell.settings import Settings
from game.shell.slot import Slot


class World(NamedTuple):
    """What the shell is handed from outside."""

    listings: Sequence[Listing]
    saves: Saves
    fresh_seed: Callable[[], int]
    prefers_stillness: Callable[[], bool]


class Model(NamedTuple):
    slot: Slot
    settings: Settings
    places: Places
    visited: Mapping[str, Slot]  # slots left since the page loaded, for their undo histories
    embedded: bool = False
    scene: Any = None
    busy: bool = False
    # These trail the slot's own while points are still being shown.
    shown_score: int = 0
    shown_best: int = 0
    leading: bool = False  # this run holds the slot's best, so passing it is no news
    remark: Remark = Remark("")
    remark_count: int = 0
    alert: str = ""
    panel: str = ""
    covered: bool = False


class Change(NamedTuple):
    model: Model
    cues: tuple[Cue, ...] = ()
    wait: int = 0

    def then(self, step: Callable[[Model], "Change"]) -> "Change":
        model, cues, wait = step(self.model)
        return Change(model, self.cues + cues, max(self.wait, wait))


class Navigate(NamedTuple):
    """The address changed, or a link within the page was followed."""

    fragment: str


class Interrupt(NamedTuple):
    """The tab was hidden."""


Message = Input | Navigate | Interrupt
