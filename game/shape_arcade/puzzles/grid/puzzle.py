"""Shape Grid, as the shell sees it."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from shape_arcade.kit import story
from shape_arcade.kit.cells import cell_selector
from shape_arcade.kit.cues import Carry, Cue, Focus
from shape_arcade.kit.inputs import Activate, Cancel, Command, Drag, Drop, Hover, Input, Key, Press
from shape_arcade.kit.language import _
from shape_arcade.kit.profile import Context, Recorded
from shape_arcade.kit.puzzle import Played, Puzzle, Search, Turn
from shape_arcade.kit.reading import READING_KEYS
from shape_arcade.kit.screen import Mark, Screen
from shape_arcade.kit.sounds import PICK, REFUSAL, Mood
from shape_arcade.kit.tree import Node
from shape_arcade.puzzles.grid import coach, milestones
from shape_arcade.puzzles.grid.controls.routing import KEYS, interpret
from shape_arcade.puzzles.grid.profile import profile_in
from shape_arcade.puzzles.grid.scene import Hand, Scene, chosen_piece
from shape_arcade.puzzles.grid.views import board as board_view
from shape_arcade.puzzles.grid.views import motion
from shape_arcade.puzzles.grid.views.menu import menu
from shape_arcade.puzzles.grid.views.screen import screen
from shape_arcade.puzzles.grid.words import help_text
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.rules.grid.blocks import COLORS
from shape_arcade.rules.grid.events import Event, Placed
from shape_arcade.rules.grid.game import RULES
from shape_arcade.rules.grid.moves import End, Erase, Move, Place, Recolor, SwapPiece
from shape_arcade.rules.grid.powers import power_of
from shape_arcade.rules.grid.state import State
from shape_arcade.rules.interface import Options
from shape_arcade.rules.records import Record

if TYPE_CHECKING:
    from shape_arcade.kit.review import Reviewing
    from shape_arcade.rules.timeline import Timeline

_Turn = Turn[Move, Scene]
_FILLING, _TIGHT = 30, 45  # percent of the board


class Grid(Puzzle[State, Move, Event, Scene]):
    rules = RULES
    has_review = True
    guide = help_text.GUIDE
    score_label = words.SCORE
    keys = KEYS
    commands = frozenset(
        {"hint", "power", "color", "cancel", "rescue", "end", "way-out", "play-on"}
    )
    shortcuts = (("h", "hint"), ("r", "new"))

    def present(self, state: State, bookmark: Record) -> _Turn:
        middle = state.setup.size // 2
        scene, message = Scene(Hand((middle, middle))), words.opening_message(state)
        return Turn(scene, message, motion.DEAL_IN, motion.SETTLE_MS)

    def respond(self, state: State, scene: Scene, event: Input) -> _Turn:
        return coach.respond(state, scene, event) or _play(state, scene, event)

    def animate(self, played: Played[State, Move, Event], scene: Scene) -> _Turn:
        _move, before, state, events, cause = played
        hand = Hand(scene.hand.cursor)
        is_eventful = any(not isinstance(event, Placed) for event in events)
        return Turn(
            Scene(hand),
            words.message_on(events, before, state),
            (*motion.cues_for(events, before, state, scene.slip), *_focus(state, hand, cause)),
            wait=motion.SETTLE_MS if is_eventful else motion.DROP_MS,
        )

    def refuse(self, state: State, scene: Scene, move: Move) -> _Turn:
        refusal = (
            None if isinstance(move, Place | End) else words.REFUSED[power_of(move)].translated
        )
        return Turn(scene, refusal, (REFUSAL,))

    def revisit(self, state: State, scene: Scene) -> _Turn:
        return Turn(Scene(Hand(scene.hand.cursor)))

    def how_to_play(self, state: State) -> Iterable[str]:
        return help_text.rules(state)

    def view(self, state: State, scene: Scene, context: Context) -> Screen:
        return screen(state, scene, context)

    def review(self, timeline: "Timeline[State, Move, Event]") -> "Reviewing":
        from shape_arcade.puzzles.grid.review import review

        return review(timeline)

    def race_caveat(self) -> str:
        return _("Docks depend on the board, so your pieces and your rival’s can part ways.")

    def story(self, states: Sequence[State]) -> str:
        """A square for each tenth of the run, by how full the board got. The last is its end."""
        peaks = (max(each.capacity for each in part) for part in story.in_parts(states)[:-1])
        told = (
            story.GOOD if peak < _FILLING else story.FAIR if peak < _TIGHT else story.POOR
            for peak in peaks
        )
        return "".join(told) + story.ENDED

    def verdict(self, state: State, earlier: Iterable[State]) -> Search | None:
        if state.outcome != "lost":
            return None
        from shape_arcade.rules.grid.hints.verdict import judge

        return judge(state, earlier)

    def record(self, before: State, state: State, context: Context, now: int) -> Recorded:
        return milestones.record(before, state, context, now)

    def shown_score(self, state: State, scene: Scene) -> int:
        return scene.on_show(state)[0].tally.score

    def marks(self, state: State, scene: Scene) -> Iterable[Mark]:
        return board_view.marks(*scene.on_show(state))

    def mood(self, state: State) -> Mood:
        return "calm" if state.setup.is_zen else "lively"

    def menu(self, context: Context, link: Callable[[Options], str]) -> tuple[Node, ...]:
        return menu(context.options, profile_in(context), link)

    def upgrade_move(self, name: str) -> str:
        """As in "place 0 3,4", "swap 1", "eraser (1, 2)" and "wave 0 1"."""
        match name.partition(" ")[0], [int(digit) for digit in re.findall("[0-9]", name)]:
            case "place", [position, row, column]:
                return str(Place(position, (row, column)))
            case "swap", [position]:
                return str(SwapPiece(position))
            case "eraser", [row, column]:
                return str(Erase((row, column)))
            case "wave", [old, new] if max(old, new) < len(COLORS):
                return str(Recolor(old, new))
        return name


def _play(state: State, scene: Scene, event: Input) -> _Turn:
    if scene.step is not None:  # the way out can be read, but not played
        return Turn(scene, interpret(*scene.on_show(state), event).message)
    before = scene.hand
    hand, move, message = interpret(state, before, event)
    if move:
        return Turn(scene._replace(hand=hand, slip=_slip(before, event, move)), move=move)
    if hand is not before:
        scene = scene._replace(hand=hand)
    cues: tuple[Cue, ...] = motion.REFUSAL if message and message.tone == "bad" else ()
    if hand.grip and isinstance(event, Press | Drag):
        cues = (Carry(event.at),)
    if not isinstance(event, Cancel):
        cues += _pick_up(before, hand)
    cues += (*_returning(state, before, hand), *_focus(state, hand, event))
    if hand.power == "wave" and hand.color is None and hand != before:
        cues += (Focus(".picker :enabled"),)
    return Turn(scene, message, cues, redraws=not isinstance(event, Drag | Hover))


def _slip(hand: Hand, event: Input, move: Move) -> tuple[float, float]:
    if not (hand.grip and isinstance(event, Drop) and isinstance(move, Place)):
        return 0, 0
    row, column = hand.grip.corner_at(event)
    return row - move.cell[0], column - move.cell[1]


def _pick_up(before: Hand, after: Hand) -> tuple[Cue, ...]:
    held = after.position, after.power
    return () if held in ((None, None), (before.position, before.power)) else (PICK,)


def _returning(state: State, before: Hand, after: Hand) -> tuple[Cue, ...]:
    piece = chosen_piece(state, before)
    if piece and before.grip and not after.grip and before.position is not None:
        return motion.glide_home(piece, before.position, before.grip.dock_scale)
    return ()


def _focus(state: State, hand: Hand, event: Input) -> tuple[Cue, ...]:
    """Focus goes to where the next key will act."""
    if state.is_over or hand.power == "wave" or not isinstance(event, Key | Command | Activate):
        return ()
    if isinstance(event, Key) and event.name in READING_KEYS:
        return ()
    if state.outcome == "stuck" and not hand.power:
        return (Focus("[data-action=rescue]"),)
    return (Focus(cell_selector(hand.cursor)),)
