"""Script time in Shape Matching."""

from playwright.sync_api import Browser

from shape_arcade.rules.pairs.layouts import FORMS
from tools.bench.report import figure, heading, percentile_95
from tools.bench.script_time import middle, take_spans, timed_page

_RUNS = 12


def measure(browser: Browser, address: str) -> None:
    heading(f"Shape Matching: script time over {_RUNS * len(FORMS)} drags, 95th percentile")
    presses, carries, drops = _drag(browser, address)
    figure("picking a piece up", percentile_95(presses), "ms")
    figure("a pointer move", percentile_95(carries), "ms")
    figure("the drop: matched, saved, drawn, and all its effects", percentile_95(drops), "ms")
    figure("a whole move: picking up and drop together", _together(presses, drops), "ms", goal=16)


def move_time(browser: Browser, address: str) -> float:
    presses, _, drops = _drag(browser, address)
    return _together(presses, drops)


def _together(presses: list[float], drops: list[float]) -> float:
    return percentile_95([press + drop for press, drop in zip(presses, drops, strict=True)])


def _drag(browser: Browser, address: str) -> tuple[list[float], list[float], list[float]]:
    page = timed_page(browser, f"{address}#/pairs")
    presses, carries, drops = [], [], []
    for _ in range(_RUNS):
        for form in FORMS:
            page.mouse.move(*middle(page, f"[data-source={form}]"))
            take_spans(page)
            page.mouse.down()
            presses.append(sum(length for _, length in take_spans(page)))
            page.mouse.move(*middle(page, f"[data-target={form}]"), steps=10)
            carries += [length for kind, length in take_spans(page) if kind == "pointermove"]
            page.mouse.up()
            drops.append(sum(length for _, length in take_spans(page)))
        page.keyboard.press("Enter")
        take_spans(page)
    page.close()
    return presses, carries, drops
