"""All that the page shows, as one frozen value, and a change to it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from shape_arcade.kit.cues import Cue
from shape_arcade.kit.formats import Formats
from shape_arcade.kit.inputs import Key
from shape_arcade.kit.language import ENGLISH
from shape_arcade.kit.listing import GamePuzzle, GameScene, GameState, Listing
from shape_arcade.kit.profile import Context
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.tree import Node
from shape_arcade.rules.interface import Seed
from shape_arcade.shell.messages import Message
from shape_arcade.shell.records.best import Best
from shape_arcade.shell.records.daily_results import DayResult
from shape_arcade.shell.records.days import Day, Month
from shape_arcade.shell.records.kept_run import KeptRun, RunRef
from shape_arcade.shell.records.slot import Slot
from shape_arcade.shell.records.statistics import Statistics
from shape_arcade.shell.storage.autosave import Saved
from shape_arcade.shell.storage.loading import Player, Records
from shape_arcade.shell.storage.requests import Task
from shape_arcade.shell.storage.rows import Failure
from shape_arcade.shell.storage.run_list import RunList

if TYPE_CHECKING:
    from shape_arcade.kit.review import Review
    from shape_arcade.shell.records.race import Race
    from shape_arcade.shell.records.shared_run import SharedRun


class Languages(NamedTuple):
    """Those that the site has, and how to get one. Each is known by its tag, such as `uk`."""

    names: Mapping[str, str] = MappingProxyType({ENGLISH: "English"})  # each in itself
    of_browser: str = ENGLISH
    likeliest: str = ENGLISH  # the loader's choice, made before the settings could be read
    fetch: Callable[[str, Callable[[bytes | None], None]], None] = lambda tag, done: done(None)
    formats: Callable[[str], Formats] = lambda tag: Formats()
    right_to_left: Collection[str] = ()


class Language(NamedTuple):
    linked: str = ""  # by an address, for this visit
    asked: str = ""  # the last that was asked for. It is in use, unless it failed to download
    overruled: str = ""  # a link's, by the setting. Addresses that Back leads to still have it


class World(NamedTuple):
    """The games, the clock, chance and the site."""

    listings: Sequence[Listing]
    fresh_seed: Callable[[], int]
    fresh_id: Callable[[], str]  # 16 hexadecimal digits
    now: Callable[[], int]  # milliseconds since 1970
    today: Callable[[], Day]
    hours_left: Callable[[], int]  # of today, rounded up
    prefers_stillness: Callable[[], bool]
    site: str = ""  # the page's address, unless it is a file on this device
    languages: Languages = Languages()

    def new_ref(self, slot: Slot, seed: Seed | None) -> RunRef:
        return RunRef(slot, self.fresh_seed() if seed is None else seed, self.fresh_id())


class Stage(NamedTuple):
    """How far the run on screen has been shown."""

    scene: GameScene
    is_busy: bool = False
    owes_ending: bool = False  # the run has just ended, and its last move is still being shown
    # These trail the run's own while points are still being shown.
    score: int = 0
    best: int = 0
    is_leading: bool = False  # this run holds the best, so passing it is no news
    active_at: int = 0  # when the run came on screen or last changed
    pace: float = 0  # of play, for the music


class Viewer(NamedTuple):
    """A replay. While it is open, the model's run is only a position of it, and is never saved."""

    run: "SharedRun"
    came_from: tuple[str, str] | None = None  # an address and a run's ID, unless a link opened it
    position: int = 0
    is_veiled: bool = False  # it would give away a daily puzzle
    is_playing: bool = False
    speed: int = 1
    progress: int | None = None  # of a review that is under way, in percent
    review: "Review | None" = None
    note: int | None = None  # of the review, while that is on show


class RoomView(NamedTuple):
    title: str
    address: str
    page: Node
    panel: Node | None = None
    visit_id: str = ""  # kept in the history, so that a reload can be told from a new visit
    has_records: bool = False  # that are worth asking the browser to keep


class Room(Protocol):
    """A screen that takes the whole page, and all input. It is frozen, as the model is."""

    def update(self, model: "Model", message: Message, world: World) -> "Change": ...

    def wants(self, key: Key) -> bool: ...

    def view(self, model: "Model") -> RoomView: ...


class GameStatistics(NamedTuple):
    listing: Listing
    statistics: Statistics
    bests: Sequence[tuple[Slot, Best]]
    profile: object


class Panel(NamedTuple):
    """An open panel, and what was read from storage for it."""

    name: str
    report: str = ""  # what was last done in it
    link: str = ""  # that is too long to share
    # The settings.
    themes_won: frozenset[str] = frozenset()
    languages: Mapping[str, str] = MappingProxyType({})
    # The calendar.
    month: Month = ""
    day: Day = ""  # its one tab stop, once the keys have moved that
    results: Mapping[Day, DayResult] = MappingProxyType({})
    # The statistics.
    games: Sequence[GameStatistics] = ()
    # "All games": today's result in each, and the profiles that are stored.
    profiles: Mapping[str, object] = MappingProxyType({})
    todays: Mapping[str, DayResult] = MappingProxyType({})
    # That, and "Your games".
    runs: RunList = RunList()
    pages: int = 1
    deleting: str = ""  # the key of the run that the player is being asked about


class Notices(NamedTuple):
    alert: str = ""
    offers_room: bool = False  # the alert is about storage, and offers Export and "Your games"
    offer: str = ""  # or it is about a link, and offers this address
    unsaved: Failure | None = None
    progress: str = ""  # of an export or an import
    showing: str = ""  # news from the loader
    has_update: bool = False
    is_kept_offline: bool = False
    is_at_risk: bool = False  # the browser has not promised to keep the saves


class Model(NamedTuple):
    kept: KeptRun
    resumable: KeptRun | None
    records: Records
    player: Player
    saved: Saved
    stage: Stage
    today: Day
    hours_left: int = 24
    status: StatusMessage = StatusMessage("")
    status_count: int = 0
    delayed: StatusMessage | None = None  # to be said when the stage comes to rest
    notices: Notices = Notices()
    panel: Panel | None = None
    viewer: Viewer | None = None
    race: "Race | None" = None
    room: Room | None = None  # while one is open, the run is neither shown nor changed
    language: Language = Language()
    embedded: bool = False
    covered: bool = False
    is_starting: bool = False  # drawn by the build, and so takes no input yet

    @property
    def own_run(self) -> KeptRun:
        """Under a replay, the one that its slot would open."""
        return self.saved.run.kept if self.viewer else self.kept

    @property
    def slot(self) -> Slot:
        return self.kept.slot

    @property
    def puzzle(self) -> GamePuzzle:
        return self.kept.slot.listing.puzzle

    @property
    def state(self) -> GameState:
        return self.kept.run.state

    @property
    def context(self) -> Context:
        kept, profile = self.kept, self.records.profile
        return Context(kept.slot.options, kept.assisted, kept.played_ms, kept.awards, profile)

    @property
    def best(self) -> Best:
        day = self.slot.day
        return self.records.month.best_on(day) if day else self.records.best

    @property
    def is_paused(self) -> bool:
        return self.puzzle.is_paused(self.stage.scene)

    @property
    def is_behind(self) -> bool:
        """Whether the game takes no input, apart from the Boss Key."""
        return self.is_starting or self.panel is not None

    def at_present(self, world: World) -> "Model":
        return self._replace(today=world.today(), hours_left=world.hours_left())

    def is_to_play(self, listing: Listing) -> bool:
        """Whether its daily puzzle has no result today."""
        return bool(listing.daily) and not self.player.dailies[listing.name].is_done(self.today)

    def saying(self, message: StatusMessage | None) -> "Model":
        if message is None:
            return self
        notices = self.notices
        if notices.showing == "offline":
            notices = notices._replace(showing="")
        shown, delayed = (StatusMessage(""), message) if message.is_delayed else (message, None)
        count = self.status_count + 1
        return self._replace(status=shown, status_count=count, delayed=delayed, notices=notices)

    def adding(self, message: StatusMessage | None) -> "Model":
        """Show this in place of what a move has just said, which is still spoken first."""
        said = self.delayed or self.status
        spoken = f"{said.unseen} {said.text}".strip()
        return self.saying(message and message._replace(unseen=spoken, is_delayed=said.is_delayed))

    def alerting(self, problem: str, offers_room: bool = False, offer: str = "") -> "Model":
        """It joins an alert about storage, and replaces any other."""
        notices = self.notices
        if not problem or problem in notices.alert:
            return self
        if notices.offers_room and not offers_room:
            problem, offers_room = f"{problem} {notices.alert}", True
        notices = notices._replace(alert=problem, offers_room=offers_room, offer=offer)
        return self._replace(notices=notices)

    def without_alert(self) -> "Model":
        return self._replace(notices=self.notices._replace(alert="", offers_room=False))


Outcome = Callable[[Model], "Change"]


class Work(NamedTuple):
    """A task for the arcade to carry out. Its outcome is then applied to the model of that time.

    Input waits for a `load`; the others run beside play. A new one takes the place of any other of
    its kind but a load, and a `search` is also dropped when the run changes.
    """

    kind: Literal["load", "search", "catch-up", "backup", "story", "race", "review", "save"]
    task: Task[Outcome]


class Change(NamedTuple):
    model: Model
    cues: tuple[Cue, ...] = ()
    wait: int = 0
    work: tuple[Work, ...] = ()
    redraws: bool = True

    def then(self, step: Outcome) -> "Change":
        after = step(self.model)
        return Change(
            after.model,
            self.cues + after.cues,
            max(self.wait, after.wait),
            self.work + after.work,
        )


def loading(model: Model, task: Task[Outcome]) -> Change:
    return Change(model, work=(Work("load", task),))
