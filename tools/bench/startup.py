"""Time to ready and download size, side by side with a stock PyScript page."""

import gzip
from statistics import median

from playwright.sync_api import Page, Playwright

from shape_arcade.runtime import PYODIDE, PYSCRIPT
from shape_arcade.site import Site
from tools.bench.report import figure, heading
from tools.browser import launch
from tools.hosting import hosted

_ROUNDS = 5

# PyScript as its manual sets it up for self-hosting, doing nothing but saying that it is ready.
_STOCK_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config="pyscript.toml">
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""

_TIME_READY = """window.readyAt = new Promise((done) => new MutationObserver(
    () => done(performance.now())
).observe(document, { subtree: true, attributeFilter: ["data-ready"] }));"""


def measure(playwright: Playwright, site: Site) -> None:
    heading(f"Start-up: medians of {_ROUNDS} interleaved rounds, each in a new browser")
    ours: list[tuple[float, float]] = []
    stock: list[tuple[float, float]] = []
    with hosted(site) as our_address, hosted(_stock_site()) as stock_address:
        for _ in range(_ROUNDS):
            ours.append(_visit_twice(playwright, our_address))
            stock.append(_visit_twice(playwright, stock_address))
    for index, (visit, goal) in enumerate((("first visit", 0.5), ("return visit", None))):
        our_time, stock_time = (median(each[index] for each in runs) for runs in (ours, stock))
        figure(f"{visit}, to ready", our_time, "ms")
        figure(f"{visit}, stock PyScript", stock_time, "ms")
        figure(f"{visit} ÷ stock", our_time / stock_time, goal=goal)
    gzipped = sum(len(gzip.compress(content, compresslevel=6)) for content in site.values())
    figure("the whole site, gzipped", gzipped / 1e6, "MB", goal=5.5)


def _stock_site() -> Site:
    return {
        "index.html": _STOCK_PAGE,
        "pyscript.toml": b'interpreter = "./pyodide/pyodide.mjs"',
        **{f"pyscript/{path.name}": path.read_bytes() for path in (PYSCRIPT / "dist").iterdir()},
        **{f"pyodide/{path.name}": path.read_bytes() for path in PYODIDE.iterdir()},
    }


def _visit_twice(playwright: Playwright, address: str) -> tuple[float, float]:
    with launch(playwright) as browser:
        page = browser.new_page()
        page.add_init_script(_TIME_READY)
        return _time_to_ready(page, address), _time_to_ready(page, address)


def _time_to_ready(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.wait_for_timeout(1000)  # the browser's own start-up would share the processors
    page.goto(address)
    return float(page.evaluate("window.readyAt"))
