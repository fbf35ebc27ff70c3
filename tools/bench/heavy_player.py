"""A player with every slot in use and ten years of results. The benchmark runs this in the page."""

import time

from shape_arcade.games import LISTINGS
from shape_arcade.kit.cells import cell_name
from shape_arcade.kit.inputs import Activate, Command, Key
from shape_arcade.puzzles.grid.profile import Entry, Profile, merge
from shape_arcade.rules.match.board import legal_swaps
from shape_arcade.rules.run import Run
from shape_arcade.shell import arcade
from shape_arcade.shell.messages import Navigate
from shape_arcade.shell.model import Model, World
from shape_arcade.shell.records.best import Best
from shape_arcade.shell.records.daily_results import DayResult, save_month
from shape_arcade.shell.records.days import days_of, month_after
from shape_arcade.shell.records.slot import Slot
from shape_arcade.shell.records.statistics import History, Score
from shape_arcade.shell.storage.autosave import save_slot
from shape_arcade.shell.storage.loading import load_slot
from shape_arcade.shell.storage.rows import Saves, Storage

SAMPLES = 100

_RESULTS = 10 * 365 * 3
_LATE_MOVE = 10_000


def measure_saving(storage: Storage) -> tuple[dict[str, float], int]:
    saves = Saves(storage)
    timings = {"MatchMania, from move 100": _saving_time(saves, "match", 100)}
    timings["MatchMania, from move 10,000"] = _saving_time(
        saves, "match", _LATE_MOVE - 100 - SAMPLES
    )
    timings["Shape Grid, with no results"] = _saving_time(saves, "grid?size=10", 0)
    _fill(saves)
    timings["Shape Grid, with ten years of results"] = _saving_time(saves, "grid?size=10", 0)
    return timings, sum(len(key) + len(storage.read(key) or "") for key in storage.names())


def _saving_time(saves: Saves, place: str, moves_before: int) -> float:
    world = World(LISTINGS, saves, lambda: 7, lambda: 1, lambda: "2037-01-01", lambda: True)
    game = arcade.Arcade(world, "")
    game.handle(Navigate(f"#/{place}"))
    for _ in range(moves_before):
        _move(game)
    lengths: list[float] = []
    untimed = arcade._autosaved

    def timed(saves: Saves, model: Model, saved: Model | None) -> Model:
        start = time.perf_counter()
        kept = untimed(saves, model, saved)
        if saved and model.slot.standing.moves > saved.slot.standing.moves:
            lengths.append(time.perf_counter() - start)
        return kept

    arcade._autosaved = timed
    while len(lengths) < SAMPLES:
        _move(game)
    arcade._autosaved = untimed
    return 1000 * sum(lengths) / len(lengths)


def _move(game: arcade.Arcade) -> None:
    slot = game._model.slot
    if slot.listing.name == "match":
        for cell in next(legal_swaps(slot.state.board)):
            game.handle(Activate(cell_name(cell)))
    elif slot.standing.status != "playing":
        game.handle(Command("new"))
    else:
        for key in ("1", "enter", "2", "enter", "3", "enter"):
            game.handle(Key(key))


def _fill(saves: Saves) -> None:
    tables = [
        (mode, size, flag)
        for mode in ("standard", "fusion", "challenge")
        for size in (8, 9, 10)
        for flag in (False, True)
    ]
    moment = 1_800_000_000_000
    entries = tuple(
        Entry(*tables[n % len(tables)], 50_000 + n, 4_000_000_000, 300, moment + n)
        for n in range(_RESULTS)
    )
    scores = [Score(moment + n, "grid/standard/10/anchored", 50_000) for n in range(_RESULTS)]
    history = History({f"device-{n}": _RESULTS for n in range(10)}).noting(*scores)
    for listing in LISTINGS:
        puzzle = listing.load()
        for month in (month_after("2027-01", count) for count in range(120)):
            result = DayResult(moment // 1000, 50_000, 300, 10, True)
            save_month(saves, listing.name, month, dict.fromkeys(days_of(month), result))
        profile = merge(Profile(), Profile(entries=entries)) if puzzle.keeper else None
        for options in puzzle.modes.slots():
            slot = load_slot(saves, Slot(listing, puzzle, options))
            run = Run(puzzle.deal(options, 4_000_000_000))
            save_slot(
                saves,
                slot._replace(
                    run=run,
                    displaced=run,
                    best=Best(99_999, 99_999),
                    profile=profile,
                    history=history,
                ),
            )
