"""A state as stored facts, and back. The seed and the board's number say what was dealt."""

from collections.abc import Sequence

from shape_arcade.rules.chance import LARGEST_SEED
from shape_arcade.rules.interface import Options
from shape_arcade.rules.pairs.layouts import DEFAULT
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.pairs.state import MISTAKES_TO_LOSE, State, new
from shape_arcade.rules.records import Record, as_choice, as_list, as_whole, require

_HIGHEST_BOARD = 10**9


def encode(state: State) -> Record:
    return {
        "seed": state.layout.seed,
        "board": state.number,
        "matched": list(state.matched),
        "mistakes": [list(pair) for pair in state.mistakes],
    }


def decode(options: Options, record: Record) -> State:
    seed = record.get("seed")
    is_default = options["mode"] == "classic" and seed == DEFAULT.seed
    first = new(options, DEFAULT.seed if is_default else as_whole(seed, "seed", LARGEST_SEED))
    number = as_whole(record.get("board", 1), "board", first.last or _HIGHEST_BOARD)
    require(number > 0, "board is 0")
    state = first.on_board(number)
    forms, mistakes = state.sources, as_list(record.get("mistakes"), "mistakes")
    state = state._replace(
        matched=_forms(record.get("matched"), "matched", forms),
        mistakes=tuple(_mistake(each, forms) for each in mistakes),
    )
    is_practice = state.mode == "practice"
    most_mistakes = 0 if is_practice else MISTAKES_TO_LOSE
    require(len(state.mistakes) <= most_mistakes, "there are too many mistakes")
    require(len(set(state.mistakes)) == len(state.mistakes), "a mistake is listed twice")
    require(not (state.is_won and state.is_lost), "the run is both won and lost")
    if state.sources or number == state.last:
        return state
    # Format 1 kept a finished board of Practice until the next was asked for.
    require(is_practice, "the board is finished, but not the run")
    return state.on_board(number + 1)


def _forms(value: object, name: str, dealt: Sequence[str]) -> tuple[str, ...]:
    forms = tuple(as_choice(each, name, dealt) for each in as_list(value, name))
    require(len(set(forms)) == len(forms), f"{name} lists a form twice")
    return forms


def _mistake(value: object, dealt: Sequence[str]) -> Pair:
    forms = _forms(value, "a mistake", dealt)
    require(len(forms) == 2, "a mistake is not a pair")
    return Pair(*forms)
