"""Opening the table of a class of 40, each with 200 lessons."""

import json
import random
from statistics import median

from playwright.sync_api import Browser

from shape_arcade.classroom.pupils import PUPILS
from shape_arcade.rules.pairs.lessons.plan import GEOMETRY
from tools.bench.report import figure, heading

_LESSONS, _TRIES, _ROUNDS = 200, 12, 7

# From the link to the end of the frame that shows the table.
_TIME_TABLE = """async (rows) => {
    const start = performance.now();
    location.hash = "#/pairs?mode=class";
    do await new Promise(requestAnimationFrame);
    while (document.querySelectorAll("tbody tr").length < rows);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
}"""


def measure(browser: Browser, address: str) -> None:
    heading(f"A class of {len(PUPILS)}, with {_LESSONS} lessons each; medians of {_ROUNDS} visits")
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.goto(f"{address}#/pairs?mode=class")
    page.set_input_files(
        "[data-action=import]",
        {"name": "class.json", "mimeType": "application/json", "buffer": _class_file()},
    )
    page.wait_for_selector("tbody tr")
    samples = []
    for _ in range(_ROUNDS):
        page.goto("about:blank")
        page.goto(f"{address}#/pairs?mode=builder")
        page.wait_for_selector("html[data-ready]")
        page.wait_for_timeout(1000)
        samples.append(page.evaluate(_TIME_TABLE, len(PUPILS)))
    figure("opening its table, for the first time in a visit", median(samples), "ms", goal=200)


def _class_file() -> bytes:
    chance = random.Random(0)

    def sitting(number: int) -> dict[str, object]:
        shapes = chance.choices(GEOMETRY, k=_TRIES)
        tries = (
            f"{each}>{each if chance.random() < 0.8 else chance.choice(GEOMETRY)}"
            for each in shapes
        )
        task = chance.choice(("silhouette", "name"))
        return {"at": number, "day": "2027-03-09", "task": task, "tries": " ".join(tries)}

    pupils = {
        each: {"lessons": {f"{n:016x}": sitting(n) for n in range(_LESSONS)}} for each in PUPILS
    }
    return json.dumps(
        {"app": "shape-arcade", "format": 2, "kind": "class", "pupils": pupils}
    ).encode()
