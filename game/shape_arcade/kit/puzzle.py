"""What the shell asks of a game, besides its rules.

A puzzle turns input into moves, and shows what they did. It never applies one: the shell does.
Its *scene* is all that the rules do not know, such as a selection, a held piece or the pause.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Sequence
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, TypeVar

from shape_arcade.kit.cues import Cue
from shape_arcade.kit.inputs import Input
from shape_arcade.kit.profile import Context, Recorded
from shape_arcade.kit.screen import Guide, Mark, Screen
from shape_arcade.kit.sounds import REFUSAL, Mood
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.tree import Node
from shape_arcade.rules.interface import Event, Move, Options, Rules, Seed, State
from shape_arcade.rules.records import Record

if TYPE_CHECKING:
    from shape_arcade.kit.review import Reviewing
    from shape_arcade.rules.timeline import Timeline

Scene = TypeVar("Scene")

# Each `yield` ends a slice of work, short enough not to hold up the page. The result is the answer.
Search = Generator[None, None, object]


class PlayOn(NamedTuple, Generic[Move]):
    """Go back so many states, and make these moves from there. It makes the run assisted."""

    rewind: int
    moves: tuple[Move, ...]


class Turn(NamedTuple, Generic[Move, Scene]):
    """A puzzle's answer. Hand back the same scene and nothing else, and nothing is redrawn."""

    scene: Scene
    message: StatusMessage | None = None
    cues: tuple[Cue, ...] = ()
    wait: int = 0  # the page is busy for at least this many ms, and then sends a Tick
    move: Move | None = None  # for the shell to apply; `animate` or `refuse` follows
    play_on: PlayOn[Move] | None = None
    redraws: bool = True  # False is for pointer input that changes only marks, and not the view
    search: Search | None = None  # any move drops it; otherwise its answer comes back as Found
    # Help that is given makes the run assisted. At the first asking, the shell only warns.
    # Free help assists nothing, and only a daily result tells of it.
    help: Literal["", "asked", "given", "free"] = ""


class Played(NamedTuple, Generic[State, Move, Event]):
    move: Move
    before: State
    state: State
    events: tuple[Event, ...]
    cause: Input


class Puzzle(ABC, Generic[State, Move, Event, Scene]):
    rules: Rules[State, Move, Event]
    guide: Guide
    score_label: str | None = None  # if not simply "Score"
    has_undo = True  # and so Play on, from a replay
    has_review = False
    has_small_buttons = True  # as tiles, so that six fit in a row
    keys: frozenset[str] = frozenset()  # the keys that arrive as Key
    commands: frozenset[str] = frozenset()  # the `data-action` names that arrive as Command
    shortcuts: tuple[tuple[str, str], ...] = ()  # each a key, and the action that it stands for

    @abstractmethod
    def present(self, state: State, bookmark: Record) -> Turn[Move, Scene]:
        """Set the scene for a run that has just come on screen. Trust nothing in `bookmark`."""

    @abstractmethod
    def respond(self, state: State, scene: Scene, event: Input) -> Turn[Move, Scene]: ...

    @abstractmethod
    def view(self, state: State, scene: Scene, context: Context) -> Screen: ...

    def animate(self, played: Played[State, Move, Event], scene: Scene) -> Turn[Move, Scene]:
        """Show a move that the shell has applied."""
        return Turn(scene)

    def refuse(self, state: State, scene: Scene, move: Move) -> Turn[Move, Scene]:
        """Show that the rules would not take a move."""
        return Turn(scene, cues=(REFUSAL,))

    def revisit(self, state: State, scene: Scene) -> Turn[Move, Scene]:
        """Go from `scene` to a state that undo or redo has brought back."""
        return self.present(state, {})

    def verdict(self, state: State, earlier: Iterable[State]) -> Search | None:
        """Think about a finished run. `earlier` runs backward, and is worked out on demand."""
        return None

    def review(self, timeline: "Timeline[State, Move, Event]") -> "Reviewing":
        """Go through a whole run, if `has_review`."""
        raise NotImplementedError

    def race_caveat(self) -> str:
        """A sentence, if one seed does not give two players the same game."""
        return ""

    def story(self, states: Sequence[State]) -> str:
        """Of a finished daily puzzle, from all its states in order. See kit/story.py."""
        return ""

    def record(self, before: State, state: State, context: Context, now: int) -> Recorded:
        """Update the profile: after a move, and with `before` as `state` when a run appears."""
        return Recorded(context.profile)

    def how_to_play(self, state: State) -> Iterable[str]:
        """The rules of this run's mode, as messages that have yet to be translated."""
        return self.guide.rules

    def bookmark(self, scene: Scene) -> Record:
        """The part of the scene that is saved with the run."""
        return {}

    def is_paused(self, scene: Scene) -> bool:
        return False

    def shown_score(self, state: State, scene: Scene) -> int:
        """It can trail the run's own, while points are still being shown."""
        return self.rules.standing(state).score

    def marks(self, state: State, scene: Scene) -> Iterable[Mark]:
        """What follows the pointer too closely to be worth drawing the whole view for."""
        return ()

    def mood(self, state: State) -> Mood:
        """Of the music, if the game's listing has any."""
        return "lively"

    def next_seed(self, state: State) -> Seed | None:
        """Of the deal that New leads to. None is a fresh one."""
        return None

    def menu(self, context: Context, link: Callable[[Options], str]) -> tuple[Node, ...] | None:
        """The content of the modes panel. None is a card for each mode."""
        return None

    def upgrade_move(self, name: str) -> str:
        """The text of a move that save format 1 kept under this name."""
        return name
