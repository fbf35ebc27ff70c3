"""Shape Matching, as the shell sees it."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from shape_arcade.kit import sounds, story
from shape_arcade.kit.cells import ARROWS
from shape_arcade.kit.cues import Carry, Cue, Focus
from shape_arcade.kit.inputs import Command, Drag, Input, Key
from shape_arcade.kit.language import _
from shape_arcade.kit.profile import Context
from shape_arcade.kit.puzzle import Played, Puzzle, Turn
from shape_arcade.kit.reading import LINE_KEYS
from shape_arcade.kit.screen import Screen
from shape_arcade.kit.status import StatusMessage
from shape_arcade.puzzles.pairs import feedback, help_text, messages, view, words
from shape_arcade.puzzles.pairs.controls import (
    SOURCE_KEYS,
    TARGET_KEYS,
    cursor_after,
    interpret,
    row_at,
)
from shape_arcade.puzzles.pairs.scene import Scene
from shape_arcade.rules.interface import Seed
from shape_arcade.rules.pairs.game import RULES, Event
from shape_arcade.rules.pairs.layouts import layout_after
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.pairs.state import State
from shape_arcade.rules.records import Record

if TYPE_CHECKING:
    from shape_arcade.kit.review import Reviewing
    from shape_arcade.rules.timeline import Timeline

_Turn = Turn[Pair, Scene]


class Pairs(Puzzle[State, Pair, Event, Scene]):
    rules = RULES
    has_review = True
    guide = help_text.GUIDE
    has_undo = False  # it would empty the rule of the one spare mistake
    has_small_buttons = False
    keys = frozenset({*SOURCE_KEYS, *TARGET_KEYS, *ARROWS, *LINE_KEYS})
    commands = frozenset({"onward"})

    def present(self, state: State, bookmark: Record) -> _Turn:
        def form(name: str) -> str | None:
            return next((each for each in state.sources if each == bookmark.get(name)), None)

        scene = Scene(form("selected"))
        if state.mode == "practice" and bookmark.get("board") == state.number - 1 > 0:
            scene = Scene(finished=_board_before(state))
        elif state.mode == "practice" and not scene.selected:
            scene = Scene(waiting=form("waiting"))
        return Turn(scene, messages.opening(scene.on_show(state), scene), feedback.deal_in())

    def respond(self, state: State, scene: Scene, event: Input) -> _Turn:
        shown = scene.on_show(state)
        match event:
            case Key(name) if not (name.isdigit() or shown.is_over):
                return _look_around(shown, scene, event)
            case Command("onward") if scene.finished:
                cues = (*feedback.deal_in(), sounds.SHIMMER)
                return Turn(Scene(), messages.opening(state, Scene()), cues, feedback.MOVE_MS)
        return _handle(shown, scene, event)

    def animate(self, played: Played[State, Pair, Event], scene: Scene) -> _Turn:
        pair, before, state, events, _ = played
        cues = [
            cue
            for event in events
            for cue in feedback.cues_for(event, before, pair, was_held=scene.dropped is not None)
        ]
        if "matched" not in events:
            scene = scene._replace(wobbled=pair if "wobbled" in events else None)
            return _let_go(before, scene, messages.on_event(events[-1], state, pair), tuple(cues))
        has_finished = "climbed" in events and state.mode == "practice"
        scene = Scene(finished=_board_before(state) if has_finished else None)
        message = messages.on_event(events[-1], scene.on_show(state), pair)
        return Turn(scene, message, tuple(cues), feedback.MOVE_MS)

    def refuse(self, state: State, scene: Scene, move: Pair) -> _Turn:
        sentence = (
            _(words.MISSED_THERE_AGAIN) if state.mode == "challenge" else _(words.MISSED_AGAIN)
        )
        message = messages.about_mistake(sentence, state, move)
        return _let_go(state, scene, message, feedback.shake(move))

    def how_to_play(self, state: State) -> Iterable[str]:
        return help_text.rules(state)

    def view(self, state: State, scene: Scene, context: Context) -> Screen:
        return view.screen(scene.on_show(state), scene)

    def review(self, timeline: "Timeline[State, Pair, Event]") -> "Reviewing":
        from shape_arcade.puzzles.pairs.review import review

        return review(timeline)

    def story(self, states: Sequence[State]) -> str:
        """A square for each board, by its mistakes."""
        mistakes = {state.number: len(state.mistakes) for state in states}
        told = "".join((story.GOOD, story.FAIR, story.ENDED)[made] for made in mistakes.values())
        return told.ljust(states[-1].last or 0, story.UNREACHED)

    def bookmark(self, scene: Scene) -> Record:
        board = scene.finished.number if scene.finished else None
        # A press may yet become a drag, so its piece is not chosen until it is let go.
        selected = None if scene.grip else scene.selected
        parts = {"selected": selected, "waiting": scene.waiting, "board": board}
        return {name: value for name, value in parts.items() if value}

    def next_seed(self, state: State) -> Seed | None:
        return layout_after(state.layout).seed if state.mode == "classic" else None


def _board_before(state: State) -> State:
    board = state.on_board(state.number - 1)
    return board._replace(matched=board.sources)


def _look_around(state: State, scene: Scene, key: Key) -> _Turn:
    scene = scene._replace(cursor=cursor_after(state, scene.cursor, key))
    message = messages.line(key.name, state, scene) if key.name in LINE_KEYS else None
    return Turn(scene, message, (Focus(row_at(state, scene.cursor).selector),))


def _handle(state: State, before: Scene, event: Input) -> _Turn:
    scene, move, news = interpret(state, before, event)
    cursor = cursor_after(state, before.cursor, event)
    scene = scene._replace(cursor=cursor, dropped=None if scene.held else before.held)
    if move:
        return Turn(scene, move=move)
    if news == "no piece":
        return _let_go(state, scene, StatusMessage(_(words.PIECE_FIRST)), feedback.nudge_pieces())
    message = messages.chosen(state, scene) if news else None
    cues: tuple[Cue, ...] = (sounds.PICK,) if news else ()
    if scene.dropped:
        return _let_go(state, scene, message, cues)
    if scene.held and isinstance(event, Drag):
        cues += (Carry(event.at),)
    return Turn(before if scene == before else scene, message, cues)


def _let_go(
    state: State, scene: Scene, message: StatusMessage | None, cues: tuple[Cue, ...]
) -> _Turn:
    """No pair was made, so a piece that was in hand goes home."""
    row = scene.dropped
    homing = feedback.glide_home(view.picture_of(state, row), row) if row else ()
    return Turn(scene._replace(dropped=None), message, cues + homing, feedback.MOVE_MS)
