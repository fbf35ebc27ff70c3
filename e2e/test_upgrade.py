"""From the first release, as its own build runs, to this one."""

import pytest
from playwright.sync_api import expect

from e2e.host import Host
from e2e.player import Player
from e2e.test_data import choose
from e2e.test_hosting import SLOW, come_back_to_tab, open_and_keep, take_update
from e2e.test_your_games import moves
from shape_arcade.cli.site import build_site
from tools.releases import released_site


@pytest.fixture
def host():
    host = Host()
    host.upload(released_site())
    yield host
    host.stop()


@pytest.fixture
def player(new_player, host):
    return new_player(site=host.address, reduced_motion="reduce")


def test_an_installed_first_release_updates_with_its_runs_and_its_backup(player, host, new_player):
    open_and_keep(player, "#/match?seed=21")
    moves(player, 12)
    current = moves(player.follow("#/match?seed=7"), 2)
    player.click("settings").page.get_by_role("button", name="Pastel").click()
    with player.page.expect_download() as download:
        player.click("export")
    player.click("close")

    host.upload(build_site())
    player.devtools.send("Network.clearBrowserCache")
    come_back_to_tab(player)
    expect(player.page.locator("[data-action=reload]")).to_be_visible(**SLOW)
    take_update(player)
    elsewhere = new_player().open("#/match").click("settings")
    choose(elsewhere, download.value.path().read_bytes())
    expect(elsewhere.page.get_by_role("dialog")).to_contain_text("2 runs were added")
    for each in (player, elsewhere.click("close")):
        assert each.data("seed", "score", "best") == (*current, "3000")
        expect(each.page.locator("html")).to_have_attribute("data-theme", "pastel")
        assert each.click("resume").data("seed", "score") == ("21", "3000")
        expect(each.click("runs").page.locator("[data-run]")).to_have_count(2)


def test_a_tab_of_the_first_release_plays_on_beside_this_one_at_another_path(player, host, files):
    moves(player.open("#/match?seed=21"), 3)
    host.upload(files, folder="next/")
    new = Player(player.page.context.new_page(), host.origin + "next/").open()
    assert new.data("seed", "score") == player.data("seed", "score")
    new.type(["p", "Enter"])
    here = new.data("score")
    assert (moves(player, 9), player.page.get_by_role("alert").count()) == (("21", "3000"), 0)
    assert new.data("score") == here
    rows = new.reload().click("runs").page.locator("[data-run] .score")
    assert (set(rows.all_inner_texts()), new.problems) == ({"3,000", f"{int(here):,}"}, [])


def test_moves_that_only_the_first_releases_journal_holds_are_found(player, host, files):
    page = player.open("#/match?seed=21").page
    moves(player, 1)
    page.wait_for_function("Object.keys(localStorage).some((key) => key.endsWith(':stamp'))")
    before_crash = page.evaluate("({ ...localStorage })")
    moves(player, 11)
    page.wait_for_function(
        """() => new Promise((done) => {
            indexedDB.open(document.documentElement.dataset.storagePrefix).onsuccess = (opened) => {
                const journal = opened.target.result;
                const all = journal.transaction("writes").objectStore("writes").getAll();
                all.onsuccess = () => done(JSON.stringify(all.result).includes("3000,"));
            };
        })"""
    )
    # As a crash leaves it: localStorage is behind, and the journal has not been emptied.
    page.evaluate("(stored) => { Object.assign(localStorage, stored) }", before_crash)
    host.upload(files, folder="next/")
    new = Player(page.context.new_page(), host.origin + "next/").open()
    assert new.data("seed", "score") == ("21", "3000")
