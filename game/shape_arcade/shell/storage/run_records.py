"""A run as records, and back.

The *head* has the state, the facts and the last few moves. Earlier moves are in *pages*, which
never change, so saving a move costs the same however long the run.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shape_arcade.kit.listing import Listing
from shape_arcade.rules.interface import Seed
from shape_arcade.rules.records import (
    Record,
    RecordError,
    as_choice,
    as_flag,
    as_list,
    as_record,
    as_text,
    as_whole,
    require,
)
from shape_arcade.rules.run import CHECKPOINT_EVERY, Run
from shape_arcade.shell.records.days import as_day
from shape_arcade.shell.records.kept_run import GameRun, KeptRun, RunRef
from shape_arcade.shell.records.pointer import decode_ref, encode_ref
from shape_arcade.shell.records.slot import Slot
from shape_arcade.shell.storage.rows import Row, checksum, row_for, serialised

_LAST_MOMENT = 10**15


class StoredRun(NamedTuple):
    kept: KeptRun  # as storage has it
    keys: tuple[str, ...] = ()  # of the heads that it stands for; its own is the first
    pages: tuple[str, ...] = ()  # their names, in order


class RunSummary(NamedTuple):
    """A line of "Your games". Reading it loads no game."""

    key: str
    ref: RunRef
    score: int
    status: str
    assisted: bool
    played_on: str
    is_race: bool = False


def deal_prefix(slot: Slot, seed: Seed) -> str:
    return f"run/{slot.name}/{seed}/"


def run_name(ref: RunRef) -> str:
    return deal_prefix(ref.slot, ref.seed) + ref.id


def page_name(head_name: str, page: str) -> str:
    return f"{head_name}/log-{page}"


def is_page(row: Row) -> bool:
    return "/log-" in row.key


def moment_of(rank: str) -> int:
    return _LAST_MOMENT - int(rank.partition(" ")[0])


def run_rows(kept: KeptRun, version: str, known: StoredRun | None) -> tuple[list[Row], StoredRun]:
    """The head, and the pages that `known` does not have."""
    name, run = run_name(kept.ref), kept.run
    names = list(known.pages[: _pages_shared(run, known.kept.run)] if known else ())
    rows = []
    for page in encode_pages(run, first=len(names)):
        names.append(checksum(serialised(page)))
        rows.append(row_for(page_name(name, names[-1]), "", page))
    # Counted down, so that the run played last comes first.
    rank = f"{_LAST_MOMENT - kept.played_at:016}" if run.has_move and kept.slot.is_listed else ""
    head = row_for(name, version, {**encode_head(kept), "pages": " ".join(names)}, rank)
    return [*rows, head], StoredRun(kept, (head.key,), tuple(names))


def _pages_shared(run: GameRun, other: GameRun) -> int:
    if run.origins is not other.origins:
        return 0
    count = min(len(run.checkpoints), len(other.checkpoints))
    while count and run.checkpoints[count - 1] is not other.checkpoints[count - 1]:
        count -= 1
    return count + bool(run.origins)


def encode_head(kept: KeptRun) -> Record:
    run, standing = kept.run, kept.run.standing
    return {
        **encode_ref(kept.ref),
        "score": standing.score,
        "status": standing.status,
        "assisted": kept.assisted,
        "warned": kept.is_warned,
        "played_ms": kept.played_ms,
        "started_on": kept.started_on,
        "played_on": kept.played_on,
        "played_at": kept.played_at,
        "record_score": kept.record_score,
        "awards": sorted(kept.awards),
        "bookmark": dict(kept.bookmark),
        **({"rival": kept.rival} if kept.rival else {}),
        "state": run.rules.encode(run.state),
        "cursor": run.cursor,
        **_encode_moves(run.moves[len(run.checkpoints) * CHECKPOINT_EVERY :]),
    }


def encode_pages(run: GameRun, first: int = 0) -> Iterator[Record]:
    if run.origins and not first:
        yield {**_encode_moves(()), "states": list(run.origins)}
    for index in range(max(first - bool(run.origins), 0), len(run.checkpoints)):
        moves = run.moves[index * CHECKPOINT_EVERY : (index + 1) * CHECKPOINT_EVERY]
        yield {**_encode_moves(moves), "states": [run.checkpoints[index]]}


def _encode_moves(moves: Sequence[str]) -> Record:
    text = " ".join(moves)
    return {"moves": text, "check": checksum(text)}


def decode_summary(key: str, head: Record, listings: Sequence[Listing]) -> RunSummary:
    return RunSummary(
        key,
        decode_ref(head, listings),
        as_whole(head.get("score"), "score"),
        as_choice(head.get("status"), "status", ("playing", "stuck", "won", "lost")),
        as_flag(head.get("assisted"), "assisted"),
        as_day(head.get("played_on"), "played_on"),
        "rival" in head,
    )


def decode_run(head: Record, pages: object, listings: Sequence[Listing]) -> tuple[KeptRun, bool]:
    """And whether its log is whole. If it is not, the run has its state and no history."""
    slot, seed, run_id = decode_ref(head, listings)
    rules = slot.listing.puzzle.rules
    state = rules.decode(slot.options, as_record(head.get("state"), "state"))
    run = Run(rules, slot.options, seed, state)
    try:
        run, is_whole = _with_log(run, head, as_list(pages, "pages")), True
    except RecordError:
        run, is_whole = run.without_history(), False
    kept = KeptRun(
        run_id,
        slot,
        run,
        assisted=as_flag(head.get("assisted"), "assisted"),
        is_warned=as_flag(head.get("warned"), "warned"),
        played_ms=as_whole(head.get("played_ms"), "played_ms"),
        started_on=as_day(head.get("started_on"), "started_on"),
        played_on=as_day(head.get("played_on"), "played_on"),
        played_at=as_whole(head.get("played_at"), "played_at", _LAST_MOMENT // 2),
        record_score=as_whole(head.get("record_score"), "record_score"),
        awards=frozenset(as_text(each, "awards") for each in as_list(head.get("awards"), "awards")),
        bookmark=as_record(head.get("bookmark"), "bookmark"),
        rival=as_text(head.get("rival", ""), "rival"),
    )
    return kept, is_whole


def _with_log(run: GameRun, head: Record, pages: Sequence[object]) -> GameRun:
    moves: list[str] = []
    origins: list[Record] = []
    checkpoints: list[Record] = []
    for index, page in enumerate(as_record(each, "a page") for each in pages):
        own = _decode_moves(page)
        states = [as_record(each, "a state") for each in as_list(page.get("states"), "states")]
        if states and not (index or own):
            origins = states
        else:
            require((len(own), len(states)) == (CHECKPOINT_EVERY, 1), "a page is not full")
            moves += own
            checkpoints += states
    moves += _decode_moves(head)
    require(len(moves) // CHECKPOINT_EVERY == len(checkpoints), "a page is missing")
    cursor = as_whole(head.get("cursor"), "cursor", len(moves))
    if not (cursor or origins):
        require(run.state == run.rules.new(run.options, run.seed), "the moves are missing")
    return run._replace(
        moves=tuple(moves), cursor=cursor, checkpoints=tuple(checkpoints), origins=tuple(origins)
    )


def _decode_moves(record: Record) -> list[str]:
    text = as_text(record.get("moves"), "moves")
    require(checksum(text) == record.get("check"), "the moves have changed")
    return text.split()
