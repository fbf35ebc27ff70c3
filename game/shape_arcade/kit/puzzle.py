"""What the shell asks of a game.

A puzzle keeps two frozen values. Its *state* is the run: the rules own it, and it is saved. Its
*scene* is all that passes, such as a held piece or a replay in progress, and is never saved.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from shape_arcade.kit.cues import Cue
from shape_arcade.kit.inputs import Input
from shape_arcade.kit.modes import Context, Modes, Options
from shape_arcade.kit.profile import Keeper
from shape_arcade.kit.sounds import Mood
from shape_arcade.kit.status import Remark
from shape_arcade.kit.tree import Node
from shape_arcade.rules.records import Record

State = TypeVar("State")
Scene = TypeVar("Scene")

Seed = int | Literal["default"]
# Each `yield` ends a slice of work, short enough not to hold up the page. The result is the answer.
Search = Generator[None, None, Any]
Status = Literal["playing", "paused", "stuck", "won", "lost"]


class Standing(NamedTuple):
    seed: Seed
    score: int
    status: Status
    moves: int
    feat: int = 0  # what `Puzzle.feat_label` names

    @property
    def is_over(self) -> bool:
        return self.status in ("won", "lost")


class Turn(NamedTuple, Generic[State, Scene]):
    """A puzzle's answer to input. Hand back the same state and scene, and nothing is redrawn."""

    state: State
    scene: Scene
    remark: Remark | None = None
    cues: tuple[Cue, ...] = ()
    wait: int = 0  # the page is busy for at least this many ms, and then sends a Tick
    move: str = ""  # names a move that undo can take back; the same move has the same name
    redraws: bool = True  # False is for pointer input that changes only marks, and not the view
    search: Search | None = None  # any move drops it; otherwise its answer comes back as Found
    # Help that is given makes the run assisted. At the first asking, the shell only warns.
    help: Literal["", "asked", "given"] = ""


class Button(NamedTuple):
    action: str
    label: str
    icon: Node
    enabled: bool = True
    value: str | None = None


class Result(NamedTuple):
    """The summary of a finished run. The first button is the main one.

    With no buttons it is an aside, which takes the summary's place and shows only its details.
    """

    title: str
    picture: Node | None
    buttons: tuple[Button, ...]
    details: Node | None = None


class Screen(NamedTuple):
    board: Node
    buttons: tuple[Button, ...]
    gauges: tuple[Node, ...] = ()  # shown beside the score
    result: Result | None = None
    held: Node | None = None  # drawn above everything, wherever a Carry puts it


class Mark(NamedTuple):
    """An attribute laid on the element that `target` selects, apart from the tree."""

    target: str
    name: str
    value: str = ""


class KeyHelp(NamedTuple):
    keys: tuple[str, ...]
    does: str


class Guide(NamedTuple):
    rules: tuple[str, ...]
    keys: tuple[KeyHelp, ...]
    reading_keys: tuple[KeyHelp, ...] = ()  # for playing without sight


class Daily(NamedTuple):
    options: Options
    about: str
    summary: str  # a line to share, which may name {moves} and {feat}


class Puzzle(ABC, Generic[State, Scene]):
    guide: Guide
    modes: Modes
    keeper: Keeper[State, Any] | None = None
    score_label: str | None = None  # if not simply "Score"
    feat_label: str | None = None  # a record for the statistics, such as the longest combo
    daily: Daily | None = None
    has_undo = False
    keys: frozenset[str] = frozenset()  # the keys that arrive as Key
    shortcuts: tuple[tuple[str, str], ...] = ()  # each a key, and the action that it stands for

    @abstractmethod
    def deal(self, options: Options, seed: Seed) -> State:
        """Begin a run."""

    def redeal(self, options: Options, state: State, action: str, fresh_seed: int) -> State | None:
        """Begin the run that `restart`, `shuffle` or `new` leads to, or refuse with None."""
        return self.deal(options, self.standing(state).seed if action == "restart" else fresh_seed)

    @abstractmethod
    def present(self, state: State) -> Turn[State, Scene]:
        """Set the scene for a run that has just come on screen."""

    def revisit(self, state: State, scene: Scene) -> Turn[State, Scene]:
        """Go from `scene` to a state that undo or redo has brought back."""
        return self.present(state)

    def points_to_come(self, scene: Scene) -> int:
        """The part of the score whose earning is still to be shown."""
        return 0

    @abstractmethod
    def respond(self, state: State, scene: Scene, event: Input) -> Turn[State, Scene]: ...

    @abstractmethod
    def view(self, state: State, scene: Scene, context: Context) -> Screen: ...

    def marks(self, state: State, scene: Scene) -> Iterable[Mark]:
        """What follows the pointer too closely to be worth drawing the whole view for."""
        return ()

    def mood(self, state: State) -> Mood:
        """Of the music, if the game's listing has any."""
        return "lively"

    @abstractmethod
    def standing(self, state: State) -> Standing: ...

    @abstractmethod
    def encode(self, state: State) -> Record: ...

    @abstractmethod
    def decode(self, options: Options, record: Record) -> State:
        """Read what `encode` wrote in this or any earlier release, or raise RecordError."""


AnyPuzzle = Puzzle[Any, Any]


class Listing(NamedTuple):
    """A game as the switcher shows it. `load` imports the rest when it is first opened."""

    name: str
    title: str
    icon: Node
    load: Callable[[], AnyPuzzle]
    has_daily: bool = False  # known here, so that the switcher need import no game
    has_music: bool = False
    prizes: tuple[tuple[str, str], ...] = ()  # each a theme that it unlocks, and how
