"""Starting, side by side with a stock PyScript page and a plain page of the same board."""

import gzip
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, Playwright

from shape_arcade.cli.runtime import PYODIDE, PYSCRIPT
from shape_arcade.cli.site import Site
from tools.bench.report import figure, heading
from tools.browser import require_browser
from tools.hosting import hosted

_ROUNDS = 7
_SLOW_BITS_PER_SECOND = 20e6
_STAY_MS = 6000  # on every page: time to keep an offline copy, and to make a snapshot

_HEAD = b'<!doctype html><link rel="icon" href="data:,">'
_READY = (
    b"<script>Object.assign(document.documentElement.dataset, {loader: '', ready: ''})</script>"
)
# PyScript as its manual sets it up for self-hosting, doing nothing but saying that it is ready.
_STOCK_PAGE = (
    _HEAD
    + b"""<h1>Board</h1>
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config="pyscript.toml">
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""
)

_STOPWATCHES = """
window.readyAt = new Promise((done) => new MutationObserver(() => done(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] }));
window.paintedAt = new Promise((done) => new PerformanceObserver((list) => {
    list.getEntriesByName("first-contentful-paint").forEach((entry) => done(entry.startTime));
}).observe({ type: "paint", buffered: true }));"""

_TIME_SWITCH = """(game) => new Promise((done) => {
    const start = performance.now();
    const look = () => {
        const isOpen = document.querySelector(`[data-game=${game}]`);
        if (isOpen) setTimeout(() => done(performance.now() - start));
        else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
    location.hash = `#/${game}`;
})"""


def measure(playwright: Playwright, site: Site) -> None:
    heading(f"Start-up: medians of {_ROUNDS} interleaved rounds, each in a new browser profile")
    samples: dict[str, list[float]] = defaultdict(list)
    with ExitStack() as stack:
        ours, stock, plain, zipped = (
            stack.enter_context(hosted(*each))
            for each in ((site,), (_stock_site(),), (_plain_site(site),), (site, True))
        )
        for _ in range(_ROUNDS):
            for name, address in (("ours", ours), ("stock", stock)):
                for measure, value in _visits(playwright, address, name == "ours"):
                    samples[f"{name} {measure}"].append(value)
            with new_profile(playwright) as page:
                time_to_ready(page, plain)
                samples["plain paint"].append(page.evaluate("paintedAt"))
            with new_profile(playwright) as page:
                samples["ours slow"].append(_slow_visit(page, zipped))
    _report({name: median(values) for name, values in samples.items()})
    _report_size(site)


def _report(medians: dict[str, float]) -> None:
    for title, key, unit, baseline, goal in (
        ("first paint", "paint", "ms", "plain", 2),
        ("first visit, to ready", "first", "ms", "stock", 0.4),
        ("return visit", "return", "ms", "stock", 0.18),
        ("return after a restart", "restart", "ms", "stock", 0.28),
        ("the tab's private memory", "memory", "MB", "stock", 1.1),
    ):
        ours, theirs = medians[f"ours {key}"], medians[f"{baseline} {key}"]
        name = f"{title}: {ours:,.0f} {unit} ÷ {baseline} {theirs:,.0f} {unit}"
        figure(name, ours / theirs, goal=goal)
    figure("first visit at 20 Mbit/s, gzipped", medians["ours slow"], "ms")
    figure("first switch to MatchMania, to its first frame", medians["ours match"], "ms", 150)
    figure("first switch to Shape Grid, to its first frame", medians["ours grid"], "ms", 150)


def _report_size(site: Site) -> None:
    """A first visit fetches the whole site, but only one language: here, the largest."""
    *others, _largest = sorted(
        (name for name in site if "locales/" in name), key=lambda name: len(site[name])
    )
    site = {name: content for name, content in site.items() if name not in others}
    gzipped = sum(len(gzip.compress(content, compresslevel=6)) for content in site.values())
    as_it_is = sum(map(len, site.values()))
    figure("all that a first visit fetches, gzipped", gzipped / 1e6, "MB", goal=3.4)
    figure("from a host that does not compress ÷ that", as_it_is / gzipped, goal=1.1)


def _plain_site(site: Site) -> Site:
    """Our own markup and styles, with no script but the one that says that it is ready."""
    page = re.sub(
        rb"<script.*?</script>|<meta http-equiv.*?>|<link.*?>", b"", site["index.html"], flags=re.S
    )
    return {"index.html": page.replace(b"</head>", _HEAD + _READY + b"</head>")}


def _stock_site() -> Site:
    return {
        "index.html": _STOCK_PAGE,
        "pyscript.toml": b'interpreter = "./pyodide/pyodide.mjs"',
        **{f"pyscript/{path.name}": path.read_bytes() for path in (PYSCRIPT / "dist").iterdir()},
        **{f"pyodide/{path.name}": path.read_bytes() for path in PYODIDE.iterdir()},
    }


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[Page]:
    with _profile_folder() as folder, _browser_on(playwright, folder) as page:
        yield page


def _profile_folder() -> tempfile.TemporaryDirectory[str]:
    """On disk, as a player's is: a private window caches neither large files nor compiled code."""
    return tempfile.TemporaryDirectory(ignore_cleanup_errors=True)


@contextmanager
def _browser_on(playwright: Playwright, profile: str) -> Iterator[Page]:
    program = require_browser(playwright.chromium.executable_path)
    with playwright.chromium.launch_persistent_context(profile, executable_path=program) as context:
        context.add_init_script(_STOPWATCHES)
        yield context.pages[0]


def _visits(playwright: Playwright, address: str, has_games: bool) -> Iterator[tuple[str, float]]:
    with _profile_folder() as folder:
        with _browser_on(playwright, folder) as page:
            yield "first", time_to_ready(page, address)
            yield "paint", page.evaluate("paintedAt")
            page.wait_for_timeout(_STAY_MS)
            yield "return", time_to_ready(page, address)
            page.wait_for_timeout(2000)
        with _browser_on(playwright, folder) as page:
            yield "restart", time_to_ready(page, address)
            for game in ("match", "grid"):
                page.wait_for_timeout(1000)
                if has_games:
                    yield game, page.evaluate(_TIME_SWITCH, game)
            yield "memory", _largest_renderer_megabytes(page)


def _slow_visit(page: Page, address: str) -> float:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    speed = _SLOW_BITS_PER_SECOND / 8
    conditions = {
        "offline": False,
        "latency": 20,
        "downloadThroughput": speed,
        "uploadThroughput": speed,
    }
    devtools.send("Network.emulateNetworkConditions", conditions)
    return time_to_ready(page, address)


def time_to_ready(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.wait_for_timeout(1000)  # the browser's own start-up would share the processors
    page.goto(address)
    return float(page.evaluate("readyAt"))


def _largest_renderer_megabytes(page: Page) -> float:
    """Not a number, except on Linux."""
    browser = page.context.browser
    if browser is None or not Path("/proc/self/status").exists():
        return float("nan")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    statuses = (
        Path(f"/proc/{each['id']}/status").read_text()
        for each in processes
        if each["type"] == "renderer"
    )
    return max(int(status.partition("RssAnon:")[2].split()[0]) for status in statuses) / 1000
