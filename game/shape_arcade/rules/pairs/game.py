"""Shape Matching's rules. A wrong pair is a legal move, which costs a mistake."""

from typing import Literal

from shape_arcade.rules.interface import IllegalMove, Rules, Standing, Status, Step
from shape_arcade.rules.pairs.codec import decode, encode
from shape_arcade.rules.pairs.moves import Pair, parse_move
from shape_arcade.rules.pairs.state import State, new

# In Practice a wrong pair only wobbles. Climbing to the next board follows the last match of one.
Event = Literal["matched", "missed", "wobbled", "climbed"]


def legal_moves(state: State) -> list[Pair]:
    pairs = (Pair(source, target) for source in state.sources for target in state.targets)
    return [] if state.is_over else [pair for pair in pairs if pair not in state.mistakes]


def apply(state: State, pair: Pair) -> Step[State, Event]:
    if state.is_over:
        raise IllegalMove("the run is over")
    for form in pair:
        if form not in state.sources:
            raise IllegalMove(f"{form} is not on the board")
    if pair in state.mistakes:
        raise IllegalMove("that wrong pair has been tried already")
    if pair.source == pair.target:
        return _match(state, pair.source)
    if state.mode == "practice":
        return Step(state, ("wobbled",))
    return Step(state._replace(mistakes=(*state.mistakes, pair)), ("missed",))


def standing(state: State) -> Standing:
    status: Status = "won" if state.is_won else "lost" if state.is_lost else "playing"
    highest_board = state.number if state.mode == "challenge" else 0
    return Standing(state.score, status, state.pairs, highest_board)


def _match(state: State, form: str) -> Step[State, Event]:
    state = state._replace(matched=(*state.matched, form))
    if state.sources or state.number == state.last:
        return Step(state, ("matched",))
    return Step(state.on_board(state.number + 1), ("matched", "climbed"))


RULES = Rules(new, legal_moves, apply, standing, parse_move, encode, decode)
