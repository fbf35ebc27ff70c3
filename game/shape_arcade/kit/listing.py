"""A game as the shell knows it before it is opened."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, NewType, TypeAlias

from shape_arcade.kit.modes import Choice, Modes
from shape_arcade.kit.stars import Rating
from shape_arcade.kit.themes import Theme
from shape_arcade.kit.tree import Node
from shape_arcade.rules.interface import Options

if TYPE_CHECKING:  # the library has no use for these, and they are a third of its import
    from shape_arcade.kit.profile import ProfileStore
    from shape_arcade.kit.puzzle import Puzzle

# The shell holds each game's values under these names. It can hand them back to the game, and
# mypy lets it do nothing else with them.
GameState = NewType("GameState", object)
GameMove = NewType("GameMove", object)
GameEvent = NewType("GameEvent", object)
GameScene = NewType("GameScene", object)
GamePuzzle: TypeAlias = "Puzzle[GameState, GameMove, GameEvent, GameScene]"

AnyPuzzle: TypeAlias = "Puzzle[Any, Any, Any, Any]"
AnyProfileStore: TypeAlias = "ProfileStore[Any]"


class Daily(NamedTuple):
    options: Options
    about: str
    summary: str  # a line to share, which may name {moves} and {feat}
    # From a score, and the moves that did not count. Old results lack those, and may go unrated.
    rate: Callable[[int, int | None], Rating | None]


class Door(NamedTuple):
    """To a *room*: a mode that is no run, and takes the whole page. See shell/model.py."""

    mode: str
    load: Callable[[], object]  # gives the room's `enter`, for shell/actions/navigation.py
    choice: Choice | None = None  # if it is offered among the game's modes


class Listing(NamedTuple):
    """It is imported at every start, so `load` imports the rest when the game is first opened."""

    name: str
    title: str
    icon: Node
    modes: Modes
    load: Callable[[], AnyPuzzle]
    daily: Daily | None = None
    feat_label: str | None = None  # a record for the statistics, such as the longest combo
    load_profile_store: Callable[[], AnyProfileStore] | None = None
    load_picture: Callable[[], Node] | None = None  # for its card; otherwise its icon is shown
    has_music: bool = False
    prizes: tuple[Theme, ...] = ()
    doors: tuple[Door, ...] = ()

    @property
    def puzzle(self) -> GamePuzzle:
        return self.load()

    @property
    def profile_store(self) -> "ProfileStore[object] | None":
        return self.load_profile_store() if self.load_profile_store else None

    @property
    def offered_modes(self) -> Mapping[str, Choice]:
        rooms = {door.mode: door.choice for door in self.doors if door.choice}
        return {**self.modes.mode.choices, **rooms}
