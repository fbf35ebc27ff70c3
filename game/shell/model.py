"""All that the page shows, as one frozen value, and what may change it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.core.cues import Cue
from game.core.inputs import Input
from game.core.puzzle import Listing
from game.core.remark import Remark
from game.shell.places import Places
from game.shell.saves import Saves
from game.shell.settings import Settings
from game.shell.slot import Slot


class World(NamedTuple):
    """What the shell is handed from outside."""

    listings: Sequence[Listing]
    saves: Saves
    fresh_seed: Callable[[], int]
    now: Callable[[], int]  # milliseconds since 1970
    prefers_stillness: Callable[[], bool]


class Model(NamedTuple):
    slot: Slot
    settings: Settings
    places: Places
    visited: Mapping[str, Slot]  # slots left since the page loaded, for their undo histories
    embedded: bool = False
    scene: Any = None
    busy: bool = False
    active_at: int = 0  # when the run came on screen or last changed
    # These trail the slot's own while points are still being shown.
    shown_score: int = 0
    shown_best: int = 0
    leading: bool = False  # this run holds the slot's best, so passing it is no news
    remark: Remark = Remark("")
    remark_count: int = 0
    alert: str = ""
    panel: str = ""
    report: str = ""  # what the last export or import did
    statistics: Sequence[Sequence[Slot]] = ()  # read when their panel opens
    covered: bool = False
    is_kept_offline: bool = False
    has_update: bool = False
    notice: str = ""  # the news that is being shown

    def saying(self, remark: Remark | None) -> "Model":
        if remark is None:
            return self
        notice = self.notice if self.notice == "update" else ""
        return self._replace(remark=remark, remark_count=self.remark_count + 1, notice=notice)


class Change(NamedTuple):
    model: Model
    cues: tuple[Cue, ...] = ()
    wait: int = 0
    redraws: bool = True

    def then(self, step: Callable[[Model], "Change"]) -> "Change":
        model, cues, wait, _ = step(self.model)
        return Change(model, self.cues + cues, max(self.wait, wait))


class Navigate(NamedTuple):
    """The address changed, or a link within the page was followed."""

    fragment: str


class Interrupt(NamedTuple):
    """The tab was hidden."""


class News(NamedTuple):
    """From the loader: `offline`, `newly-offline` or `update`."""

    kind: str


class StorageChanged(NamedTuple):
    """Another tab may have written something."""


class FileChosen(NamedTuple):
    name: str
    content: bytes | None  # None if the browser could not read it


class Copied(NamedTuple):
    text: str
    has_worked: bool


Report = Navigate | Interrupt | News | StorageChanged | FileChosen | Copied
Message = Input | Report
