"""All that a mode says and shows around the board. Journey has a presenter of its own."""

from collections.abc import Iterable, Sequence

from shape_arcade.kit.cues import Cue
from shape_arcade.kit.language import _, number
from shape_arcade.kit.profile import Context
from shape_arcade.kit.screen import Result
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import gauge, restart_button
from shape_arcade.puzzles.match import art, help_text, words
from shape_arcade.puzzles.match.playback import Playback
from shape_arcade.puzzles.match.profile import Profile, profile_in
from shape_arcade.puzzles.match.view import Floor
from shape_arcade.rules.match.advice import Advice
from shape_arcade.rules.match.board import Board, Gem
from shape_arcade.rules.match.events import Event
from shape_arcade.rules.match.state import State


class Presenter:
    """Of Classic, Specials and the daily puzzle."""

    def opening(self, state: State) -> StatusMessage:
        return words.opening_message(state)

    def entrance(self, state: State) -> tuple[Cue, ...]:
        """Beside the gems that drop in."""
        return ()

    def report(self, events: Sequence[Event], before: State, state: State) -> StatusMessage:
        return words.message_on(events, state)

    def effects(self, event: Event, before: Board) -> tuple[Cue, ...]:
        """Beside those of the gems."""
        return ()

    def hint(self, state: State, advice: Advice, rank: int, cost: int) -> StatusMessage:
        return words.hint(advice, rank, cost)

    def rules(self, state: State) -> Iterable[str]:
        return help_text.rules(state)

    def floor(self, state: State, playback: Playback) -> Floor:
        return Floor()

    def gauges(self, state: State, playback: Playback) -> tuple[Node, ...]:
        longest = f"×{state.longest_cascade}" if state.longest_cascade > 1 else "–"
        moves = f"{state.moves}/{state.move_limit}" if state.move_limit else number(state.moves)
        return (
            gauge("moves", _(words.MOVES), el("dd", moves)),
            gauge("cascade.roomy", _(words.CASCADE), el("dd", longest)),
        )

    def result(self, state: State, context: Context) -> Result:
        gems = (art.picture(Gem(kind)) for kind in range(state.kinds))
        row = el("div.gem-row", *gems, aria_hidden=True)
        return Result(_(words.WON_TITLE), row, (restart_button(),))

    def profile_after(self, state: State, context: Context) -> Profile:
        return profile_in(context)
