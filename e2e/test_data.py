import os
import signal

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from shape_arcade.cli.parts import load_parts
from shape_arcade.cli.single_file import build_single_file
from tests.shell.storage import first_release
from tests.shell.test_backup import TEXT
from tools.browser import require_browser


def erase(player):
    player.click("erase").page.get_by_role("checkbox").press("Space")
    player.page.get_by_role("button", name="Erase everything").press("Enter")


def choose(player, content, name="backup.txt"):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    player.page.set_input_files("input[type=file][data-action=import]", file)


def test_two_tabs_stay_in_step_and_a_move_outlives_a_closed_tab(desktop):
    desktop.open()
    other = Player(desktop.page.context.new_page(), desktop.site).open()
    other.type("19")
    expect(desktop.page.locator("[data-score]")).to_have_attribute("data-score", "200")
    desktop.type("18")
    expect(other.page.locator("[data-best]")).to_have_attribute("data-best", "400")
    other.type("16")
    other.page.close(run_before_unload=False)
    assert (desktop.reload().data("score"), other.problems) == ("600", [])


def test_a_move_is_there_after_the_browser_is_killed(playwright, site, tmp_path):
    def start():
        program = require_browser(playwright.chromium.executable_path)
        context = playwright.chromium.launch_persistent_context(tmp_path, executable_path=program)
        return Player(context.pages[0], site).open()

    player = start()
    player.type("19")
    player.reload().type("1816")  # the tab has been here before, as one that is restored has
    assert player.data("score") == "600"
    devtools = player.page.context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    with player.page.context.expect_event("close"):
        # The browser's own process leads the group, so all of its helpers die with it.
        os.killpg(
            next(each["id"] for each in processes if each["type"] == "browser"), signal.SIGKILL
        )

    player = start()
    assert (player.data("score", "best"), player.problems) == (("600", "600"), [])
    player.page.context.close()


def test_everything_moves_from_the_single_file_to_a_host(new_player, tmp_path):
    (tmp_path / "arcade.html").write_bytes(build_single_file(load_parts()))
    old = new_player(site=(tmp_path / "arcade.html").as_uri())
    old.page.add_init_script(
        "navigator.clipboard.writeText = () => Promise.reject(Error('denied'))"
    )
    old.open("#/pairs?seed=1").type("17")
    old.click("share")
    expect(old.page.get_by_role("alert")).to_contain_text(
        "200 points in Shape Matching (Classic, Seed 1)."
    )
    assert "file:" not in old.text("alert")
    old.click("dismiss")
    old.click("settings")
    with old.page.expect_download() as download:
        old.click("export")

    new = new_player().open()
    new.click("settings")
    choose(new, download.value.path().read_bytes())
    expect(new.page.get_by_role("dialog")).to_contain_text(
        "Imported. 1 run was added. 1 best was raised."
    )
    assert new.data("seed", "score") == ("1", "200")


def test_files_good_and_bad_in_the_pages_own_python(desktop, tmp_path):
    desktop.open().click("settings")
    before = desktop.storage
    with (tmp_path / "film.mp4").open("wb") as film:
        film.truncate(100_000_001)
    desktop.page.set_input_files("[data-action=import]", film.name)
    expect(desktop.page.get_by_role("alert")).to_contain_text("over 100 MB")
    for content, cause in (
        (b"[" * 4_000_000, "nested too deeply"),
        (b"", "empty"),
        (b"\xff\xff\xff", "not UTF-8"),
    ):
        choose(desktop, content, "<img src=x>.json")
        expect(desktop.page.get_by_role("alert")).to_contain_text(cause)
    assert ("<img src=x>.json" in desktop.text("alert"), desktop.storage) == (True, before)
    for encoding in ("utf-16", "utf-16-le", "utf-16-be", "utf-8-sig"):
        choose(desktop, TEXT.encode(encoding))
        expect(desktop.page.locator(".report")).to_contain_text("Imported")
        erase(desktop)
        assert desktop.data("best") == "0"
        desktop.click("settings")


def limit_storage(player, room):
    """To so many bytes, or for None, as much as the browser likes."""
    quota = {} if room is None else {"quotaSize": room}
    player.devtools.send("Storage.overrideQuotaForOrigin", {"origin": player.site, **quota})


def test_full_storage_is_told_costs_nothing_saved_and_is_made_up(desktop):
    limit_storage(desktop, 1)
    desktop.open("#/match?seed=21").type(["n", "Enter"] * 12)
    alert = desktop.page.locator(".alert")
    expect(alert).to_contain_text("storage is full")
    with desktop.page.expect_download():
        alert.get_by_role("button", name="Export").click()
    alert.get_by_role("button", name="Your games").click()
    expect(desktop.page.locator("[data-run]")).to_contain_text("3,000")
    desktop.click("close").click("settings")
    choose(desktop, TEXT.encode())
    expect(alert).to_contain_text("was not imported. The browser’s storage is full.")
    assert desktop.storage == {}

    limit_storage(desktop, None)
    expect(alert).to_be_hidden()
    assert desktop.reload().data("score", "best") == ("3000", "3000")


def test_erasing_takes_both_formats_and_spares_neighbours(desktop):
    stored = {**first_release("format-1-match.json"), "neighbour": "mine"}
    desktop.open().page.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored)
    assert desktop.reload().follow("#/match?mode=classic").data("best") == "2040"
    desktop.click("settings").click("erase").page.press("[type=submit]", "Enter")
    assert desktop.data("best") == "2040"  # not without the tick
    erase(desktop.click("settings"))
    assert desktop.data("best") == desktop.reload().data("best") == "0"
    assert set(desktop.page.evaluate("Object.keys(localStorage)")) == {
        "neighbour",
        "shape-arcade-look",
    }


@pytest.mark.parametrize("key", ["shape-arcade:/:settings", "shape-arcade-look"])
def test_no_stored_value_stops_the_start(desktop, key):
    odd = '{"format":1,"theme":{"toString":1},"motion":[]}'
    desktop.page.add_init_script(f"localStorage['{key}'] = '{odd}'")
    desktop.open().type("19")
    assert desktop.data("score") == "200"


def test_a_typed_seed_is_shared_as_a_link_and_the_storage_is_kept(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    player.open().click("seed")
    player.type(["r", "Backspace", "1", "Enter"])
    assert (player.data("seed"), player.page.evaluate("window.asked")) == ("1", None)
    player.type("17")
    player.click("share")
    expect(player.page.get_by_role("status")).to_contain_text("copied")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    link = f"{player.site}#/pairs?seed=1&race=10001xkdapjng01"
    assert (copied.split()[0], copied.split()[-1]) == ("200", link)
    assert player.page.evaluate("window.asked")
