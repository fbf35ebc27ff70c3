"""A move's script time, beside that of an earlier commit."""

from statistics import median

from playwright.sync_api import Browser

from tools.bench import grid, match, pairs
from tools.bench.report import figure, heading, percentile_95
from tools.hosting import hosted
from tools.releases import FIRST_RELEASE, released_site

_GAMES = {
    "Shape Matching": pairs.move_times,
    "MatchMania": match.move_times,
    "Shape Grid": grid.move_times,
}


def measure(browser: Browser, address: str, commit: str = FIRST_RELEASE) -> None:
    heading(f"A move and all its effects ÷ {commit}: two pages take turns to make the same moves")
    # Without its service worker, as the site that it is compared with has none.
    site = {**released_site(commit), "sw.js": b""}
    with hosted(site) as released:
        for name, move_times in _GAMES.items():
            turns = zip(move_times(browser, address), move_times(browser, released), strict=True)
            times = list(zip(*turns, strict=True))
            _compare(f"{name}, median", *map(median, times))
            _compare(f"{name}, 95th percentile", *map(percentile_95, times))


def _compare(name: str, ours: float, theirs: float) -> None:
    figure(f"{name}: {ours:.1f} ms ÷ {theirs:.1f} ms", ours / theirs, goal=1)
