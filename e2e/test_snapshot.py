"""The snapshot that makes a return visit quick, and is only a cache."""

import pytest

from e2e.test_hosting import come_back_to_tab, open_and_keep, play_each_game, release, take_update
from shape_arcade.cli.parts import load_parts
from shape_arcade.cli.site import build_site
from tools.probes import run_python

LABEL = "caches.match('snapshot').then((kept) => kept?.headers.get('Label'))"
SNAPSHOT_IS_KEPT = """async () => {
    for (let frames = 0; !(await caches.match("snapshot")); frames++) {
        if (frames > 3600) throw new Error("no snapshot was kept");
        await new Promise(requestAnimationFrame);
    }
}"""
REWRITE = """async (how) => {
    const cache = await caches.open((await caches.keys())[0]);
    const kept = await cache.match("snapshot");
    const [headers, bytes] = [new Headers(kept.headers), new Uint8Array(await kept.arrayBuffer())];
    if (how === "of another release") headers.set("Label", "0" + headers.get("Label"));
    else bytes[how === "damaged" ? bytes.length >> 1 : 0] ^= 1;
    if (how === "refused by Pyodide") {
        const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
        headers.set("Hash", [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
    }
    await cache.put("snapshot", new Response(bytes, { headers }));
}"""

# Notes the exports of each helper module that Pyodide compiles beside the interpreter.
WATCH_HELPERS = """(() => {
    const { compile, Module } = WebAssembly;
    self.helpers = [];
    const noted = (made) => (helpers.push(...Module.exports(made).map(({ name }) => name)), made);
    WebAssembly.compile = (bytes) => compile(bytes).then(noted);
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => noted(new Module(bytes)) });
})()"""
USE_GARBAGE_COLLECTION = {"JsvError_Check", "trampoline_call"}
AS_A_MAC = """Object.defineProperty(navigator, "platform", { value: "MacIntel" });"""


def worker_runs(player, cause):
    """Do `cause`, and wait for the snapshot of the worker that follows it."""
    with player.page.expect_worker(timeout=60_000):
        cause()
    player.page.evaluate(SNAPSHOT_IS_KEPT)


def is_from_snapshot(player):
    return run_python(player.page, "import sys; 'preload' in sys.modules")


@pytest.fixture
def player(new_player, host):
    """After a first visit, with a move in it."""
    player = new_player((390, 844), site=host.address, reduced_motion="reduce")
    worker_runs(player, lambda: player.open("#/pairs?seed=424242").type("1"))
    return player


def test_a_return_visit_starts_from_it_offline_with_todays_date_and_fresh_seeds(player):
    assert not is_from_snapshot(player)
    text = player.page.evaluate("caches.match('snapshot').then((kept) => kept.text())")
    assert ("shape_arcade.puzzles.grid" in text, "424242" in text) == (True, False)

    player.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Auckland"})
    player.page.clock.set_fixed_time("2031-05-04T13:00:00Z")
    player.page.context.set_offline(True)
    seeds = set()
    for _ in range(2):
        player.page.goto("about:blank")
        assert is_from_snapshot(player.open("#/match"))
        seeds.add(player.click("new").data("seed"))
    assert len(seeds) == 2
    today = "import shape_arcade.dom.app as app; app._today()"
    assert run_python(player.page, today) == "2031-05-05"
    play_each_game(player.follow("#/pairs?seed=default"))
    assert [each for each in player.take_problems().splitlines() if "DISCONN" not in each] == []


def test_a_bad_one_is_passed_over_and_made_again_and_nothing_is_lost(player):
    player.follow("#/pairs?seed=default").type("19")
    for how in ("damaged", "of another release", "refused by Pyodide"):
        player.page.evaluate(REWRITE, how)
        worker_runs(player, player.page.reload)
        assert (is_from_snapshot(player), player.data("score")) == (False, "200"), how
    assert is_from_snapshot(player.reload())


def test_an_update_replaces_it(player, host, new):
    before = player.page.evaluate(LABEL)
    host.upload(new)
    player.devtools.send("Network.clearBrowserCache")
    come_back_to_tab(player)
    worker_runs(player, lambda: take_update(player))
    assert player.page.evaluate(LABEL) not in (before, None)
    assert (is_from_snapshot(player.reload()), release(player)) == (True, ("1.10.0", "new"))


def test_none_is_made_where_storage_is_short(new_player, host):
    player = new_player(site=host.address)
    player.page.add_init_script(
        """navigator.storage.estimate = async () => (self.wasAsked = true, { quota: 5e7 });
        self.Worker = class { constructor() { self.hasWorker = true } }"""
    )
    open_and_keep(player)
    player.page.wait_for_function("self.wasAsked")
    assert player.page.evaluate("self.hasWorker") is None


@pytest.mark.parametrize(
    ("device", "expected"),
    [("iPhone", set()), ("iPad", set()), ("Android", USE_GARBAGE_COLLECTION)],
)
def test_ios_is_spared_the_webassembly_that_crashes_it(new_player, host, device, expected):
    """iOS 18 crashes on wasm-gc. Pyodide 314.0.7 avoids it there, and 314.0.8 does not.
    An iPad says that it is a Mac, and differs from one only by its touch points."""
    agent = "Macintosh" if device == "iPad" else device
    player = new_player(
        (390, 844), touch=True, site=host.address, user_agent=f"Mozilla/5.0 ({agent})"
    )
    player.devtools.send(
        "Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 5}
    )
    player.page.add_init_script(WATCH_HELPERS)
    if device == "iPad":
        parts, worker = load_parts(), "ingredients/snapshot-worker.js"
        host.upload(build_site({**parts, worker: AS_A_MAC.encode() + parts[worker]}))
        player.page.add_init_script(AS_A_MAC)
    worker_runs(player, player.open)
    assert is_from_snapshot(player.reload())
    player.type("19")
    assert player.data("score") == "200"
    assert set(player.page.evaluate("helpers")) & USE_GARBAGE_COLLECTION == expected
