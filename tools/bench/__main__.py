import argparse
import os
import platform
import sys
from collections.abc import Callable
from functools import partial

from playwright.sync_api import Browser, sync_playwright

from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.site import build_site
from tools.bench import (
    accuracy,
    against_release,
    classroom,
    coaching,
    grid,
    grid_balance,
    hint_strength,
    journey,
    languages,
    library,
    match,
    pairs,
    replay,
    saving,
    stars,
    startup,
    ten_years,
)
from tools.browser import launch
from tools.hosting import hosted
from tools.releases import FIRST_RELEASE

_IN_PLAY: dict[str, Callable[[Browser, str], None]] = {
    "pairs": pairs.measure,
    "match": match.measure,
    "grid": grid.measure,
    "coaching": coaching.measure,
    "saving": saving.measure,
    "replay": replay.measure,
    "classroom": classroom.measure,
    "release": against_release.measure,
}
_WITHOUT_BROWSER = {
    "hints": hint_strength.measure,
    "stars": stars.measure,
    "journey": journey.measure,
    "accuracy": accuracy.measure,
    "library": library.measure,
    "balance": grid_balance.measure,
}


def main() -> None:
    parts = ["startup", "languages", *_IN_PLAY, "ten-years", *_WITHOUT_BROWSER]
    parser = argparse.ArgumentParser(prog="python3 dev.py bench")
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--against", default=FIRST_RELEASE, metavar="COMMIT", help="for release")
    options = parser.parse_args()
    only = options.only
    in_play = _IN_PLAY.copy()
    in_play["release"] = partial(against_release.measure, commit=options.against)
    with sync_playwright() as playwright, hosted(build_site(is_published=False)) as address:
        with launch(playwright) as browser:
            print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}")
        if only in (None, "startup"):
            startup.measure(playwright, build_site())
        if only in (None, "languages"):
            languages.measure(playwright, build_site())
        for name, measure in in_play.items():
            if only in (None, name):
                with launch(playwright) as browser:
                    measure(browser, address)
        if only in (None, "ten-years"):
            ten_years.measure(playwright, address)
    for name, part in _WITHOUT_BROWSER.items():
        if only in (None, name):
            part()


if __name__ == "__main__":
    try:
        main()
    except CommandError as error:
        sys.exit(f"dev.py: {error}")
