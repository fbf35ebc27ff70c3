"""A player with ten years of daily puzzles and 500 kept runs, beside a new one."""

import json
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from statistics import median

from playwright.sync_api import Page, Playwright

from tools.bench import heavy_player
from tools.bench.report import figure, heading
from tools.bench.startup import new_profile, time_to_ready
from tools.probes import import_backup

_ROUNDS = 7
_PATIENCE_MS = 600_000
_PANELS = ("runs", "statistics", "calendar", "settings", "modes", "help", "arcade", "menu")

_WATCH_TASKS = """() => {
    window.longestTask = 0;
    new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
    }).observe({ type: "longtask" });
}"""

# From the click to the start of the frame that shows the panel whole.
_TIME_PANEL = """async (name) => {
    const start = performance.now();
    document.querySelector(`[data-action=${name}]`).click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(`html:not([data-busy]) [data-layer=${name}]`));
    return performance.now() - start;
}"""


def measure(playwright: Playwright, address: str) -> None:
    backup = heavy_player.ten_years(date.today())
    runs = json.loads(backup)["runs"]
    heading(f"Ten years of play: {len(runs):,} runs, in a backup of {len(backup) / 1e6:.1f} MB")
    with new_profile(playwright) as heavy, new_profile(playwright) as light:
        heavy.set_default_timeout(_PATIENCE_MS)
        time_to_ready(heavy, address)
        with _timed(heavy, "importing it"):
            import_backup(heavy, backup)
        heavy.click("[data-action=settings]")
        with _timed(heavy, "exporting it"), heavy.expect_download() as download:
            heavy.click("[data-action=export]")
        exported = json.loads(download.value.path().read_bytes())["runs"]
        if {run["id"]: run for run in exported} != {run["id"]: run for run in runs}:
            raise AssertionError("the export does not hold the runs that were imported")
        _compare(heavy, light, f"{address}#/match?daily={date.today()}")


@contextmanager
def _timed(page: Page, name: str) -> Iterator[None]:
    page.evaluate(_WATCH_TASKS)
    start = time.perf_counter()
    yield
    figure(f"{name}, with progress shown", time.perf_counter() - start, "s")
    figure("the longest task in that", page.evaluate("longestTask"), "ms")


def _compare(heavy: Page, light: Page, address: str) -> None:
    time_to_ready(light, address)  # so that both have been here before
    samples: dict[str, list[float]] = defaultdict(list)
    for _ in range(_ROUNDS):
        samples["light"].append(time_to_ready(light, address))
        samples["heavy"].append(time_to_ready(heavy, address))
        heavy.wait_for_timeout(1000)
        for name in _PANELS:
            samples[name].append(heavy.evaluate(_TIME_PANEL, name))
            heavy.wait_for_timeout(400)
            if name != "runs":  # the statistics are reached from there
                heavy.evaluate("document.querySelector('[data-action=close]').click()")
                heavy.wait_for_timeout(400)
    ours, theirs = median(samples["heavy"]), median(samples["light"])
    figure(f"the start: {ours:,.0f} ms ÷ a new player's {theirs:,.0f} ms", ours / theirs, goal=1.2)
    for name in _PANELS:
        figure(f"opening {name}, for the first time in a visit", median(samples[name]), "ms", 100)
