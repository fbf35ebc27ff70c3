"""On a phone the board is the page. At a desk, nothing is further away than it was."""

import pytest
from playwright.sync_api import expect

from e2e.screens import tour

PHONES = [(320, 568), (568, 320), (390, 844), (844, 390)]
IN_PLAY = (
    "#/pairs",
    "#/pairs?mode=challenge",
    "#/match?seed=1",
    "#/match?stage=40",
    "#/grid?seed=1",
    "#/grid?stage=10",
)

_TOO_SMALL = """(nodes) => nodes.filter((node) => {
    const { width, height } = node.getBoundingClientRect();
    return Math.min(width, height) < 43.9;
}).map((node) => node.outerHTML.slice(0, 90))"""

_CUT_OFF = """(nodes) => nodes.filter((node) => {
    const words = new Range();
    words.selectNodeContents(node);
    const text = words.getBoundingClientRect();
    const box = node.closest("button, a").getBoundingClientRect();
    return text.left < box.left - 1 || text.right > box.right + 1;
}).map((node) => node.textContent)"""

_OUT_OF_VIEW = """() => {
    const bottom = (selector) => document.querySelector(selector)?.getBoundingClientRect().bottom;
    return [
        bottom(".table") > innerHeight + 1 && "the game scrolls",
        bottom(".result .primary") > bottom(".result") + 1 && "the result hides its next step",
    ].filter(Boolean);
}"""


def shown(player, selector):
    return player.page.locator(selector).locator("visible=true")


def assert_easy_to_press(player, layer):
    assert shown(player, f"{layer} :is(button, a)").evaluate_all(_TOO_SMALL) == []
    labels = f"{layer} :is(.label, .name, .home b, .opener b, .mode-links a):not(.tool *)"
    assert shown(player, labels).evaluate_all(_CUT_OFF) == []


@pytest.mark.parametrize("size", PHONES, ids=str)
def test_a_phone_has_seven_buttons_at_most_each_large_and_whole(new_player, size):
    player = new_player(size, touch=True, reduced_motion="reduce").open().use_font("wide")
    for fragment in IN_PLAY:
        player.follow(fragment)
        assert shown(player, ":is(button, a):not(.stage *)").count() <= 7, fragment
        assert shown(player, ".stage kbd").count() == 0
        expect(shown(player, ".deal p").last).to_contain_text(
            ("Default", "Seed")[fragment != "#/pairs"]
        )
        assert_easy_to_press(player, ".game")
    assert [each.get_attribute("data-power") for each in shown(player, "[data-power]").all()] == [
        "swap"
    ]
    assert player.page.locator("[data-power]").count() == 4
    for panel in ("menu", "arcade"):
        assert_easy_to_press(player.click(panel), ".panel")
        player.page.go_back()
    player.type(["Shift"])
    assert shown(player, ".stage kbd").count() == 3


@pytest.mark.parametrize("size", [(320, 568), (360, 740), (844, 390)], ids=str)
def test_every_screen_of_a_phone_has_large_targets_and_its_next_step_in_view(new_player, size):
    player = new_player(size, touch=True, reduced_motion="reduce").open()
    targets = "[data-layer]:not([inert]) :is(button:enabled, a, [type=range])"
    targets += ":not([data-replay] .stage *)"  # which is only a picture
    faults = {
        name: shown(player, targets).evaluate_all(_TOO_SMALL) + player.page.evaluate(_OUT_OF_VIEW)
        for name in tour(player)
    }
    assert {name: found[:3] for name, found in faults.items() if found} == {}


def test_the_menu_deals_again_and_back_closes_it(phone):
    phone.open("#/match?seed=1").type(["n", "Enter"])
    score = phone.data("score")
    phone.click("menu").page.go_back()
    expect(phone.page.get_by_role("dialog")).to_be_hidden()
    assert phone.click("new").data("score") == "0"
    assert (phone.page.get_by_role("dialog").count(), "seed=1&" in phone.fragment + "&") == (
        0,
        False,
    )
    phone.page.tap("[data-action=resume]")  # in Undo's place
    assert (phone.data("score"), phone.fragment) == (score, "#/match?seed=1")


def test_all_games_leads_to_a_run_a_mode_and_a_daily(phone):
    phone.open("#/match?mode=specials&seed=1").type(["n", "Enter"])
    phone.follow("#/pairs")
    for link, address in (
        ("Go on: Specials", "#/match?mode=specials&seed=1"),
        ("Zen Freeplay", "#/grid?mode=zen"),
        ("Today’s puzzle", "#/pairs?daily="),
    ):
        phone.click("arcade").page.get_by_role("link", name=link).first.tap()
        expect(phone.page.get_by_role("dialog")).to_be_hidden()
        assert phone.fragment.startswith(address)


def test_a_desk_shows_each_documented_action(desktop):
    desktop.open("#/match?seed=1").type(["n", "Enter"])
    desktop.click("new")
    actions = {each.get_attribute("data-action") for each in shown(desktop, "[data-action]").all()}
    assert actions == {
        *("restart", "new", "hint", "pause", "undo", "redo", "resume", "boss", "settings"),
        *("share", "runs", "arcade", "help", "mute", "modes", "seed", "calendar"),
    }
