"""How long replays and reviews take in the page."""

import random
from statistics import median

from playwright.sync_api import Browser, Page

from shape_arcade.games import LISTINGS
from shape_arcade.rules.run import Run
from shape_arcade.rules.run_code import Deal, write_code
from shape_arcade.rules.timeline import numbers_of
from shape_arcade.shell.address import read_address
from tools.bench.report import figure, heading
from tools.bench.script_time import take_spans, timed_page

_ROUNDS = 5
_DEALS = {
    "MatchMania, Specials": "#/match?mode=specials&seed=",
    "Shape Grid, Zen": "#/grid?mode=zen&seed=",
    "Shape Matching, Challenge": "#/pairs?mode=challenge&seed=",
}

# From doing something to the start of the frame that shows its answer.
_TIME = """async ([script, awaited]) => {
    const start = performance.now();
    ({
        follow: (to) => (location.hash = to),
        click: (name) => document.querySelector(`[data-action=${name}]`).click(),
        key: (key) => dispatchEvent(new KeyboardEvent("keydown", { key })),
        seek: (value) => Object.assign(document.querySelector("[data-action=seek]"), { value })
            .dispatchEvent(new Event("input", { bubbles: true })),
    })[script[0]](script[1]);
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(awaited));
    return performance.now() - start;
}"""


def measure(browser: Browser, address: str) -> None:
    for name, deal in _DEALS.items():
        heading(f"Replays of {name}; medians of {_ROUNDS}")
        page = timed_page(browser, address)
        page.keyboard.press("a")  # the first key of a visit opens the audio device
        opened = {count: _time_links(page, deal, count) for count in (5000, 500)}
        figure("from a 500-move link to its replay", opened[500], "ms", goal=300)
        figure("5,000 moves ÷ 500", opened[5000] / opened[500], goal=10)
        places = random.Random(0).sample(range(1, 500), 40)
        jumps = (_time(page, "seek", str(n), f'[data-replay="{n}"]') for n in places)
        figure("the slowest of 40 jumps", max(jumps), "ms", goal=50)
        if "pairs" not in deal:
            # A hint in Specials is a move too, which would flatter the review.
            _time_reviews(page, deal.replace("specials", "classic"))
        page.close()


def _time(page: Page, act: str, what: str, awaited: str) -> float:
    return float(page.evaluate(_TIME, [[act, what], awaited]))


def _link(deal: str, count: int) -> str:
    """Of random moves, but for Shape Matching's, which are right, and Shape Grid's placements."""
    address, chance = read_address(deal, LISTINGS), random.Random(deal)
    if not (address.listing and address.options) or address.seed is None:
        raise ValueError(f"{deal} is not a deal")
    run = Run.dealt(address.listing.puzzle.rules, address.options, address.seed)
    for _ in range(count):
        moves = [move for move in run.rules.legal_moves(run.state) if _is_plain(str(move))]
        run = run.play(chance.choice(moves)).state
    code = write_code(Deal(address.listing.name, run.options, run.seed), numbers_of(run), False)
    return f"{deal}&watch={code.text}"


def _is_plain(move: str) -> bool:
    source, is_pair, target = move.partition(">")
    return source == target if is_pair else move != "hint" and ":" not in move


def _time_links(page: Page, deal: str, count: int) -> float:
    waits = []
    for seed in range(count, count + _ROUNDS):
        link = _link(f"{deal}{seed}", count)
        take_spans(page)
        waits.append(_time(page, "follow", link, f'[data-replay] [data-seed="{seed}"]'))
    return median(waits)


def _time_reviews(page: Page, deal: str) -> None:
    """Each review is beside hints at the very positions that it judges."""
    page.emulate_media(reduced_motion="reduce")
    ratios, reviews, longest = [], [], 0.0
    for seed in range(_ROUNDS):
        link = _link(f"{deal}{seed}", 100)
        review, task = _time_review(page, link, seed)
        ratios.append(review / _time_hints(page))
        reviews.append(review)
        longest = max(longest, task)
    figure(f"a review of 100 moves: {median(reviews):,.0f} ms ÷ 100 hints", median(ratios), goal=1)
    figure("the longest task in those reviews", longest, "ms", goal=50)
    long_review, _task = _time_review(page, _link(f"{deal}99", 1000), 99)
    figure("a review of 1,000 moves ÷ 100", long_review / median(reviews), goal=10)


def _time_review(page: Page, link: str, seed: int) -> tuple[float, float]:
    _time(page, "follow", link, f'[data-replay] [data-seed="{seed}"]')
    take_spans(page)
    wait = _time(page, "click", "review", "[data-accuracy]")
    return wait, max(length for _, length in take_spans(page))


def _time_hints(page: Page) -> float:
    """Their script time alone. It plays on from the end of the run, and undoes a move each time."""
    _time(page, "key", "Escape", "[data-action=last]")
    _time(page, "click", "last", '[data-replay="100"]')
    _time(page, "click", "play-from-here", "[data-action=undo]")
    total = 0.0
    for _ in range(100):
        page.keyboard.press("u")
        take_spans(page)
        page.keyboard.press("h")
        total += sum(length for _, length in take_spans(page))
    return total
