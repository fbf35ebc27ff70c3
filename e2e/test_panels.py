"""Back, the Boss Key and the keys, while a panel is open; and the share sheet."""

import pytest
from playwright.sync_api import expect


def travel(player, way):
    player.page.evaluate(
        """(way) => new Promise((done) => {
            addEventListener("popstate", () => done(), { once: true });
            history[way]();
        })""",
        way,
    )
    return player.fragment, player.page.get_by_role("dialog").count()


def test_back_closes_a_panel_and_a_closed_panel_leaves_no_step_behind(phone):
    first, second, specials = "#/pairs?seed=3", "#/match?seed=1", "#/match?mode=specials&seed="
    phone.open(first).follow(second).click("help")
    assert travel(phone, "back") == (second, 0)
    assert travel(phone, "forward") == (second, 1)
    phone.click("close").click("runs").click("statistics").click("close")
    phone.click("seed").page.fill("#seed", "9")
    phone.type(["Enter"])
    assert phone.fragment == "#/match?seed=9"
    phone.click("modes").page.get_by_role("link", name="Specials").click()
    assert phone.fragment.startswith(specials)
    phone.click("settings").reload().settle()
    assert travel(phone, "back") == ("#/match?seed=9", 0)
    assert travel(phone, "back") == (first, 0)

    length = phone.follow("#/match?embed=1").page.evaluate("history.length")
    assert phone.click("help").page.evaluate("history.length") == length


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
def test_the_boss_key_stays_in_its_place_under_a_panel_and_works_in_the_seed_field(
    new_player, size
):
    player = new_player(size, reduced_motion="reduce").open("#/pairs?seed=x")
    cover, place = player.page.locator("[data-boss]"), player.middle("[data-action=boss]")
    player.page.mouse.click(*place)
    expect(cover).to_be_visible()
    player.type("b")
    player.click("dismiss").type("?")
    player.page.mouse.click(*place)
    expect(cover).to_be_visible()
    player.type("b")
    player.click("close").click("seed").type("4b")
    expect(cover).to_be_visible()
    player.type("b2")
    expect(player.page.locator("#seed")).to_have_value("42")


def test_the_calendar_is_one_tab_stop_and_its_arrows_cross_months(desktop):
    desktop.page.clock.set_fixed_time("2027-03-09T12:00:00")
    desktop.open("#/match").click("calendar").page.focus("[aria-current=date]")
    desktop.type(["ArrowRight", "ArrowUp"])
    assert desktop.has_focus("[href$='2027-03-02']")
    desktop.type(["ArrowUp"])
    assert desktop.has_focus("[href$='2027-02-23']")
    desktop.type(["Shift+Tab"])
    assert desktop.has_focus(".month-heading button")
    desktop.type(["Tab", "Enter"])
    assert desktop.fragment == "#/match?daily=2027-02-23"


def test_the_share_sheet_taken_cancelled_and_refused(new_player):
    player = new_player((390, 844), touch=True, permissions=["clipboard-read", "clipboard-write"])
    player.open("#/pairs?seed=7")
    link = f"{player.site}#/pairs?seed=7"
    sentence = f"0 points in Shape Matching (Classic, Seed 7). Can you beat it? {link}"
    for refusal in (None, "AbortError", "NotAllowedError"):
        player.page.evaluate(
            """async (name) => {
                await navigator.clipboard.writeText("untouched");
                navigator.share = async ({ text }) => {
                    window.offered = text;
                    if (name) throw new DOMException("no", name);
                };
            }""",
            refusal,
        )
        assert player.click("share").page.evaluate("offered") == sentence
        is_copied = refusal == "NotAllowedError"
        if is_copied:
            expect(player.page.get_by_role("status")).to_contain_text("copied")
        clipboard = player.page.evaluate("navigator.clipboard.readText()")
        assert clipboard == (sentence if is_copied else "untouched")
        assert ("copied" in player.text("status")) == is_copied
