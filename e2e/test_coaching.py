"""Hints, the review of a lost run, Practice and the daily puzzles, by touch."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from e2e.screens import put_grid
from e2e.test_grid import cell
from shape_arcade import replay
from tests.puzzles.grid.test_coach import AVOIDABLE


def test_a_lost_run_is_stepped_through_and_played_on_with_hints(phone):
    page = phone.open().page
    put_grid(phone, AVOIDABLE)
    for place in (phone.middle('[data-piece="0"]'), cell(phone, 3, 6), cell(phone, 3, 6)):
        page.touchscreen.tap(*place)
    assert phone.data("status") == "lost"
    page.get_by_role("button", name="Show me").tap()
    expect(page.locator('[data-cell="0,7"][data-hint], [data-piece="0"][data-hint]')).to_have_count(
        2
    )
    page.get_by_role("button", name="Next").tap()
    page.get_by_role("button", name="Play on").tap()
    assert phone.data("status", "best") == ("playing", "20")
    for _ in range(4):
        page.tap("[data-action=hint]")
        phone.settle()
        page.tap("[data-piece][data-hint]")
        hinted = page.locator("[data-cell][data-hint]").last
        hinted.tap()
        expect(page.locator("[data-hint][data-shadow]")).to_have_count(
            page.locator("[data-shadow]").count()
        )
        hinted.tap()
        expect(page.locator("[data-hint]")).to_have_count(0)
        if phone.data("status") != "playing":
            break
    assert int(phone.data("score")) > 420


def test_a_child_can_finish_a_practice_board_and_go_on(phone):
    first, *others = phone.open("#/pairs?mode=practice&seed=7").all_data("source")
    phone.finger_drag(
        phone.middle(f"[data-source={first}]"), phone.middle(f"[data-target={first}]")
    )
    for form in others:
        phone.page.tap(f"[data-target={form}]")
        phone.page.tap(f"[data-source={form}]")
    phone.page.tap("[data-action=onward]")
    assert len(phone.all_data("source")) == 3


@pytest.mark.parametrize(
    ("zone", "day", "next_day"),
    [
        ("Pacific/Kiritimati", "2027-03-09", "2027-03-10"),
        ("Pacific/Pago_Pago", "2027-03-08", "2027-03-09"),
    ],
)
def test_the_day_is_the_players_own_and_turns_at_midnight(new_player, zone, day, next_day):
    player = new_player(
        (1100, 800), timezone_id=zone, permissions=["clipboard-read", "clipboard-write"]
    )
    page = player.page
    page.clock.install(time=datetime(2027, 3, 9, 9, 30, tzinfo=UTC))
    player.open().click("calendar")
    page.get_by_role("link", name="Play today’s").click()
    expect(page.locator("[data-seed]")).to_have_attribute("data-seed", day.replace("-", ""))
    first, second, third, *_ = player.all_data("source")
    for row in (f"source={first}", f"target={second}", f"target={third}"):
        page.click(f"[data-{row}]")
    to_play = page.locator("nav").get_by_role("link", name="still to play")
    expect(to_play).to_have_count(2)
    page.get_by_role("button", name="Share result").click()
    expect(page.get_by_role("status")).to_contain_text("copied")
    *lines, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert (link.partition("&race=")[0], replay(link).status) == (
        f"{player.site}#/pairs?daily={day}",
        "lost",
    )
    assert lines == [
        f"Shape Matching daily, {day}",
        "☆☆☆ 0 points",
        "🟥⬜⬜⬜⬜⬜⬜⬜⬜⬜",
        "0 of 50 pairs, board 1 of 10",
        "First try, no hints",
    ]
    page.clock.fast_forward("02:00:00")
    expect(to_play).to_have_count(3)
    assert player.fragment == f"#/pairs?daily={day}"
    player.click("calendar")
    assert "1 day" in player.text("dialog")
    expect(page.locator("[aria-current=date]")).to_have_attribute(
        "href", f"#/pairs?daily={next_day}"
    )
