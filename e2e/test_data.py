import os
import signal

from playwright.sync_api import expect

from e2e.player import Player
from shape_arcade.cli.parts import load_parts
from shape_arcade.cli.single_file import build_single_file
from tests.shell.test_backup import TEXT
from tools.browser import require_browser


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
    player.page.wait_for_function("localStorage['shape-arcade:/:stamp']")  # the journal is open
    player.type("1918")
    assert player.data("score") == "400"
    devtools = player.page.context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    with player.page.context.expect_event("close"):
        # The browser's own process leads the group, so all of its helpers die with it.
        os.killpg(
            next(each["id"] for each in processes if each["type"] == "browser"), signal.SIGKILL
        )

    player = start()
    assert (player.data("score", "best"), player.problems) == (("400", "400"), [])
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
    expect(new.page.get_by_role("dialog")).to_contain_text("Imported 1 best, 1 run, statistics.")
    assert new.data("seed", "score") == ("1", "200")


def test_files_good_and_bad_in_the_pages_own_python(desktop):
    desktop.open().click("settings")
    before = desktop.storage
    for content, cause in (
        (b"[" * 4_000_000, "nested too deeply"),
        (b" " * 9_000_000, "over 5 MB"),
        (b"", "empty"),
        (b"\xff\xff\xff", "not UTF-8"),
    ):
        choose(desktop, content, "<img src=x>.json")
        expect(desktop.page.get_by_role("alert")).to_contain_text(cause)
    assert ("<img src=x>.json" in desktop.text("alert"), desktop.storage) == (True, before)
    for encoding in ("utf-16", "utf-16-le", "utf-16-be", "utf-8-sig"):
        choose(desktop, TEXT.encode(encoding))
        expect(desktop.page.locator(".report")).to_contain_text("Imported")
        desktop.click("erase")
        desktop.page.press("[data-action=erase-all]", "Enter")
        assert desktop.data("best") == "0"
        desktop.click("settings")


def test_an_import_into_full_storage_changes_nothing_and_erasing_spares_neighbours(desktop):
    desktop.open().type("19")
    desktop.page.evaluate(
        """() => {
            let filler = "";
            for (let size = 1 << 22; size; size >>= 1) {
                try {
                    localStorage.neighbour = filler + "x".repeat(size);
                    filler = localStorage.neighbour;
                } catch {}
            }
            localStorage.neighbour = filler.slice(4000);
        }"""
    )
    before = desktop.storage
    desktop.click("settings")
    choose(desktop, TEXT.encode())
    expect(desktop.page.get_by_role("alert")).to_contain_text("storage is full")
    assert desktop.storage == before
    desktop.click("erase")
    desktop.page.press("[data-action=erase-all]", "Enter")
    assert desktop.storage["neighbour"] == before["neighbour"]


def test_a_typed_seed_is_shared_as_a_link_and_the_storage_is_kept(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    player.open().click("seed")
    player.type(["b", "Backspace", "1", "Enter"])
    assert (player.data("seed"), player.page.evaluate("window.asked")) == ("1", None)
    player.type("17")
    player.click("share")
    expect(player.page.get_by_role("status")).to_contain_text("copied")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert (copied.split()[0], copied.split()[-1]) == ("200", f"{player.site}#/pairs?seed=1")
    assert player.page.evaluate("window.asked")
