"""A run, with the history that undo and redo walk through."""

from typing import Any, NamedTuple

from shape_arcade.kit.modes import Options
from shape_arcade.kit.puzzle import AnyPuzzle
from shape_arcade.rules.records import (
    Record,
    as_flag,
    as_list,
    as_record,
    as_text,
    as_whole,
    require,
)
from shape_arcade.shell.records.days import Day, is_day

UNDO_DEPTH = 100


class Played(NamedTuple):
    move: str
    before: Any


class TakenBack(NamedTuple):
    move: str
    score: int  # as it was before the undo


class Run(NamedTuple):
    state: Any
    assisted: bool = False
    played_ms: int = 0
    started_at: int = 0  # the moment of its first move, in milliseconds since 1970
    started_on: Day = ""  # and its day, by the player's calendar
    is_warned: bool = False  # that help would make it assisted
    # The moves taken back, the next one first. Saved, or a reload would make an undo free.
    undone: tuple[TakenBack, ...] = ()
    past: tuple[Played, ...] = ()
    future: tuple[Any, ...] = ()  # the state after each undone move, while the page remembers it

    def without_history(self) -> "Run":
        """As it would be after a reload."""
        return self._replace(past=(), future=())


def after_move(run: Run, move: str, state: object, puzzle: AnyPuzzle) -> Run:
    """Playing the move that was taken back is a redo, and no assistance."""
    past = (*run.past[1 - UNDO_DEPTH :], Played(move, run.state))
    if run.undone and run.undone[0].move == move:
        # The scores differ if something was paid on either way there, which is not refunded.
        gain = puzzle.standing(state).score - run.undone[0].score
        if gain >= 0 and run.future:
            return redone(run)
        if gain <= 0:
            return run._replace(state=state, undone=run.undone[1:], past=past, future=())
    return run._replace(
        state=state, assisted=run.assisted or bool(run.undone), undone=(), past=past, future=()
    )


def after_aside(run: Run, state: object, puzzle: AnyPuzzle) -> Run:
    """A change that is no move. If it had a price, a redo would refund that, so none is left."""
    is_free = puzzle.standing(state).score == puzzle.standing(run.state).score
    return run._replace(state=state, future=run.future if is_free else ())


def undone(run: Run, puzzle: AnyPuzzle) -> Run:
    move, before = run.past[-1]
    return run._replace(
        state=before,
        undone=(TakenBack(move, puzzle.standing(run.state).score), *run.undone),
        past=run.past[:-1],
        future=(run.state, *run.future),
    )


def redone(run: Run) -> Run:
    past = (*run.past, Played(run.undone[0].move, run.state))
    return run._replace(
        state=run.future[0], undone=run.undone[1:], past=past, future=run.future[1:]
    )


def encode_run(run: Run, puzzle: AnyPuzzle) -> Record:
    return {
        "state": puzzle.encode(run.state),
        "assisted": run.assisted,
        "played_ms": run.played_ms,
        "started_at": run.started_at,
        "started_on": run.started_on,
        "warned": run.is_warned,
        "undone": [each._asdict() for each in run.undone],
    }


def decode_run(record: Record, puzzle: AnyPuzzle, options: Options) -> Run:
    return Run(
        puzzle.decode(options, as_record(record.get("state"), "state")),
        as_flag(record.get("assisted", False), "assisted"),
        as_whole(record.get("played_ms", 0), "played_ms"),
        as_whole(record.get("started_at", 0), "started_at"),
        _day(as_text(record.get("started_on", ""), "started_on")),
        as_flag(record.get("warned", False), "warned"),
        tuple(
            _taken_back(as_record(each, "a move"))
            for each in as_list(record.get("undone", []), "undone")
        ),
    )


def _day(text: str) -> Day:
    require(not text or is_day(text), "started_on is not a date like 2027-03-09")
    return text


def _taken_back(record: Record) -> TakenBack:
    return TakenBack(as_text(record.get("move"), "move"), as_whole(record.get("score"), "score"))
