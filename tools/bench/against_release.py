"""A move's script time, beside that of an earlier commit."""

from statistics import median

from playwright.sync_api import Browser

from tools.bench import grid, match, pairs
from tools.bench.report import figure, heading, percentile_95
from tools.bench.script_time import AFTER_PAINT, total
from tools.hosting import hosted
from tools.releases import FIRST_RELEASE, released_site

_GAMES = {
    "Shape Matching": pairs.moves,
    "MatchMania": match.moves,
    "Shape Grid": grid.moves,
}


def measure(browser: Browser, address: str, commit: str = FIRST_RELEASE) -> None:
    heading(f"A move and all its effects ÷ {commit}: two pages take turns to make the same moves")
    # Without its service worker, as the site that it is compared with has none.
    site = {**released_site(commit), "sw.js": b""}
    with hosted(site) as released:
        for name, moves in _GAMES.items():
            turns = zip(moves(browser, address), moves(browser, released), strict=True)
            pages = list(zip(*turns, strict=True))
            whole = [[total(spans) for spans in page] for page in pages]
            painted = [[total(spans, but=AFTER_PAINT) for spans in page] for page in pages]
            _compare(f"{name}, median", *map(median, whole))
            _compare(f"{name}, 95th percentile", *map(percentile_95, whole))
            _compare("  that, less what follows the paint", *map(percentile_95, painted))


def _compare(name: str, ours: float, theirs: float) -> None:
    figure(f"{name}: {ours:.1f} ms ÷ {theirs:.1f} ms", ours / theirs, goal=1)
