"""What saving a move costs, and how much a heavy player stores. Both are measured in the page."""

import json
from pathlib import Path

from playwright.sync_api import Browser

from tools.bench import heavy_player
from tools.bench.report import figure, heading
from tools.bench.script_time import timed_page
from tools.probes import run_python

_IN_PAGE = """
import json
from shape_arcade.dom.database import LocalStorage
json.dumps(measure_saving(LocalStorage()))
"""


def measure(browser: Browser, address: str) -> None:
    heading(f"Saving a move to localStorage: mean of {heavy_player.SAMPLES} moves")
    script = Path(heavy_player.__file__).read_text("utf-8") + _IN_PAGE
    timings, characters = json.loads(str(run_python(timed_page(browser, address), script)))
    for name, milliseconds in timings.items():
        figure(name, milliseconds, "ms", goal=2)
    figure("everything of that player's, at two bytes a character", characters * 2 / 1e6, "MB", 1)
