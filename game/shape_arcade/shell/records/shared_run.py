"""A run as a link carries it, played through."""

from heapq import nlargest
from typing import NamedTuple

from shape_arcade.kit.listing import GameEvent, GameMove, GameState
from shape_arcade.rules.run_code import Code
from shape_arcade.rules.timeline import Timeline
from shape_arcade.shell.records.slot import Slot

GameTimeline = Timeline[GameState, GameMove, GameEvent]

_MOST_HIGHS, _MOST_TURNS = 5, 12


class SharedRun(NamedTuple):
    slot: Slot
    code: Code
    timeline: GameTimeline
    # Its big moments, each the position after a move.
    highs: tuple[int, ...]  # that scored at least twice what is usual
    turns: tuple[int, ...]  # that a race does not count: mistakes and power-ups

    @property
    def length(self) -> int:
        return len(self.timeline.moves)

    @property
    def score(self) -> int:
        return self.timeline.scores[-1]

    @property
    def is_finished(self) -> bool:
        return self.timeline.rules.standing(self.timeline.end).is_over


def shared_run(slot: Slot, code: Code, timeline: GameTimeline) -> SharedRun:
    scores, paces, is_aside = timeline.scores, timeline.paces, timeline.rules.is_aside
    gains = {at: scores[at] - scores[at - 1] for at in range(1, len(scores))}
    usual = sorted(gains.values())[len(gains) // 2] if gains else 0
    large = (at for at, gain in gains.items() if gain >= max(2 * usual, 1))
    highs = nlargest(_MOST_HIGHS, large, key=gains.__getitem__)
    turns = [
        at for at in gains if paces[at] == paces[at - 1] and not is_aside(timeline.moves[at - 1])
    ]
    return SharedRun(slot, code, timeline, tuple(sorted(highs)), tuple(turns[-_MOST_TURNS:]))
