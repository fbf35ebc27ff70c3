"""A stage's position from stored facts, checked against that stage."""

from collections import Counter
from dataclasses import replace

from shape_arcade.rules.cells import cell_text
from shape_arcade.rules.match.board import BOULDER, FIXED, HOLE, ROCK, cells_of, gem_at
from shape_arcade.rules.match.journey.dealing import counted_on, laid_in, tiles_in
from shape_arcade.rules.match.journey.obstacles import landed_pearls
from shape_arcade.rules.match.journey.quest import Need, Quest
from shape_arcade.rules.match.journey.stages import STAGES
from shape_arcade.rules.match.state import State
from shape_arcade.rules.records import Record, as_list, as_record, as_text, as_whole, require

# What may stand fixed in a cell, by what stood there at first. None is anything loose.
_LATER = {HOLE: (HOLE,), BOULDER: (BOULDER, ROCK, None), ROCK: (ROCK, None)}


def in_stage(state: State, number: int, record: Record) -> State:
    stage, board = STAGES[number], state.board
    laid = laid_in(stage)
    for cell in cells_of(board):
        gem = gem_at(board, cell)
        allowed = _LATER.get(laid[cell], (None,)) if cell in laid else (None,)
        require((gem if gem in FIXED else None) in allowed, "the board is not that stage's")
        require((gem.kind or 0) < stage.kinds, "the board has a gem that is not in that stage")
    require(not landed_pearls(board), "a pearl is lying at the bottom")
    require(state.moves <= stage.moves, "moves is over the stage's limit")

    named = {cell_text(cell): cell for cell in tiles_in(stage)}
    names = [as_text(each, "a tile") for each in as_list(record.get("tiles"), "tiles")]
    require(Counter(names) <= Counter(map(cell_text, tiles_in(stage))), "a tile is out of place")
    tiles = tuple(sorted(named[name] for name in names))

    stored = as_record(record.get("needs"), "needs")
    counts = counted_on(board, tiles)
    counts |= {goal: as_whole(stored.get(goal), goal, most) for goal, most in stage.collect.items()}
    quest = Quest(number, tuple(Need(goal, counts[goal]) for goal in stage.goals), tiles)
    return replace(
        state,
        has_specials=stage.has_specials,
        kinds=stage.kinds,
        move_limit=stage.moves,
        quest=quest,
    )
