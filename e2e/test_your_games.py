"""Runs are kept through links, Back and reloads, and a player finds and deletes them."""

import re

from playwright.sync_api import expect


def moves(player, count):
    player.type(["n", "Enter"] * count)
    return player.data("seed", "score")


def test_by_touch_a_run_is_resumed_and_another_deleted_but_not_by_a_double_tap(phone):
    page = phone.open("#/match?seed=21").page
    moves(phone, 12)
    moves(phone.follow("#/match?seed=7"), 1)
    moves(phone.follow("#/grid?seed=1"), 1)
    phone.reach("runs").tap()
    expect(page.locator("[data-run]")).to_have_count(3)
    page.locator("[data-run]", has_text="Seed 21").tap()
    expect(page.locator("[data-score]")).to_have_attribute("data-score", "3000")

    phone.reach("runs").tap()
    page.get_by_role("button", name="Delete MatchMania, Classic, Seed 7").click(click_count=2)
    assert phone.has_focus("[data-action=keep-run]")
    page.press("[data-action=delete-run]", "Enter")
    expect(page.locator("[data-run]")).to_have_count(2)
    expect(page.locator("[data-run]:last-child .run")).to_be_focused()
    phone.reload().click("runs")
    expect(page.locator("[data-run]")).to_have_text([re.compile("Seed 1"), re.compile("Seed 21")])


def test_back_and_forward_show_each_run_as_it_was_left(desktop):
    page = desktop.open("#/match?seed=1").page
    first = moves(desktop, 3)
    page.get_by_role("link", name="Shape Grid").click()
    page.get_by_role("link", name="MatchMania").click()
    desktop.settle()
    restarted = moves(desktop.click("restart"), 1)
    page.evaluate("history.go(-2)")
    expect(page.locator("[data-score]")).to_have_attribute("data-score", first[1])
    assert desktop.reload().data("seed", "score") == first
    page.go_forward()
    page.go_forward()
    expect(page.locator("[data-score]")).to_have_attribute("data-score", restarted[1])
    assert desktop.click("runs").page.locator("[data-run]").count() == 2


def test_undo_and_redo_reach_the_first_move_across_reloads(new_player):
    player = new_player(reduced_motion="reduce").open("#/grid?mode=zen&seed=3")
    end = moves(player, 55)
    player.reload().type("u" * 55)
    assert player.reload().data("score") == "0"
    expect(player.page.locator("[data-action=undo]")).to_be_disabled()
    player.type(["Shift+U"] * 55)
    assert player.data("seed", "score") == end
