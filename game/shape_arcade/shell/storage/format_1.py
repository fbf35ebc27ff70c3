"""Reads the records of save format 1, which kept a run as its state alone."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime

from shape_arcade.kit.listing import GamePuzzle
from shape_arcade.rules.records import Record, as_flag, as_list, as_record, as_text, as_whole
from shape_arcade.rules.run import DamagedLogError, Run
from shape_arcade.shell.records.best import decode_best
from shape_arcade.shell.records.daily_results import MonthOfResults
from shape_arcade.shell.records.days import as_day, month_of
from shape_arcade.shell.records.kept_run import GameRun, KeptRun, RunRef
from shape_arcade.shell.records.pointer import Pointer
from shape_arcade.shell.records.slot import Slot, as_slot
from shape_arcade.shell.storage import documents
from shape_arcade.shell.storage.bundle import Bundle
from shape_arcade.shell.storage.rows import checksum, serialised

_LATEST_START = 10**14  # in milliseconds; any later is no date


def add_record(bundle: Bundle, key: str, records: Mapping[str, object]) -> None:
    """Raises RecordError. `records` has the others that were stored beside this one."""
    record = as_record(records[key], "the record")
    match key.split("/", 1):
        case ["run" | "displaced" as place, name]:
            slot = as_slot(name, bundle.listings)
            kept = _run(slot, record)
            bundle.runs += [] if kept.is_untouched else [kept]
            if place == "run":
                left = _displaced(slot, records.get(f"displaced/{name}"))
                bundle.add(documents.pointer(slot), Pointer(kept.ref, left))
        case ["best", name] if (slot := as_slot(name, bundle.listings)).day:
            month = MonthOfResults(bests={slot.day: decode_best(record)})
            bundle.add(documents.month(slot.listing, month_of(slot.day)), month)
        case ["history", game]:
            recent = [_score(each) for each in as_list(record.get("recent"), "recent")]
            bundle.add_record(f"statistics/{game}", {**record, "recent": recent})
        case ["places"]:
            bundle.add(documents.PLACES, documents.PLACES.decode(record))
        case ["device"]:
            bundle.add(documents.DEVICE, documents.DEVICE.decode(record))
        case _:
            bundle.add_record(key, record)


def _run_id(slot_name: str, mark: object) -> str:
    """The same wherever and whenever that run is read."""
    return checksum(slot_name) + checksum(str(mark))


def _ref(slot: Slot, record: Record) -> RunRef:
    state = as_record(record.get("state"), "state")
    started_at = as_whole(record.get("started_at", 0), "started_at", _LATEST_START)
    run_id = _run_id(slot.name, started_at or serialised(state))
    return RunRef(slot, slot.as_seed(state.get("seed")), run_id)


def _displaced(slot: Slot, record: object) -> tuple[RunRef, ...]:
    with suppress(ValueError):  # which is reported when that record's own turn comes
        return (_ref(slot, as_record(record, "the record")),)
    return ()


def _run(slot: Slot, record: Record) -> KeptRun:
    ref, puzzle = _ref(slot, record), slot.listing.puzzle
    rules, old = puzzle.rules, as_record(record["state"], "state")
    run = Run(rules, slot.options, ref.seed, rules.decode(slot.options, old))
    if run.standing.moves or run.state != rules.new(slot.options, ref.seed):
        chances = [
            as_record(each, "a chance") for each in as_list(old.get("chances", []), "chances")
        ]
        states = [*(rules.decode(slot.options, each) for each in chances), run.state]
        run = run._replace(origins=tuple(map(rules.encode, dict.fromkeys(states))))
    run = _with_undone(run, puzzle, as_list(record.get("undone", []), "undone"))

    started_at = as_whole(record.get("started_at", 0), "started_at")
    played_ms = as_whole(record.get("played_ms", 0), "played_ms", _LATEST_START)
    day = as_day(record.get("started_on", ""), "started_on")
    if started_at and not day:
        day = datetime.fromtimestamp(started_at // 1000, UTC).date().isoformat()
    return KeptRun(
        ref.id,
        slot,
        run,
        assisted=as_flag(record.get("assisted", False), "assisted"),
        is_warned=as_flag(record.get("warned", False), "warned"),
        played_ms=played_ms,
        started_on=day,
        played_on=day,
        played_at=started_at + played_ms,
        # The selection and the pause were in the state, under the names that they still have.
        bookmark=puzzle.bookmark(puzzle.present(run.state, old).scene),
    )


def _with_undone(run: GameRun, puzzle: GamePuzzle, undone: list[object]) -> GameRun:
    """The moves that were taken back come after the cursor, with anything that was paid."""
    ahead, rules = run, run.rules
    with suppress(DamagedLogError):  # "play on" was no move, and left the run assisted anyway
        for entry in (as_record(each, "a move") for each in undone):
            ahead = ahead.followed_by([puzzle.upgrade_move(as_text(entry.get("move"), "move"))])
            if ahead.standing.score > as_whole(entry.get("score"), "score"):
                asides = filter(rules.is_aside, rules.legal_moves(ahead.state))
                ahead = ahead.followed_by(map(str, asides))
    return run._replace(moves=ahead.moves, checkpoints=ahead.checkpoints)


def _score(value: object) -> Record:
    score = as_record(value, "a score")
    started_at = as_whole(score.get("started_at"), "started_at")
    run_id = _run_id(as_text(score.get("slot"), "slot"), started_at)
    return {"ended_at": started_at, "run": run_id, "score": score.get("score")}
