"""A run, with the history that undo and redo walk through."""

from typing import Any, NamedTuple

from game.core.puzzle import AnyPuzzle, Options
from game.core.records import Record, as_flag, as_list, as_record, require

UNDO_DEPTH = 100


class Played(NamedTuple):
    move: str
    before: Any


class Run(NamedTuple):
    state: Any
    assisted: bool = False
    # The moves taken back, the next one first. Saved, or a reload would make an undo free.
    undone: tuple[str, ...] = ()
    past: tuple[Played, ...] = ()
    future: tuple[Any, ...] = ()  # the state after each undone move, while the page remembers it


def after_move(run: Run, move: str, state: object, puzzle: AnyPuzzle) -> Run:
    past = (*run.past[1 - UNDO_DEPTH :], Played(move, run.state))
    if run.undone[:1] != (move,):
        return Run(state, run.assisted or bool(run.undone), (), past)
    # The same move again is a redo, but it refunds nothing that was paid on either way there.
    if run.future and puzzle.standing(run.future[0]).score <= puzzle.standing(state).score:
        return redone(run)
    return Run(state, run.assisted, run.undone[1:], past)


def undone(run: Run) -> Run:
    move, before = run.past[-1]
    return Run(before, run.assisted, (move, *run.undone), run.past[:-1], (run.state, *run.future))


def redone(run: Run) -> Run:
    past = (*run.past, Played(run.undone[0], run.state))
    return Run(run.future[0], run.assisted, run.undone[1:], past, run.future[1:])


def encode_run(run: Run, puzzle: AnyPuzzle) -> Record:
    return {"state": puzzle.encode(run.state), "assisted": run.assisted, "undone": run.undone}


def decode_run(record: Record, puzzle: AnyPuzzle, options: Options) -> Run:
    moves = as_list(record.get("undone", []), "undone")
    require(all(isinstance(move, str) for move in moves), "an undone move is not text")
    return Run(
        puzzle.decode(options, as_record(record.get("state"), "state")),
        as_flag(record.get("assisted", False), "assisted"),
        tuple(map(str, moves)),
    )
