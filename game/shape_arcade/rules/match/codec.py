"""A state as stored facts, and back. Each row is a line such as "star square:bomb hypercube"."""

from shape_arcade.rules.cells import cell_text
from shape_arcade.rules.chance import LARGEST_SEED
from shape_arcade.rules.interface import Options
from shape_arcade.rules.match.board import HYPERCUBE, SCENERY, SHAPES, Gem
from shape_arcade.rules.match.runs import has_move, runs_in
from shape_arcade.rules.match.state import SIZE, State, has_specials, move_limit
from shape_arcade.rules.records import (
    Record,
    RecordError,
    as_flag,
    as_generator,
    as_list,
    as_whole,
    hex_text,
    require,
)

_MOST_MOVES = 10**15
_PLAIN = {shape: Gem(kind) for kind, shape in enumerate(SHAPES)}
_SPECIALS = {
    **_PLAIN,
    **{f"{shape}:bomb": Gem(kind, "bomb") for kind, shape in enumerate(SHAPES)},
    **{f"{shape}:cross": Gem(kind, "cross") for kind, shape in enumerate(SHAPES)},
    "hypercube": HYPERCUBE,
}
_ALL: dict[str, Gem] = {**_SPECIALS, **{gem.power: gem for gem in SCENERY}}
_NAMES = {gem: name for name, gem in _ALL.items()}


def encode(state: State) -> Record:
    record: Record = {
        "seed": state.seed,
        "board": [" ".join([_NAMES[gem] for gem in row]) for row in state.board],
        "generator": hex_text(state.generator),
        "score": state.score,
        "moves": state.moves,
        "longest_cascade": state.longest_cascade,
        "hint_paid": state.is_hint_paid,
    }
    if quest := state.quest:
        return {**record, "needs": dict(quest.needs), "tiles": list(map(cell_text, quest.tiles))}
    return record


def decode(options: Options, record: Record) -> State:
    rows = as_list(record.get("board"), "board")
    gems = _ALL if "stage" in options else _SPECIALS if has_specials(options) else _PLAIN
    board = tuple(_row(row, gems) for row in rows)
    require([len(row) for row in board] == [SIZE] * SIZE, f"the board is not {SIZE}×{SIZE}")
    state = State(
        seed=as_whole(record.get("seed"), "seed", LARGEST_SEED),
        board=board,
        generator=as_generator(record.get("generator")),
        has_specials=has_specials(options),
        score=as_whole(record.get("score"), "score"),
        moves=as_whole(record.get("moves"), "moves", move_limit(options) or _MOST_MOVES),
        longest_cascade=as_whole(record.get("longest_cascade"), "longest_cascade"),
        is_hint_paid=as_flag(record.get("hint_paid"), "hint_paid"),
        move_limit=move_limit(options),
    )
    if "stage" in options:
        from shape_arcade.rules.match.journey.codec import in_stage

        state = in_stage(state, int(options["stage"]), record)
    is_sound = not runs_in(board) and (state.is_over or has_move(board))
    require(is_sound, "the board has a run, or has no move")
    return state


def _row(value: object, gems: dict[str, Gem]) -> tuple[Gem, ...]:
    if not (isinstance(value, str) and gems.keys() >= set(value.split())):
        raise RecordError("a row holds something that is not a gem of this mode")
    return tuple(gems[name] for name in value.split())
