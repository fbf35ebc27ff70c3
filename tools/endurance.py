"""Thousands of moves in a page, in little time, for finding leaks."""

from collections.abc import Sequence

from playwright.sync_api import Page

# Every wave and effect still runs; only the waits between them are taken out.
HURRY_TIMERS = """{
    const real = window.setTimeout;
    window.setTimeout = (callback, wait) => real(callback, wait < 5000 ? 0 : wait);
}"""

_PLAY = """async ([games, rounds, movesEach]) => {
    const one = (selector) => document.querySelector(selector);
    const press = (key, code) => dispatchEvent(new KeyboardEvent("keydown", { key, code }));
    const pressFor = (row) => press(row.ariaKeyShortcuts, `Digit${row.ariaKeyShortcuts}`);
    const atRest = async () => {
        for (let waits = 0; one("html[data-busy]"); waits++) {
            if (waits > 1000) throw new Error("the page stays busy");
            await new Promise((done) => setTimeout(done, 0));
        }
    };
    const moves = {
        pairs() {
            if (!one("[data-source]")) one("[data-action=new]").click();
            const row = one("[data-source]");
            pressFor(row);
            pressFor(one(`[data-target=${row.dataset.source}]`));
        },
        async match() {
            press("h");
            await atRest();
            document.querySelectorAll("[data-hint]").forEach((cell) => cell.click());
        },
        grid() {
            if (!one("[data-status=playing]")) press("r");
            const bay = one("button:has([data-piece]):not([data-no-room])");
            press(bay.lastChild.textContent, `Digit${bay.lastChild.textContent}`);
            press("Enter");
        },
    };
    for (let round = 0; round < rounds; round++) {
        for (const game of games) {
            location.hash = `#/${game}`;
            await new Promise((done) => addEventListener("hashchange", done, { once: true }));
            await atRest();
            for (let move = 0; move < movesEach; move++) {
                await moves[game]();
                await atRest();
            }
        }
    }
}"""


def play_on(page: Page, games: Sequence[str], rounds: int, moves_each: int) -> None:
    """In each round, switch to each game and make that many moves in it."""
    page.evaluate(_PLAY, [list(games), rounds, moves_each])
