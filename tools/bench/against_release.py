"""A move's script time, beside that of the first release."""

from statistics import median

from playwright.sync_api import Browser

from tools.bench import grid, match, pairs
from tools.bench.report import figure, heading
from tools.hosting import hosted
from tools.releases import FIRST_RELEASE, released_site

_ROUNDS = 3
_GAMES = {
    "Shape Matching": pairs.move_time,
    "MatchMania": match.move_time,
    "Shape Grid": grid.move_time,
}


def measure(browser: Browser, address: str) -> None:
    heading(f"A move at the 95th percentile ÷ release {FIRST_RELEASE}: medians of {_ROUNDS} rounds")
    # Without its service worker, as the site that it is compared with has none.
    site = {**released_site(), "sw.js": b""}
    with hosted(site) as released:
        for name, move_time in _GAMES.items():
            rounds = [
                [move_time(browser, at) for at in (address, released)] for _ in range(_ROUNDS)
            ]
            ours, theirs = map(median, zip(*rounds, strict=True))
            figure(f"{name}: {ours:.1f} ms ÷ {theirs:.1f} ms", ours / theirs, goal=1)
