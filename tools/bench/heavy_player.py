"""Backups of players who have played a great deal. Every run in them is really played."""

import json
import random
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta

from shape_arcade.games import LISTINGS
from shape_arcade.kit.listing import GameMove
from shape_arcade.rules.records import Record
from shape_arcade.shell.records.best import Best
from shape_arcade.shell.records.daily_results import DayResult, MonthOfResults, encode_month
from shape_arcade.shell.records.days import month_of, seed_of
from shape_arcade.shell.records.kept_run import KeptRun, RunRef, dealt
from shape_arcade.shell.records.slot import as_slot, daily_slot
from shape_arcade.shell.storage.rows import FORMAT
from shape_arcade.shell.storage.run_records import encode_head, encode_pages

DAYS = 3652
KEPT_RUNS = 500
KEPT_MOVES = 100

_SECOND_TRY_EVERY = 2  # days
_FIRST_MOMENT = 1_500_000_000_000


def long_runs(*lengths: int) -> bytes:
    """Of MatchMania. Each one's seed is its length."""
    return _backup({}, (_kept_run(length, length) for length in lengths))


def ten_years(today: date) -> bytes:
    """Every daily puzzle up to yesterday, with a second try every other day, and the kept runs."""
    days = [(today - timedelta(ago)).isoformat() for ago in range(DAYS, 0, -1)]
    months: dict[str, MonthOfResults] = {}
    with ProcessPoolExecutor() as pool:
        runs = list(pool.map(_kept_run, range(KEPT_RUNS), [KEPT_MOVES] * KEPT_RUNS))
        for day, games in zip(days, pool.map(_dailies, days, chunksize=50), strict=True):
            for game, result, best, tries in games:
                name = f"days/{game}/{month_of(day)}"
                news = MonthOfResults({day: result}, {day: best})
                months[name] = months.get(name, news).merged(news)
                runs += tries
    return _backup({name: encode_month(month) for name, month in months.items()}, runs)


def _dailies(day: str) -> list[tuple[str, DayResult, Best, list[Record]]]:
    """The worse of two tries comes first, so that the second beats it."""
    games = []
    count = 2 if date.fromisoformat(day).toordinal() % _SECOND_TRY_EVERY else 1
    for index, listing in enumerate(LISTINGS):
        slot = daily_slot(listing, day)
        refs = (RunRef(slot, seed_of(day), f"{seed_of(day):014x}{index}{n}") for n in range(count))
        tries = sorted(
            (_played(ref, KEPT_MOVES) for ref in refs), key=lambda each: each.run.standing
        )
        score, _, moves, feat = tries[0].run.standing
        result, best = DayResult(0, score, moves, feat, True), Best(tries[-1].run.standing.score)
        games.append((listing.name, result, best, [_record(each) for each in tries]))
    return games


def _kept_run(seed: int, moves: int) -> Record:
    return _record(_played(RunRef(as_slot("match/classic", LISTINGS), seed, f"{seed:016x}"), moves))


def _played(ref: RunRef, most_moves: int) -> KeptRun:
    """At random, among the moves that score; now and then, among all."""
    kept, chance = dealt(ref), random.Random(ref.id)
    run = kept.run
    while run.cursor < most_moves and (moves := run.rules.legal_moves(run.state)):
        tries = (run.play(move).state for move in _shuffled(moves, chance))
        first = next(tries)
        is_gain = first.standing.score > run.standing.score or chance.random() < 0.01
        gains = (each for each in tries if each.standing.score > run.standing.score)
        run = first if is_gain else next(gains, first)
    day = ref.slot.day or "2027-01-01"
    moment = _FIRST_MOMENT + int(ref.id, 16) % 10**11
    return kept._replace(run=run, started_on=day, played_on=day, played_at=moment)


def _shuffled(moves: Sequence[GameMove], chance: random.Random) -> list[GameMove]:
    return chance.sample(moves, len(moves))


def _record(kept: KeptRun) -> Record:
    return {**encode_head(kept), "pages": list(encode_pages(kept.run))}


def _backup(records: Record, runs: Iterable[Record]) -> bytes:
    backup = {"app": "shape-arcade", "format": FORMAT, "records": records, "runs": list(runs)}
    return json.dumps(backup, separators=(",", ":")).encode()
