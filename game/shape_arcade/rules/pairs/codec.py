"""A run as stored facts, and back. The seed and the board's number say what was dealt."""

from collections.abc import Sequence
from dataclasses import replace

from shape_arcade.kit.puzzle import Seed
from shape_arcade.rules.chance import LARGEST_SEED
from shape_arcade.rules.pairs.board import MISTAKES_TO_LOSE, Attempt, State
from shape_arcade.rules.pairs.game import Game, Mode, layout_of, new_game
from shape_arcade.rules.records import Record, as_choice, as_list, as_whole, require

_HIGHEST_BOARD = 10**9


def encode(game: Game) -> Record:
    board = game.board
    record = {
        "seed": board.layout.seed,
        "matched": list(board.matched),
        "selected": board.selected,
        "mistakes": [list(attempt) for attempt in board.mistakes],
    }
    if game.mode == "classic":
        return record
    return {**record, "board": game.number, "waiting": game.waiting}


def decode(record: Record, mode: Mode = "classic", is_daily: bool = False) -> Game:
    is_default = mode == "classic" and record.get("seed") == "default"
    seed: Seed = "default" if is_default else as_whole(record.get("seed"), "seed", LARGEST_SEED)
    first = new_game(mode, seed, is_daily)
    number = as_whole(record.get("board", 1), "board", first.last or _HIGHEST_BOARD)
    require(number > 0, "board is 0")
    layout = layout_of(mode, seed, number)
    forms = layout.sources
    board = State(
        layout=layout,
        matched=_forms(record.get("matched"), "matched", forms),
        selected=as_choice(record.get("selected"), "selected", (*forms, None)),
        mistakes=tuple(
            _attempt(each, forms) for each in as_list(record.get("mistakes"), "mistakes")
        ),
    )
    is_practice = mode == "practice"
    may_wait = board.targets if is_practice and board.selected is None else ()
    waiting = as_choice(record.get("waiting"), "waiting", (*may_wait, None))
    game = replace(first, board=board, number=number, waiting=waiting)
    require(board.selected not in board.matched, "the selected piece is already matched")
    require(
        len(board.mistakes) <= (0 if is_practice else MISTAKES_TO_LOSE),
        "there are too many mistakes",
    )
    require(len(set(board.mistakes)) == len(board.mistakes), "a mistake is listed twice")
    require(not (board.is_won and board.is_lost), "the run is both won and lost")
    require(is_practice or board.is_won == game.is_won, "the board is finished, but not the run")
    return game


def _forms(value: object, name: str, dealt: Sequence[str]) -> tuple[str, ...]:
    forms = tuple(as_choice(each, name, dealt) for each in as_list(value, name))
    require(len(set(forms)) == len(forms), f"{name} lists a form twice")
    return forms


def _attempt(value: object, dealt: Sequence[str]) -> Attempt:
    forms = _forms(value, "a mistake", dealt)
    require(len(forms) == 2, "a mistake is not a pair")
    return Attempt(*forms)
