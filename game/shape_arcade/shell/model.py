"""All that the page shows, as one frozen value, and what may change it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from shape_arcade.kit.cues import Cue
from shape_arcade.kit.inputs import Input
from shape_arcade.kit.puzzle import Listing, Search
from shape_arcade.kit.status import Remark
from shape_arcade.shell.records.daily_results import Results
from shape_arcade.shell.records.days import Day, Month
from shape_arcade.shell.records.places import Places
from shape_arcade.shell.records.settings import Settings
from shape_arcade.shell.records.slot import Slot
from shape_arcade.shell.storage.rows import Saves


class World(NamedTuple):
    """What the shell is handed from outside."""

    listings: Sequence[Listing]
    saves: Saves
    fresh_seed: Callable[[], int]
    now: Callable[[], int]  # milliseconds since 1970
    today: Callable[[], Day]
    prefers_stillness: Callable[[], bool]


class Calendar(NamedTuple):
    month: Month
    results: Results  # all of the game's, read when the calendar opens


class Model(NamedTuple):
    slot: Slot
    settings: Settings
    places: Places
    visited: Mapping[str, Slot]  # slots left since the page loaded, for their undo histories
    embedded: bool = False
    scene: Any = None
    busy: bool = False
    search: Search | None = None
    active_at: int = 0  # when the run came on screen or last changed
    pace: float = 0  # of play, for the music
    owes_ending: bool = False  # the run has just ended, and its last move is still being shown
    # These trail the slot's own while points are still being shown.
    shown_score: int = 0
    shown_best: int = 0
    leading: bool = False  # this run holds the slot's best, so passing it is no news
    remark: Remark = Remark("")
    remark_count: int = 0
    alert: str = ""
    panel: str = ""
    report: str = ""  # what the last export or import did
    statistics: Sequence[tuple[Sequence[Slot], Results]] = ()  # read when their panel opens
    themes_won: frozenset[str] = frozenset()  # read when the settings open
    today: Day = ""
    to_play: frozenset[str] = frozenset()  # the games whose daily puzzle has no result today
    calendar: Calendar | None = None
    covered: bool = False
    is_kept_offline: bool = False
    has_update: bool = False
    notice: str = ""  # the news that is being shown

    def saying(self, remark: Remark | None) -> "Model":
        if remark is None:
            return self
        notice = self.notice if self.notice == "update" else ""
        return self._replace(remark=remark, remark_count=self.remark_count + 1, notice=notice)

    def adding(self, remark: Remark | None) -> "Model":
        """Show this in place of what a move has just said, which is still spoken first."""
        spoken = f"{self.remark.unseen} {self.remark.text}".strip()
        return self.saying(remark and remark._replace(unseen=spoken))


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


class Think(NamedTuple):
    """There is time for a slice of the search."""


class News(NamedTuple):
    """From the loader: `offline`, `newly-offline` or `update`."""

    kind: str


class StorageChanged(NamedTuple):
    """Another tab may have written something, or the day may have turned."""


class FileChosen(NamedTuple):
    name: str
    content: bytes | None  # None if the browser could not read it


class Copied(NamedTuple):
    text: str
    has_worked: bool


Report = Navigate | Interrupt | Think | News | StorageChanged | FileChosen | Copied
Message = Input | Report
