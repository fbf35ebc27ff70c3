"""What a stage says and shows around the board."""

from collections.abc import Iterable, Sequence

from shape_arcade.kit.cues import Cue
from shape_arcade.kit.profile import Context
from shape_arcade.kit.screen import Result
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.tree import Node
from shape_arcade.puzzles.match.journey import art, effects, goals, summary, words
from shape_arcade.puzzles.match.playback import Playback
from shape_arcade.puzzles.match.presenter import Presenter
from shape_arcade.puzzles.match.profile import Profile, profile_in
from shape_arcade.puzzles.match.view import Floor
from shape_arcade.rules.match.advice import Advice
from shape_arcade.rules.match.board import PEARL, Board
from shape_arcade.rules.match.events import Event, Wave
from shape_arcade.rules.match.journey.obstacles import exits
from shape_arcade.rules.match.journey.quest import Quest
from shape_arcade.rules.match.state import State


class JourneyPresenter(Presenter):
    def opening(self, state: State) -> StatusMessage:
        return words.opening(state, _quest(state))

    def entrance(self, state: State) -> tuple[Cue, ...]:
        return effects.title_card(_quest(state))

    def report(self, events: Sequence[Event], before: State, state: State) -> StatusMessage:
        report = words.report(events, state, _quest(before), _quest(state))
        is_plain = len(events) == 2  # a swap, and one wave
        return report._replace(is_delayed=state.is_over or not is_plain)

    def effects(self, event: Event, before: Board) -> tuple[Cue, ...]:
        return effects.cues_for(event, before)

    def hint(self, state: State, advice: Advice, rank: int, cost: int) -> StatusMessage:
        return words.hint(state.board, _quest(state), advice, rank)

    def rules(self, state: State) -> Iterable[str]:
        return words.rules(_quest(state).stage)

    def floor(self, state: State, playback: Playback) -> Floor:
        has_pearl = any(PEARL in row for row in playback.shown)
        marked = tuple(exits(state.board)) if has_pearl else ()
        return Floor((playback.quest or _quest(state)).tiles, marked, art.DEFINITIONS)

    def gauges(self, state: State, playback: Playback) -> tuple[Node, ...]:
        # A count drops when its wave is over, which is when what it counts has flown to it.
        waves = (each for each in playback.playing + playback.waiting if isinstance(each, Wave))
        quest = next((wave.quest for wave in waves), None) or _quest(state)
        return goals.moves_gauge(state, quest.stage), goals.needs_gauge(quest.needs)

    def result(self, state: State, context: Context) -> Result:
        return summary.result(state, _quest(state), context)

    def profile_after(self, state: State, context: Context) -> Profile:
        profile, quest = profile_in(context), _quest(state)
        if not state.is_won:
            return profile
        return profile.winning(quest.stage, summary.stars_for(state, quest, context.assisted))


def _quest(state: State) -> Quest:
    if state.quest is None:
        raise ValueError("this run is not a stage of Journey")
    return state.quest
