"""Judges each swap against the others that were open, as the hint would rank them."""

from collections.abc import Generator, Iterable, Sequence

from shape_arcade.rules.match.events import Wave
from shape_arcade.rules.match.hints import foresee
from shape_arcade.rules.match.moves import Move, Swap
from shape_arcade.rules.match.runs import legal_swaps
from shape_arcade.rules.match.state import State
from shape_arcade.rules.review import Judgement

_SWAPS_PER_SLICE = 20


def judge_run(steps: Iterable[tuple[State, Move]]) -> Generator[int, None, list[Judgement[Move]]]:
    """Yields the position that it has reached, after each slice of work."""
    judgements = []
    for position, (state, move) in enumerate(steps):
        if isinstance(move, Swap):
            foreseen = {}
            for index, pair in enumerate(legal_swaps(state.board)):
                if index % _SWAPS_PER_SLICE == 0:
                    yield position
                foreseen[Swap(*pair)] = foresee(state, pair)
            judgements.append(_judge(position, Swap(*sorted((move.first, move.second))), foreseen))
    return judgements


def _judge(
    position: int, swap: Swap, foreseen: dict[Swap, tuple[int, list[Wave]]]
) -> Judgement[Move]:
    best = max(foreseen, key=lambda each: foreseen[each][0])
    (most, better), (worth, waves) = foreseen[best], foreseen[swap]
    merit = worth - sum(each for each, _ in foreseen.values()) // len(foreseen)
    figures = _points(better), _points(waves)
    if worth == most:
        return Judgement(position, 1, merit=merit, figures=figures)
    quality = worth / most if worth > 0 else 0
    return Judgement(position, quality, most - worth, merit, best, _reason(better, waves), figures)


def _reason(better: Sequence[Wave], played: Sequence[Wave]) -> str:
    if _points(better) <= _points(played):
        return "special"
    if any(wave.blasts for wave in better) and not any(wave.blasts for wave in played):
        return "blast"
    return "cascade" if len(better) > len(played) else "gems"


def _points(waves: Sequence[Wave]) -> int:
    return sum(wave.points for wave in waves)
