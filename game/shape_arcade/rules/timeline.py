"""A run that has been played through once, so that any of its positions is a few moves away."""

from bisect import bisect_left
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import cache
from typing import Generic, NamedTuple

from shape_arcade.rules.interface import Event, IllegalMove, Move, Options, Rules, Seed, State
from shape_arcade.rules.run import CHECKPOINT_EVERY, Run

_KEYFRAME_EVERY = 10  # moves


class Timeline(NamedTuple, Generic[State, Move, Event]):
    """A *position* is a count of moves, from 0 at the deal."""

    rules: Rules[State, Move, Event]
    options: Options
    seed: Seed
    moves: tuple[Move, ...]
    scores: tuple[int, ...]  # at each position
    paces: tuple[int, ...]  # likewise
    keyframes: tuple[State, ...]
    end: State

    def state_at(self, position: int) -> State:
        if position == len(self.moves):
            return self.end
        state = self.keyframes[position // _KEYFRAME_EVERY]
        for move in self.moves[position - position % _KEYFRAME_EVERY : position]:
            state = self.rules.apply(state, move).state
        return state

    def steps(self) -> Iterator[tuple[State, Move]]:
        """Each move, and the state that it was made in."""
        state = self.keyframes[0]
        for position, move in enumerate(self.moves, start=1):
            yield state, move
            passed, beyond = divmod(position, _KEYFRAME_EVERY)
            state = self.rules.apply(state, move).state if beyond else self.keyframes[passed]

    def run_at(self, position: int) -> Run[State, Move, Event]:
        """To play on from."""
        passed = range(CHECKPOINT_EVERY, position + 1, CHECKPOINT_EVERY)
        checkpoints = tuple(self.rules.encode(self.state_at(each)) for each in passed)
        texts, state = tuple(map(str, self.moves[:position])), self.state_at(position)
        return Run(self.rules, self.options, self.seed, state, texts, position, checkpoints)

    def score_at_pace(self, pace: int) -> int:
        """After so many of the moves that a race counts, or at the end."""
        return self.scores[bisect_left(self.paces, pace) if pace < self.paces[-1] else -1]


def pace_of(rules: Rules[State, Move, Event], state: State) -> int:
    return rules.pace(state) if rules.pace else rules.standing(state).moves


def numbers_of(run: Run[State, Move, Event]) -> list[int]:
    """Of the moves that are played. The run must begin at its deal. Raises IllegalMove."""
    rules, texts = run.rules, run.moves[: run.cursor]
    if rules.all_moves:
        known = _numbers_by_text(rules.all_moves)
        return [_number(known, text) for text in texts]
    numbers, state = [], rules.new(run.options, run.seed)
    for text in texts:
        legal = rules.legal_moves(state)
        numbers.append(_number({str(move): index for index, move in enumerate(legal)}, text))
        state = rules.apply(state, legal[numbers[-1]]).state
    return numbers


def trace(
    rules: Rules[State, Move, Event], options: Options, seed: Seed, numbers: Sequence[int]
) -> Generator[int, None, Timeline[State, Move, Event]]:
    """Plays these moves, and yields the position now and then. Raises IllegalMove."""
    state = rules.new(options, seed)
    moves: list[Move] = []
    keyframes, scores, paces = [state], [rules.standing(state).score], [pace_of(rules, state)]
    for number in numbers:
        choices = rules.all_moves() if rules.all_moves else rules.legal_moves(state)
        if number >= len(choices):
            raise IllegalMove(f"there is no move with the number {number}")
        moves.append(choices[number])
        state = rules.apply(state, moves[-1]).state
        scores.append(rules.standing(state).score)
        paces.append(pace_of(rules, state))
        if len(moves) % _KEYFRAME_EVERY == 0:
            keyframes.append(state)
            yield len(moves)
    lists = tuple(moves), tuple(scores), tuple(paces), tuple(keyframes)
    return Timeline(rules, options, seed, *lists, state)


@cache
def _numbers_by_text(all_moves: Callable[[], Sequence[object]]) -> dict[str, int]:
    return {str(move): number for number, move in enumerate(all_moves())}


def _number(known: dict[str, int], text: str) -> int:
    if text not in known:
        raise IllegalMove(f"{text!r} is no move here")
    return known[text]
