import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from e2e.host import FOLDER
from shape_arcade.cli.parts import load_parts
from shape_arcade.cli.single_file import build_single_file

SLOW = {"timeout": 30_000}


@pytest.fixture
def player(new_player, host):
    return new_player((390, 844), site=host.address, reduced_motion="reduce")


def open_and_keep(player, path=""):
    expect(player.open(path).page.get_by_text("Ready to play offline")).to_be_visible(**SLOW)


def release(player):
    """The page's version, and its Python's."""
    python = {"Shape Matching": "old", "Shape Marching": "new"}[
        player.page.locator("nav a").first.get_attribute("title")
    ]
    return player.page.get_attribute("meta[name=app-version]", "content"), python


def play_each_game(player):
    player.type("19")
    assert player.data("score") == "200"
    player.follow("#/match?seed=1")
    player.page.click('[data-cell="6,3"]')
    player.page.click('[data-cell="7,3"]')
    assert player.data("score") == "360"
    player.follow("#/grid?seed=1")
    player.type(["1", "Enter"])
    assert player.data("score") != "0"


def come_back_to_tab(player):
    with player.page.expect_response("**/version.json"):
        player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def take_update(player):
    with player.page.expect_navigation():
        player.click("reload")
    player.ready()


def cached(player):
    """How many of the site's files each cache holds. A snapshot comes later, in its own time."""
    return player.page.evaluate(
        """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
            async (name) => [name, (await (await caches.open(name)).keys())
                .filter(({ url }) => !url.endsWith("/snapshot")).length])))"""
    )


def test_one_visit_keeps_every_game_from_a_careless_host_and_fetches_nothing_twice(player, host):
    host.wrong_types = {"bin": "text/plain", "mjs": "text/plain"}
    with player.page.expect_response("**/version.json"):
        open_and_keep(player)
    assert [name for name, times in Counter(host.sent).items() if times > 1] == []
    manifest = player.devtools.send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    errors = player.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in errors} <= {"in-incognito"}

    player.devtools.send("Network.clearBrowserCache")
    player.page.context.set_offline(True)
    host.files.clear()
    play_each_game(player.open("index.html"))
    # The browser logs a check for updates that cannot get out.
    assert [
        each for each in player.take_problems().splitlines() if "DISCONNECTED" not in each
    ] == []


def test_an_update_is_offered_without_interrupting_and_keeps_the_run(player, host, old, new):
    open_and_keep(player)
    player.type("19")
    before = cached(player)
    host.upload(new)
    player.devtools.send("Network.clearBrowserCache")
    host.sent.clear()
    player.mouse_drag(
        player.middle("[data-source=diamond]"),
        player.middle("[data-target=diamond]"),
        release=False,
    )
    come_back_to_tab(player)
    expect(player.page.locator("[data-action=reload]")).to_be_visible(**SLOW)
    player.page.mouse.up()
    assert (release(player), player.data("score")) == (("1.9.0", "old"), "400")

    take_update(player)
    assert (release(player), player.data("score")) == (("1.10.0", "new"), "400")
    naming_it = {"version.json", "index.html", "sw.js", "snapshot-worker.js"}
    assert set(host.sent) == {"game.zip.bin", "pyscript.toml", *naming_it}
    assert cached(player) == before
    assert player.page.get_attribute("script[src]", "src").endswith("?v=1.10.0")


@pytest.mark.parametrize("game_zip", ["still old", "answered with the index page"])
def test_half_an_upload_leaves_the_old_release_whole(player, host, new, game_zip):
    open_and_keep(player)
    host.upload({name: content for name, content in new.items() if name != "game.zip.bin"})
    if game_zip != "still old":
        del host.files[FOLDER + "game.zip.bin"]
        host.answers_missing_with_index = True
    outcome = player.page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            const found = new Promise((done) => (registration.onupdatefound = done));
            document.dispatchEvent(new Event("visibilitychange"));
            await found;
            const worker = registration.installing;
            await new Promise((done) => worker.addEventListener("statechange", done));
            return worker.state;
        }"""
    )
    assert (outcome, player.page.locator("[data-action=reload]").count()) == ("redundant", 0)
    assert release(player.reload()) == ("1.9.0", "old")


def test_a_first_visit_to_half_an_upload_mixes_nothing_and_retry_recovers(player, host, new):
    host.upload({"index.html": new["index.html"], "pyscript.toml": new["pyscript.toml"]})
    player.page.goto(host.address)
    expect(player.page.get_by_role("alert")).to_contain_text("from another release", **SLOW)
    host.upload(new)
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Retry").click()
    assert release(player.ready()) == ("1.10.0", "new")


def test_a_download_that_breaks_off_recovers_on_retry(player, host):
    host.broken_off = {"bin"}
    player.page.goto(host.address)
    expect(player.page.get_by_role("alert")).to_contain_text("could not start", **SLOW)
    host.broken_off = set()
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Retry").click()
    assert "ERR_CONTENT_LENGTH_MISMATCH" in player.take_problems()
    assert release(player.ready()) == ("1.9.0", "old")


def test_an_evicted_cache_is_filled_again_by_the_next_visit(player, host):
    open_and_keep(player)
    before = cached(player)
    player.page.evaluate("caches.keys().then((names) => caches.delete(names[0]))")
    player.reload().click("settings")
    expect(player.page.get_by_role("dialog")).to_contain_text("Ready to play offline", **SLOW)
    assert cached(player) == before


def test_without_service_workers_it_plays_and_the_timer_finds_an_update(player, host, new):
    player.page.add_init_script("delete Navigator.prototype.serviceWorker")
    player.page.clock.install()
    with player.page.expect_response("**/version.json"):
        player.open().type("19")
    host.upload(new)
    player.page.clock.fast_forward("05:01")
    take_update(player)
    assert (release(player), player.data("score")) == (("1.10.0", "new"), "200")


def test_two_copies_share_their_saves_and_leave_each_other_and_a_neighbour_alone(
    new_player, host, new
):
    host.upload(new, folder=FOLDER + "beta/")
    player = new_player(site=host.address)
    open_and_keep(player)
    player.type("19")
    player.page.evaluate(
        "localStorage.neighbour = 'mine', caches.open('other').then((c) => c.add('sw.js'))"
    )
    before = cached(player)
    open_and_keep(player, "beta/")
    assert (release(player), player.data("score")) == (("1.10.0", "new"), "200")
    assert cached(player).items() > before.items()
    assert (release(player.open()), player.data("score")) == (("1.9.0", "old"), "200")
    assert player.page.evaluate("localStorage.neighbour") == "mine"


def test_it_plays_in_an_iframe_and_adds_no_history(player, host):
    frame = """<link rel="icon" href="data:,">
    <iframe src="./#/pairs?seed=1&embed=1" width="360" height="640"></iframe>"""
    host.upload({"lesson.html": frame.encode()})
    player.page.goto(host.address + "lesson.html")
    game = player.page.frame_locator("iframe")
    game.locator("html[data-ready]").wait_for()
    entries = player.page.evaluate("history.length")
    game.locator("[data-action=shuffle]").click()
    player.page.evaluate("focus()")
    game.locator("[data-source=arch]").click()
    player.type("0")
    expect(game.locator("[data-score]")).to_have_attribute("data-score", "200")
    assert game.locator("nav, [data-action=boss]").count() == 0
    assert player.page.evaluate("history.length") == entries


def test_forms_and_export_work_in_the_documented_sandbox(player, host):
    frame = """<link rel="icon" href="data:,">
    <iframe src="./#/match?seed=1&embed=1" width="400" height="720"
            sandbox="allow-scripts allow-same-origin allow-downloads"></iframe>"""
    host.upload({"lesson.html": frame.encode()})
    player.page.goto(host.address + "lesson.html")
    game = player.page.frame_locator("iframe")
    game.locator("html[data-ready] [data-action=menu]").click()
    game.get_by_role("button", name="Play a seed").click()
    game.get_by_role("textbox").fill("21")
    game.get_by_role("textbox").press("Enter")
    expect(game.locator("[data-seed]")).to_have_attribute("data-seed", "21")
    game.locator("[data-action=menu]").click()
    game.get_by_role("button", name="Settings").click()
    with player.page.expect_download():
        game.locator("[data-action=export]").press("Enter")
    game.locator("[data-action=erase]").press("Enter")
    game.get_by_role("checkbox").check()
    game.get_by_role("button", name="Erase everything").click()
    expect(game.get_by_role("status")).to_have_text("Your data is erased.")


def test_the_single_file_plays_every_game_with_no_network_and_saves(new_player, tmp_path):
    file = tmp_path / "my games" / "arcade #1.html"
    file.parent.mkdir()
    file.write_bytes(build_single_file(load_parts()))
    assert file.stat().st_size <= 5_000_000
    player = new_player(site=file.as_uri(), offline=True)
    play_each_game(player.open())
    player.reload().follow("#/match")
    assert player.data("score") == "360"
    player.click("settings")
    with player.page.expect_popup() as licences:
        player.page.get_by_role("link", name="licences").click()
    expect(licences.value.locator("body")).to_contain_text("Mozilla Public License")
