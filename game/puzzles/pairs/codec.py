"""A run as stored facts, and back."""

from game.core.chance import LARGEST_SEED
from game.core.records import Record, as_choice, as_list, as_whole, require
from game.puzzles.pairs.layouts import FORMS, Form, layout_for
from game.puzzles.pairs.rules import MISTAKES_TO_LOSE, Attempt, State


def encode(state: State) -> Record:
    return {
        "seed": state.layout.seed,
        "matched": list(state.matched),
        "selected": state.selected,
        "mistakes": [list(attempt) for attempt in state.mistakes],
    }


def decode(record: Record) -> State:
    seed = record.get("seed")
    state = State(
        layout=layout_for("default" if seed == "default" else as_whole(seed, "seed", LARGEST_SEED)),
        matched=_forms(record.get("matched"), "matched"),
        selected=as_choice(record.get("selected"), "selected", (*FORMS, None)),
        mistakes=tuple(_attempt(each) for each in as_list(record.get("mistakes"), "mistakes")),
    )
    require(state.selected not in state.matched, "the selected piece is already matched")
    require(len(state.mistakes) <= MISTAKES_TO_LOSE, "there are too many mistakes")
    require(len(set(state.mistakes)) == len(state.mistakes), "a mistake is listed twice")
    require(not (state.is_won and state.is_lost), "the run is both won and lost")
    return state


def _forms(value: object, name: str) -> tuple[Form, ...]:
    forms = tuple(as_choice(each, name, FORMS) for each in as_list(value, name))
    require(len(set(forms)) == len(forms), f"{name} lists a form twice")
    return forms


def _attempt(value: object) -> Attempt:
    forms = _forms(value, "a mistake")
    require(len(forms) == 2, "a mistake is not a pair")
    return Attempt(*forms)
