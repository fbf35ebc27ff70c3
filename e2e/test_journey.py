from playwright.sync_api import expect

from shape_arcade.kit.cells import cell_selector
from shape_arcade.rules.cells import parse_cell
from tests.rules.match.test_stages import SOLUTIONS


def swipe(player, move):
    player.finger_drag(*(player.middle(cell_selector(parse_cell(n))) for n in move.split("-")))
    player.settle()


def test_a_newcomer_finds_journey_wins_a_stage_by_touch_and_goes_on_by_the_map(phone):
    phone.open().click("arcade").page.get_by_role("link", name="Journey").tap()
    assert phone.fragment == "#/match?mode=journey&stage=1&seed=1"
    *moves, last = SOLUTIONS["1"].split()
    for move in moves:
        swipe(phone, move)
    assert phone.reload().data("moves-left") == str(30 - len(moves))
    swipe(phone, last)
    assert phone.data("status", "stars") == ("won", "3")
    assert phone.has_focus("[data-action=open]")
    phone.page.tap(".result [data-action=modes]")
    expect(phone.page.get_by_role("link", name="Stage 1, First sparkle: 3 of 3")).to_be_focused()
    phone.page.get_by_role("link", name="Stage 2,").tap()
    assert phone.fragment == "#/match?mode=journey&stage=2&seed=2"
    phone.page.go_back()
    assert phone.data("stars") == "3"


def test_the_last_stage_is_played_out_with_all_its_effects(desktop):
    desktop.open("#/match?mode=journey&stage=40")
    assert [desktop.page.locator(f"[data-{each}]").count() for each in ("kind=pearl", "hole")] == [
        2,
        8,
    ]
    for move in SOLUTIONS["40"].split():
        desktop.mouse_drag(*(desktop.middle(cell_selector(parse_cell(n))) for n in move.split("-")))
        desktop.settle()
    assert (desktop.data("stars"), desktop.all_data("left")) == ("3", ["0", "0", "0"])
    assert desktop.page.locator("[data-tiles], [data-kind=rock], [data-kind=pearl]").count() == 0
