"""How long hints, verdicts and Challenge's boards take in the page."""

from pathlib import Path

from playwright.sync_api import Browser, Page

from tools.bench import random_runs
from tools.bench.report import figure, heading, percentile_95
from tools.bench.script_time import take_spans, timed_page
from tools.probes import run_python

_HINTS = 120
_BOARDS = 40
_LOST_RUNS = 1000

# From the key to the start of the frame that shows its answer.
_TIME_KEY = """async ([key, awaited]) => {
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key, code: `Digit${key}` }));
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(awaited));
    return performance.now() - start;
}"""

# Run in the page, after the source of random_runs. Hints at a doomed dock do the most work.
_TIME_ENDINGS = """
import time
from pyodide.ffi import to_js
from shape_arcade.rules.grid.hints import advice
from shape_arcade.rules.grid.hints import verdict as review
from shape_arcade.rules.grid import setups
from shape_arcade.rules.grid import state as states

def slices(search):
    lengths, is_done = [], False
    while not is_done:
        start = time.perf_counter()
        is_done = next(search, True)
        lengths.append(1000 * (time.perf_counter() - start))
    return lengths

verdicts, hints = [], []
for seed in range({runs}):
    options = dict(mode=("standard", "fusion")[seed % 2], size=str(8 + seed % 3), layout="open")
    setup = setups.setup_for(options)
    *earlier, lost = random_run(setup, seed)
    verdicts.append(sum(slices(review.judge(lost, reversed(earlier)))))
    dealt = next(each for each in reversed(earlier) if all(each.dock))
    hints += slices(advice.advise(dealt._replace(rack=states.POWERS)))
to_js([max(verdicts), max(hints)])
"""


def measure(browser: Browser, address: str) -> None:
    heading(f"Hints: from the key to the frame that shows one, over {_HINTS}, 95th percentile")
    page = timed_page(browser, address)
    page.emulate_media(reduced_motion="reduce")  # so that moves between hints take no time
    page.keyboard.press("a")
    opening = max(length for _, length in take_spans(page))
    tasks = _time_hints(page, address, "MatchMania, Specials", "match?mode=specials")
    tasks += _time_hints(page, address, "Shape Grid, Standard on size 10", "grid?size=10")
    tasks += _time_hints(page, address, "Shape Grid, Fusion on size 9", "grid?mode=fusion")
    figure("the longest task among all of those", max(tasks), "ms", goal=50)
    figure("the first key of a visit, which also opens the audio device", opening, "ms")

    heading(f"Shape Grid: the last docks of {_LOST_RUNS:,} lost runs, in every size")
    script = Path(random_runs.__file__).read_text("utf-8") + _TIME_ENDINGS.format(runs=_LOST_RUNS)
    verdict, hint_slice = map(float, str(run_python(page, script)).strip("[]").split(","))
    figure("the slowest verdict", verdict, "ms", goal=50)
    figure("the longest slice of a hint there, with every power-up held", hint_slice, "ms", goal=50)

    heading(f"Challenge: from a board's last key to the frame with the next, over {_BOARDS}")
    page.close()  # its heap is full of those runs
    page = timed_page(browser, address)
    figure("95th percentile", percentile_95(_time_boards(page, address)), "ms", goal=50)


def _time_hints(page: Page, address: str, name: str, place: str) -> list[float]:
    """Runs are short, as an empty board has the most places to try. Gives each task's length."""
    waits: list[float] = []
    tasks: list[float] = []
    for index in range(_HINTS):
        if index % 30 == 0 or not page.query_selector("[data-status=playing]"):
            page.goto(f"{address}#/{place}&seed={index}")
            page.wait_for_selector(f'[data-seed="{index}"]')
            if place.startswith("grid"):
                page.keyboard.press("h")  # which only warns
        take_spans(page)
        waits.append(page.evaluate(_TIME_KEY, ["h", "[data-hint]"]))
        tasks += [length for _, length in take_spans(page)]
        page.keyboard.press("n")
        page.keyboard.press("Enter")
    figure(name, percentile_95(waits), "ms", goal=150)
    return tasks


def _time_boards(page: Page, address: str) -> list[float]:
    page.goto(f"{address}#/pairs?mode=challenge&seed=1")
    page.wait_for_selector('[data-seed="1"]')
    waits = []
    for board in range(1, _BOARDS + 1):
        for _ in range(4):
            page.keyboard.press("1")
            form = page.get_attribute("[data-source][aria-pressed=true]", "data-source")
            page.keyboard.press(
                str(page.get_attribute(f"[data-target={form}]", "aria-keyshortcuts"))
            )
        page.keyboard.press("1")
        # No player is so quick that four landings are still being drawn.
        page.wait_for_selector(".flourish", state="detached", strict=False)
        take_spans(page)
        waits.append(page.evaluate(_TIME_KEY, ["6", f'[data-score="{1000 * board}"]']))
    return waits
