"""A run, with the history that undo and redo walk through."""

from typing import Any, NamedTuple

from game.core.modes import Options
from game.core.puzzle import AnyPuzzle
from game.core.records import Record, as_flag, as_list, as_record, as_text, as_whole

UNDO_DEPTH = 100


class Played(NamedTuple):
    move: str
    before: Any


class Run(NamedTuple):
    state: Any
    assisted: bool = False
    played_ms: int = 0
    # The moves taken back, the next one first. Saved, or a reload would make an undo free.
    undone: tuple[str, ...] = ()
    past: tuple[Played, ...] = ()
    future: tuple[Any, ...] = ()  # the state after each undone move, while the page remembers it


def after_move(run: Run, move: str, state: object, puzzle: AnyPuzzle) -> Run:
    past = (*run.past[1 - UNDO_DEPTH :], Played(move, run.state))
    if run.undone[:1] != (move,):
        return Run(state, run.assisted or bool(run.undone), run.played_ms, past=past)
    # The same move again is a redo, but it refunds nothing that was paid on either way there.
    if run.future and puzzle.standing(run.future[0]).score <= puzzle.standing(state).score:
        return redone(run)
    return run._replace(state=state, undone=run.undone[1:], past=past, future=())


def undone(run: Run) -> Run:
    move, before = run.past[-1]
    future = (run.state, *run.future)
    return run._replace(state=before, undone=(move, *run.undone), past=run.past[:-1], future=future)


def redone(run: Run) -> Run:
    past = (*run.past, Played(run.undone[0], run.state))
    return run._replace(
        state=run.future[0], undone=run.undone[1:], past=past, future=run.future[1:]
    )


def encode_run(run: Run, puzzle: AnyPuzzle) -> Record:
    return {
        "state": puzzle.encode(run.state),
        "assisted": run.assisted,
        "played_ms": run.played_ms,
        "undone": run.undone,
    }


def decode_run(record: Record, puzzle: AnyPuzzle, options: Options) -> Run:
    return Run(
        puzzle.decode(options, as_record(record.get("state"), "state")),
        as_flag(record.get("assisted", False), "assisted"),
        as_whole(record.get("played_ms", 0), "played_ms"),
        tuple(as_text(move, "a move") for move in as_list(record.get("undone", []), "undone")),
    )
