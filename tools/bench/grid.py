"""Script time in Shape Grid, on its largest board."""

from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path
from typing import cast

from playwright.sync_api import Browser, Page

from shape_arcade import Game, new
from shape_arcade.kit.cells import cell_name, cell_selector
from shape_arcade.rules.cells import shifted
from shape_arcade.rules.grid.moves import Place
from tools.bench import grid_bots, random_runs
from tools.bench.playing import play
from tools.bench.report import figure, heading, percentile_95
from tools.bench.script_time import Span, middle, take_spans, timed_page, total
from tools.probes import run_python

_OPTIONS = {"mode": "standard", "size": "10", "layout": "open"}
_DROPS = 120
_SEEDS = 1000

# Run in the page, after the source of random_runs.
_TIME_DEALS = """
import time
from shape_arcade.rules.grid import game as rules
from shape_arcade.rules.grid import setups

def timed_deal(*arguments, deal=rules.deal_dock):
    start = time.perf_counter()
    dock = deal(*arguments)
    lengths.append(time.perf_counter() - start)
    return dock

lengths, rules.deal_dock = [], timed_deal
for seed in range({seeds}):
    random_run(setups.setup_for({options}), seed)
max(lengths) * 1000
"""


def measure(browser: Browser, address: str) -> None:
    heading(f"Shape Grid, size 10: script time over {_DROPS} or more drags, 95th percentile")
    page = timed_page(browser, address)
    carries, drops = zip(*_drags(page, address), strict=True)
    figure("a pointer move", percentile_95([*chain(*carries)]), "ms", goal=2)
    whole = percentile_95([*map(total, drops)])
    figure("a drop, with its effects and any deal", whole, "ms", goal=16)

    script = Path(random_runs.__file__).read_text("utf-8") + _TIME_DEALS.format(
        seeds=_SEEDS, options=_OPTIONS
    )
    slowest = float(str(run_python(page, script)))
    figure(f"the slowest deal of a random player, in {_SEEDS:,} seeds", slowest, "ms", goal=50)


def moves(browser: Browser, address: str) -> Iterator[list[Span]]:
    page = timed_page(browser, address)
    yield from (drop for _, drop in _drags(page, address))
    page.close()


def _drags(page: Page, address: str) -> Iterator[tuple[list[float], list[Span]]]:
    """Each pointer move, and the drop."""
    seeds, drops = count(), 0
    while drops < _DROPS:
        seed = next(seeds)
        page.goto(f"{address}#/grid?size=10&seed={seed}")
        page.wait_for_selector(f'[data-seed="{seed}"]')
        take_spans(page)
        game = new("grid", seed=seed, **_OPTIONS)
        for after in play(grid_bots.casual_player, game):
            _carry(page, game, cast(Place, after.moves[-1]))
            carries = [length for kind, length in take_spans(page) if kind == "pointermove"]
            page.mouse.up()
            yield carries, take_spans(page)
            game, drops = after, drops + 1
        if page.get_attribute("[data-score]", "data-score") != str(game.score):
            raise AssertionError("the page did not play the moves that were timed")


def _carry(page: Page, game: Game, place: Place) -> None:
    part = min(game.dock[place.position] or {})
    page.mouse.move(
        *middle(page, f'[data-piece="{place.position}"] [data-part="{cell_name(part)}"]')
    )
    page.mouse.down()
    take_spans(page)
    page.mouse.move(*middle(page, cell_selector(shifted(place.cell, part))), steps=12)
