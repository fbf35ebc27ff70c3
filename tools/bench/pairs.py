"""Script time in Shape Matching."""

from collections.abc import Iterator
from itertools import chain

from playwright.sync_api import Browser

from shape_arcade.rules.pairs.layouts import FORMS
from tools.bench.report import figure, heading, percentile_95
from tools.bench.script_time import Span, middle, take_spans, timed_page, total

_RUNS = 12


def measure(browser: Browser, address: str) -> None:
    heading(f"Shape Matching: script time over {_RUNS * len(FORMS)} drags, 95th percentile")
    pressing, carries, dropping = zip(*_drags(browser, address), strict=True)
    presses, drops = [*map(total, pressing)], [*map(total, dropping)]
    figure("picking a piece up", percentile_95(presses), "ms")
    figure("a pointer move", percentile_95([*chain(*carries)]), "ms")
    figure("the drop: matched, saved, drawn, and all its effects", percentile_95(drops), "ms")
    together = [*map(sum, zip(presses, drops, strict=True))]
    figure("a whole move: picking up and drop together", percentile_95(together), "ms", goal=16)


def moves(browser: Browser, address: str) -> Iterator[list[Span]]:
    return (press + drop for press, _, drop in _drags(browser, address))


def _drags(browser: Browser, address: str) -> Iterator[tuple[list[Span], list[float], list[Span]]]:
    """The press, each pointer move, and the drop."""
    page = timed_page(browser, f"{address}#/pairs")
    for _ in range(_RUNS):
        for form in FORMS:
            page.mouse.move(*middle(page, f"[data-source={form}]"))
            take_spans(page)
            page.mouse.down()
            press = take_spans(page)
            page.mouse.move(*middle(page, f"[data-target={form}]"), steps=10)
            carries = [length for kind, length in take_spans(page) if kind == "pointermove"]
            page.mouse.up()
            yield press, carries, take_spans(page)
        page.click(".result [data-action=new]")
        take_spans(page)
    page.close()
