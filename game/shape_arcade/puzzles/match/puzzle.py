"""MatchMania, as the shell sees it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from shape_arcade.kit import sounds, story
from shape_arcade.kit.cells import cell_named, cell_selector
from shape_arcade.kit.cues import Focus, Still
from shape_arcade.kit.inputs import Command, Found, Input, Key, Press, Settle, Tick
from shape_arcade.kit.profile import Context, Recorded
from shape_arcade.kit.puzzle import Played, Puzzle, Turn
from shape_arcade.kit.reading import LINE_KEYS, STEP_KEYS
from shape_arcade.kit.screen import Mark, Screen
from shape_arcade.kit.tree import Node
from shape_arcade.puzzles.match import help_text, motion, narration, view, words
from shape_arcade.puzzles.match.controls import KEYS, Hand, interpret
from shape_arcade.puzzles.match.playback import Playback
from shape_arcade.puzzles.match.presenter import Presenter
from shape_arcade.puzzles.match.scene import Scene
from shape_arcade.rules.cells import Cell, cell_text
from shape_arcade.rules.interface import Options
from shape_arcade.rules.match.board import FIXED, gem_at
from shape_arcade.rules.match.events import Event
from shape_arcade.rules.match.game import RULES, is_hint_priced
from shape_arcade.rules.match.moves import Move, PayForHint, Swap
from shape_arcade.rules.match.state import SIZE, State
from shape_arcade.rules.records import Record

if TYPE_CHECKING:
    from shape_arcade.kit.review import Reviewing
    from shape_arcade.rules.timeline import Timeline

_Turn = Turn[Move, Scene]
_FAIR, _RICH = 700, 1_400  # three plain matches give 360


class Match(Puzzle[State, Move, Event, Scene]):
    rules = RULES
    has_review = True
    guide = help_text.GUIDE
    keys = KEYS
    commands = frozenset({"hint", "pause"})
    shortcuts = (("h", "hint"), ("escape", "pause"), ("r", "new"))

    def present(self, state: State, bookmark: Record) -> _Turn:
        is_paused = bookmark.get("paused") is True and not state.is_over
        presenter = _presenter(state)
        cues = () if state.moves else (*motion.deal_in(SIZE), *presenter.entrance(state))
        scene = Scene(Playback(state.board), is_paused=is_paused)
        return Turn(scene, words.PAUSED.translated if is_paused else presenter.opening(state), cues)

    def respond(self, state: State, scene: Scene, event: Input) -> _Turn:
        match event:
            case Tick():
                return _next_beat(state, scene)
            case Settle():
                settled = scene._replace(playback=Playback(state.board))
                return Turn(settled, cues=motion.skipped(scene.playback.waiting))
            case Command("pause") if not state.is_over:
                return _toggle_pause(state, scene)
            case _ if scene.is_paused or state.is_over:
                return Turn(scene)
            case Command("hint"):
                return _ask_for_hint(state, scene)
            case Found(tuple(hints)):
                scene = scene._replace(hints=hints)
                is_priced = is_hint_priced(state)
                return Turn(scene, move=PayForHint()) if is_priced else _show_hint(state, scene)
            case Key():
                return _press_key(state, scene, event)
        return _handle(state, scene, event)

    def animate(self, played: Played[State, Move, Event], scene: Scene) -> _Turn:
        move, before, state, events, _ = played
        if isinstance(move, PayForHint):
            cost = before.score - state.score
            is_replayed = not scene.hints
            return (
                Turn(scene, words.hint_taken(cost))
                if is_replayed
                else _show_hint(state, scene, cost)
            )
        cues, wait = motion.beat_for(events[0], scene.playback.shown)
        scene = Scene(scene.playback.joining(events), scene.hand)
        return Turn(scene, _presenter(state).report(events, before, state), cues, wait)

    def refuse(self, state: State, scene: Scene, move: Move) -> _Turn:
        if not isinstance(move, Swap):
            return Turn(scene)
        for cell in (move.first, move.second):
            if gem_at(state.board, cell) in FIXED:
                return _refuse_fixed(state, scene, cell)
        return Turn(scene, words.REFUSED.translated, *motion.refusal((move.first, move.second)))

    def revisit(self, state: State, scene: Scene) -> _Turn:
        cues = motion.changes(scene.playback.shown, state.board)
        return Turn(Scene(Playback(state.board), Hand(scene.hand.cursor)), cues=cues)

    def how_to_play(self, state: State) -> Iterable[str]:
        return _presenter(state).rules(state)

    def view(self, state: State, scene: Scene, context: Context) -> Screen:
        presenter, playback = _presenter(state), scene.playback
        is_shown = state.is_over and not (playback.playing or playback.waiting)
        return Screen(
            board=view.board(state, scene, presenter.floor(state, playback)),
            buttons=view.buttons(state, scene),
            gauges=presenter.gauges(state, playback),
            result=presenter.result(state, context) if is_shown else None,
        )

    def record(self, before: State, state: State, context: Context, now: int) -> Recorded:
        return Recorded(_presenter(state).profile_after(state, context))

    def menu(self, context: Context, link: Callable[[Options], str]) -> tuple[Node, ...]:
        from shape_arcade.puzzles.match.journey.map import menu

        return menu(context, link)

    def review(self, timeline: "Timeline[State, Move, Event]") -> "Reviewing":
        from shape_arcade.puzzles.match.review import review

        return review(timeline)

    def story(self, states: Sequence[State]) -> str:
        """A square for each three moves, by their points."""
        gains = (part[-1].score - part[0].score for part in story.in_parts(states))
        return "".join(
            story.GOOD if gain >= _RICH else story.FAIR if gain >= _FAIR else story.POOR
            for gain in gains
        )

    def bookmark(self, scene: Scene) -> Record:
        return {"paused": True} if scene.is_paused else {}

    def is_paused(self, scene: Scene) -> bool:
        return scene.is_paused

    def shown_score(self, state: State, scene: Scene) -> int:
        return max(0, state.score - scene.playback.points_to_come)

    def marks(self, state: State, scene: Scene) -> Iterable[Mark]:
        pressed = scene.hand.pressed
        return (Mark(cell_selector(pressed), "data-pressed"),) if pressed else ()

    def upgrade_move(self, name: str) -> str:
        """As in "6,3 7,3"."""
        return "-".join(map(cell_text, filter(None, map(cell_named, name.split()))))


def _presenter(state: State) -> Presenter:
    return _load_presenter(state.quest is not None)


@cache
def _load_presenter(is_journey: bool) -> Presenter:
    if not is_journey:
        return Presenter()
    from shape_arcade.puzzles.match.journey.presenter import JourneyPresenter

    return JourneyPresenter()


def _refuse_fixed(state: State, scene: Scene, cell: Cell) -> _Turn:
    scene = scene._replace(hand=Hand(scene.hand.cursor))
    return Turn(scene, words.immovable(gem_at(state.board, cell)), motion.stuck_fast(cell))


def _press_key(state: State, scene: Scene, key: Key) -> _Turn:
    turn: _Turn
    if (focused := cell_named(key.zone)) and focused != scene.hand.cursor:
        scene = scene._replace(hand=Hand(focused, scene.hand.selected))
    if key.name in LINE_KEYS:
        turn = Turn(scene, narration.line(key.name, state, scene.hand.cursor))
    elif key.name in STEP_KEYS:
        hand, message = narration.step(key.name, state.board, scene)
        turn = Turn(scene._replace(playback=Playback(state.board), hand=hand), message, (Still(),))
    else:
        turn = _handle(state, scene, key)
    return turn._replace(cues=(Focus(cell_selector(turn.scene.hand.cursor)), *turn.cues))


def _handle(state: State, scene: Scene, event: Input) -> _Turn:
    hand, swap = interpret(state.board, scene.playback.unsettled, scene.hand, event)
    picked = hand.selected if hand.selected != scene.hand.selected else None
    is_deselected = scene.hand.selected and not hand.selected
    if hand != scene.hand:
        scene = scene._replace(hand=hand)
    if swap:
        return Turn(scene, move=swap)
    if picked and gem_at(state.board, picked) in FIXED:
        return _refuse_fixed(state, scene, picked)
    if picked:
        return Turn(scene, words.selected(gem_at(state.board, picked)), (sounds.PICK,))
    if is_deselected:
        return Turn(scene, words.DESELECTED.translated)
    return Turn(scene, redraws=not isinstance(event, Press))


def _next_beat(state: State, scene: Scene) -> _Turn:
    playback = scene.playback
    advanced = scene._replace(playback=playback.advanced())
    if not playback.waiting:
        # The last gems have landed and can be played, but are still bouncing.
        return Turn(advanced, wait=motion.BOUNCE_MS if playback.playing else 0)
    event, shown = playback.waiting[0], playback.shown
    cues, wait = motion.beat_for(event, shown)
    return Turn(advanced, cues=(*cues, *_presenter(state).effects(event, shown)), wait=wait)


def _toggle_pause(state: State, scene: Scene) -> _Turn:
    is_paused, hand = not scene.is_paused, Hand(scene.hand.cursor)
    still = scene._replace(playback=Playback(state.board), hand=hand, is_paused=is_paused)
    return Turn(
        still, words.PAUSED.translated if is_paused else words.UNPAUSED.translated, (Still(),)
    )


def _ask_for_hint(state: State, scene: Scene) -> _Turn:
    """Asking again shows the next best, and after the last, the best again."""
    if not scene.hints:
        from shape_arcade.rules.match.hints import rank_swaps

        return Turn(scene, search=rank_swaps(state))
    return _show_hint(state, scene._replace(hint_index=(scene.hint_index + 1) % len(scene.hints)))


def _show_hint(state: State, scene: Scene, cost: int = 0) -> _Turn:
    """A hint is about the settled board, so any cascade skips to its end."""
    advice = scene.hints[scene.hint_index]
    message = _presenter(state).hint(state, advice, scene.hint_index, cost)
    scene = scene._replace(playback=Playback(state.board), hand=Hand(advice.pair[0]))
    follow = Focus(cell_selector(advice.pair[0]))
    return Turn(scene, message, (Still(), follow, *motion.beckon(advice.pair)), help="free")
