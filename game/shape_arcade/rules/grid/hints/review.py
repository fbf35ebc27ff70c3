"""Judges each placement by the best plan that it leaves for its dock, against the hint's plan."""

from collections import Counter
from collections.abc import Generator, Sequence

from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.events import Event
from shape_arcade.rules.grid.fitting import find_way
from shape_arcade.rules.grid.hints.advice import places_of
from shape_arcade.rules.grid.hints.evaluation import WEIGHTS, features_of
from shape_arcade.rules.grid.hints.planning import Plan, following, plan_dock
from shape_arcade.rules.grid.hints.rescue import dock_rescue
from shape_arcade.rules.grid.masks import offset_of
from shape_arcade.rules.grid.moves import Move, Place
from shape_arcade.rules.grid.state import State
from shape_arcade.rules.review import Judgement
from shape_arcade.rules.searching import Answer
from shape_arcade.rules.timeline import Timeline

GridTimeline = Timeline[State, Move, Event]
_Plans = dict[tuple[Sequence[Blocks | None], Blocks], Plan]

_UNPLACED = 2400  # what a piece that fits nowhere takes from a plan's worth
_WORST_COST = 1000  # at which a move's quality is 0
# The reason that each of the evaluation's features counts toward.
_REASONS = ("edges", *["clearing"] * 2, "room", *["gaps"] * 2, *["room"] * 7, *["prospects"] * 5)


def judge_run(timeline: GridTimeline) -> Generator[int, None, list[Judgement[Move]]]:
    """Yields the position that it has reached, after each slice of work."""
    judgements: list[Judgement[Move]] = []
    plans: _Plans = {}
    for position, (state, move) in enumerate(timeline.steps()):
        if position == len(timeline.moves) - 1 and timeline.end.outcome == "won":
            judgements.append(Judgement(position, 1))  # no plan is better than a win
        elif isinstance(move, Place):
            judgements.append((yield from _at(position, _judge(position, state, move, plans))))
    return judgements


def last_chance(timeline: GridTimeline) -> Generator[int, None, tuple[int, Move] | None]:
    """Of a lost run: the last position of its last dock that could be saved, and a move that does.

    A Swap is luck, and so saves nothing here.
    """
    after, end = timeline.end, len(timeline.moves)
    for position in reversed(range(end if after.outcome == "lost" else 0)):
        state = timeline.state_at(position)
        if state.dock.count(None) > after.dock.count(None):
            break
        if way := (yield from _at(end, find_way(state.dock, state.board, state.setup))):
            return position, places_of(way)[0]
        rescue = yield from _at(end, dock_rescue(state, 0))
        if rescue and rescue.power != "swap":
            return position, rescue.uses[0]
        after = state
    return None


def _judge(
    position: int, state: State, place: Place, plans: _Plans
) -> Generator[None, None, Judgement[Move]]:
    """`plans` carries the plan for the rest of the dock to the next move, which needs it too."""
    dock, board, setup = state.dock, state.board, state.setup
    best = plans.get((dock, board)) or (yield from plan_dock(dock, board, setup))
    first = following(((place.position, offset_of(place.cell)),), dock, board, setup)
    plans.clear()
    cleared = (board.filled & ~first.board.filled).bit_count()
    if first.way == best.way[:1]:
        return Judgement(position, 1, merit=cleared)
    left = tuple(None if at == place.position else piece for at, piece in enumerate(dock))
    rest = plans[left, first.board] = yield from plan_dock(left, first.board, setup)
    played = Plan(first.way + rest.way, rest.board, first.gained + rest.gained)

    losses = Counter({"bonus": best.gained - played.gained})
    ours, theirs = features_of(played.board, setup), features_of(best.board, setup)
    for reason, weight, our, their in zip(_REASONS, WEIGHTS, ours, theirs, strict=True):
        losses[reason] += weight * (their - our)
    losses["unplaced"] = _UNPLACED * (len(best.way) - len(played.way))
    cost = sum(losses.values())
    if cost <= 0 or len(played.way) > len(best.way):
        return Judgement(position, 1, merit=cleared)
    quality, reason = max(0, 1 - cost / _WORST_COST), max(losses, key=losses.__getitem__)
    return Judgement(position, quality, cost, cleared, places_of(best.way)[0], reason)


def _at(position: int, search: Generator[None, None, Answer]) -> Generator[int, None, Answer]:
    while True:
        yield position
        try:
            next(search)
        except StopIteration as end:
            answer: Answer = end.value
            return answer
