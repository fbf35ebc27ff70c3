"""A page in which every listener, timer and observer is timed, forced layout included."""

from collections.abc import Iterable

from playwright.sync_api import Browser, Page

_STOPWATCH = """(() => {
    const spans = (window.scriptSpans = []);
    const wrappers = new WeakMap();
    const timed = (callback) => {
        if (typeof callback !== "function") return callback;
        if (!wrappers.has(callback)) wrappers.set(callback, function (...args) {
            const start = performance.now();
            try {
                return callback.apply(this, args);
            } finally {
                const kind = args[0]?.type ?? (args[0] ? "observer" : "timer");
                spans.push([kind, performance.now() - start]);
            }
        });
        return wrappers.get(callback);
    };
    for (const name of ["addEventListener", "removeEventListener"]) {
        const real = EventTarget.prototype[name];
        EventTarget.prototype[name] = function (kind, callback, options) {
            return real.call(this ?? window, kind, timed(callback), options);
        };
    }
    const { setTimeout, MutationObserver } = window;
    window.setTimeout = (callback, ...rest) => setTimeout(timed(callback), ...rest);
    window.MutationObserver = class extends MutationObserver {
        constructor(callback) { super(timed(callback)); }
    };
})()"""

# Polled, as an observer of ours would be timed with the page's.
_TAKE_SPANS = """async () => {
    do await new Promise(requestAnimationFrame);
    while (document.documentElement.hasAttribute("data-busy"));
    // Twice more, for what waits until after a paint.
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return scriptSpans.splice(0);
}"""

Span = tuple[str, float]  # the event's type, or "timer" or "observer"; and milliseconds
AFTER_PAINT = "message"


def total(spans: Iterable[Span], but: str = "") -> float:
    return sum(length for kind, length in spans if kind != but)


def timed_page(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 844})
    page.add_init_script(_STOPWATCH)
    page.goto(address)
    page.wait_for_selector("html[data-ready]")
    take_spans(page)
    return page


def take_spans(page: Page) -> list[Span]:
    """Wait until the page is at rest, and give all the script that ran since the last call."""
    return [(kind, length) for kind, length in page.evaluate(_TAKE_SPANS)]


def middle(page: Page, selector: str) -> tuple[float, float]:
    x, y = page.evaluate(
        """(selector) => {
            const box = document.querySelector(selector).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""",
        selector,
    )
    return x, y
