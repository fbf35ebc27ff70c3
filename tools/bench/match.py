"""Script time and memory in MatchMania."""

import random
from collections.abc import Iterable, Iterator

from playwright.sync_api import Browser

from shape_arcade.kit.cells import cell_selector
from shape_arcade.rules.match.game import apply, new_game
from shape_arcade.rules.match.moves import Swap
from shape_arcade.rules.match.runs import legal_swaps
from tools.bench.report import figure, heading, percentile_95
from tools.bench.script_time import Span, middle, take_spans, timed_page, total
from tools.endurance import HURRY_TIMERS, play_on
from tools.probes import footprint

_MOVES = 60
_SEED = 6


def measure(browser: Browser, address: str) -> None:
    heading(f"MatchMania, Specials: script time over {_MOVES} random swipes, 95th percentile")
    played = list(_play(browser, address, slowdown=1))
    figure("a whole move: settled, saved, and its effects started", _swipe_time(played), "ms", 16)
    waves = [max(length for kind, length in spans if kind == "timer") for spans in played]
    figure("showing a move's heaviest wave, later, when it is due", percentile_95(waves), "ms", 16)
    totals = [*map(total, played)]
    figure("all script from the press to rest, over many frames", percentile_95(totals), "ms")
    slowed = min(_swipe_time(_play(browser, address, slowdown=4)) for _ in range(3))
    figure("a whole move, processor slowed 4×, best of three runs", slowed, "ms", 50)

    heading("MatchMania: after 2,000 moves ÷ after 200, with garbage collected")
    page = browser.new_page(viewport={"width": 390, "height": 844})
    page.add_init_script(HURRY_TIMERS)
    page.goto(f"{address}#/match?seed={_SEED}")
    page.wait_for_selector("html[data-ready]")
    play_on(page, ["match"], rounds=1, moves_each=200)
    early = footprint(page)
    play_on(page, ["match"], rounds=1, moves_each=1800)
    for name, late in footprint(page).items():
        figure(f"{name} (from {early[name]:,.0f})", late / early[name], goal=1.1)


def moves(browser: Browser, address: str) -> Iterator[list[Span]]:
    """From the press to rest, with every wave."""
    return _play(browser, address, slowdown=1)


def _swipe_time(played: Iterable[list[Span]]) -> float:
    return percentile_95([_of_gesture(spans) for spans in played])


def _of_gesture(spans: list[Span]) -> float:
    """Press, swipe and release together, and the end of the save."""
    kinds = ("pointer", "mouse", "click", "complete")
    return sum(length for kind, length in spans if kind.startswith(kinds))


def _play(browser: Browser, address: str, slowdown: int) -> Iterator[list[Span]]:
    page = timed_page(browser, f"{address}#/match?mode=specials&seed={_SEED}")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    state, chance = new_game(_SEED, has_specials=True), random.Random(_SEED)
    for _ in range(_MOVES):
        pair = chance.choice(legal_swaps(state.board))
        state = apply(state, Swap(*pair)).state
        start, end = (middle(page, cell_selector(cell)) for cell in pair)
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end)
        page.mouse.up()
        yield take_spans(page)
    if page.get_attribute("[data-score]", "data-score") != str(state.score):
        raise AssertionError("the page did not play the moves that were timed")
    page.close()
