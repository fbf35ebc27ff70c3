"""Whether saving and undoing cost more late in a run than early."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import Browser, Page

from tools.bench import heavy_player
from tools.bench.report import figure, heading
from tools.bench.script_time import take_spans, timed_page
from tools.probes import import_backup, run_python

_EARLY, _LATE = 50, 5000
_WINDOW = 50  # moves, with that one in the middle; so each window fills one page of the log
_ROUNDS = 5

# Adds up the time of working out what to write, and of handing it to IndexedDB.
_TIME_SAVES = """
import time
from shape_arcade.shell import arcade

spent = [0.0]

def timed(function):
    def wrapper(*arguments):
        start = time.perf_counter()
        result = function(*arguments)
        spent[0] += 1000 * (time.perf_counter() - start)
        return result
    return wrapper

arcade.autosave, arcade.Outbox.save = timed(arcade.autosave), timed(arcade.Outbox.save)
"""


def measure(browser: Browser, address: str) -> None:
    heading(f"MatchMania: the mean of {_WINDOW} moves around move {_LATE:,} ÷ around move {_EARLY}")
    starts = [middle - _WINDOW // 2 for middle in (_EARLY, _LATE)]
    backup = heavy_player.long_runs(*starts)
    samples: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(_ROUNDS):
        for start in starts:
            page = timed_page(browser, address)
            page.emulate_media(reduced_motion="reduce")
            import_backup(page, backup)
            page.goto(f"{address}#/match?seed={start}")
            for name, length in _time_window(page).items():
                samples[name][start].append(length)
            page.close()
    for name, by_start in samples.items():
        early, late = (median(by_start[start]) for start in starts)
        figure(f"{name}: {late:.2f} ms ÷ {early:.2f} ms", late / early, goal=1.5)


def _time_window(page: Page) -> dict[str, float]:
    take_spans(page)
    run_python(page, _TIME_SAVES)
    for key in ("n", "Enter") * _WINDOW:
        page.keyboard.press(key)
    take_spans(page)
    saving = float(str(run_python(page, "spent[0]")))
    page.reload()
    page.wait_for_selector("html[data-ready]")
    page.keyboard.press("a")  # a visit's first key also opens the audio device
    take_spans(page)
    undos = []
    for _ in range(_WINDOW):
        page.keyboard.press("u")
        undos.append(sum(length for _, length in take_spans(page)))
    return {
        "saving a move": saving / _WINDOW,
        "undoing one after a reload": sum(undos) / _WINDOW,
        "the slowest of those undos": max(undos),
    }
