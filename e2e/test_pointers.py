"""More than one pointer, and all that can happen in the middle of a drag."""

from playwright.sync_api import expect

from e2e.screens import put_grid
from e2e.test_grid import FULL_RACK, by_finger, cell, shadow
from e2e.test_pairs import source, target
from tests.rules.grid.boards import position


def test_with_one_finger_at_rest_another_plays_practice_and_presses_buttons(phone):
    forms = phone.open("#/pairs?mode=practice&seed=7").all_data("source")
    phone.finger_down(source(phone, forms[2]), finger=1)
    phone.finger_drag(target(phone, forms[0]), source(phone, forms[0]))
    phone.finger_tap(source(phone, forms[1]))
    phone.finger_tap(target(phone, forms[1]))
    phone.finger_drag(source(phone, forms[2]), target(phone, forms[2]))
    phone.page.locator("[data-action=onward]").hover()  # which waits for it to come to rest
    phone.finger_tap(phone.middle("[data-action=onward]"))
    phone.finger_up(finger=1)
    assert len(phone.all_data("source")) == 3
    assert phone.page.locator("[aria-pressed=true]").count() == 0


def test_in_mid_drag_a_second_finger_presses_the_boss_key_and_nothing_else(phone):
    phone.open().type("19")
    phone.finger_down(source(phone, "diamond"))
    phone.finger_move(target(phone, "hexagon"))
    phone.finger_tap(phone.middle("[data-action=restart]"), finger=1)
    assert phone.page.locator(".held").count() == 1
    phone.finger_tap(phone.middle("[data-action=boss]"), finger=1)
    expect(phone.page.locator("[data-boss]")).to_be_visible()
    phone.finger_up()
    assert phone.data("mistakes", "score") == ("0", "200")


def test_a_pen_plays_over_a_resting_palm(phone):
    phone.open("#/match?seed=1")
    phone.finger_down(cell(phone, 1, 6))
    phone.mouse_event("mousePressed", cell(phone, 6, 3), pointerType="pen")
    phone.finger_down(cell(phone, 2, 6), finger=1)
    phone.finger_move(cell(phone, 0, 6))  # as a swipe, this would score
    phone.mouse_event("mouseMoved", cell(phone, 7, 3), pointerType="pen")
    phone.mouse_event("mouseReleased", cell(phone, 7, 3), pointerType="pen")
    phone.finger_up()
    phone.finger_up(finger=1)
    assert (phone.data("score"), phone.page.locator("[aria-selected=true]").count()) == ("360", 0)


def test_every_way_to_call_off_a_drag_in_every_game(desktop):
    def right_click():
        desktop.page.mouse.down(button="right")
        desktop.page.mouse.up(button="right")

    def resize():
        with desktop.page.expect_console_message():
            desktop.page.evaluate("onresize = () => console.log('resized')")
            height = desktop.page.viewport_size["height"] - 1
            desktop.page.set_viewport_size({"width": 1440, "height": height})

    desktop.open()
    for fragment, start, end in (
        ("#/pairs", "[data-source=arch]", "[data-target=arch]"),
        ("#/match?seed=1", '[data-cell="6,3"]', '[data-cell="6,3"]'),
        ("#/grid?seed=5", '[data-piece="0"]', '[data-cell="4,4"]'),
    ):
        desktop.follow(fragment)
        for call_off in (right_click, resize, lambda: desktop.type(["Escape"])):
            desktop.mouse_drag(desktop.middle(start), desktop.middle(end), release=False)
            assert desktop.page.locator(".held, [data-pressed]").count() == 1
            call_off()
            expect(desktop.page.locator(".held, [data-pressed]")).to_have_count(0)
            x, y = desktop.middle(end)
            desktop.page.mouse.move(x, y + 35)
            desktop.page.mouse.up()
            assert desktop.data("score", "status") == ("0", "playing")


def test_a_piece_lands_where_it_is_shown_after_a_scroll_in_mid_drag(new_player):
    player = new_player((400, 440)).open()
    put_grid(player, position("", "s"))
    player.mouse_drag(player.middle('[data-piece="0"]'), cell(player, 2, 2), release=False)
    step = cell(player, 3, 2)[1] - cell(player, 2, 2)[1]
    assert shadow(player) == [(2, 2)]
    player.page.mouse.wheel(0, round(2 * step))
    expect(player.page.locator("[data-shadow]")).to_have_attribute("data-cell", "4,2")
    player.page.mouse.up()
    assert player.page.locator("[data-cell][data-kind]").get_attribute("data-cell") == "4,2"


def test_a_pinch_zooms_in_beside_the_board_and_out_again_on_it(phone):
    def pinch(at, start, end):
        x, y = at
        phone.finger_down((x - start, y))
        phone.finger_down((x + start, y), finger=1)
        for reach in range(start, end, (end - start) // 8):
            phone.finger_move((x - reach, y), steps=1)
            phone.finger_move((x + reach, y), finger=1, steps=1)
        phone.finger_up()
        phone.finger_up(finger=1)

    phone.open("#/grid?seed=5")
    pinch(phone.middle("[role=status]"), 60, 100)
    phone.page.wait_for_selector("html[data-zoomed]")
    # Touches are given from the corner of the part that is in view.
    top, width = phone.page.evaluate("[visualViewport.offsetTop, visualViewport.width]")
    pinch((width / 2, cell(phone, 2, 4)[1] - top), int(width / 2) - 4, 8)
    phone.page.wait_for_function(f"visualViewport.width > {width * 1.5}")
    assert phone.data("score") == "0"


def test_a_mouse_leads_the_shadow_and_a_double_click_assists_nothing(desktop):
    put_grid(desktop.open(), position("", "s", "o", "t", rack=FULL_RACK))
    desktop.page.click('[data-piece="0"]')
    desktop.page.hover('[data-cell="2,5"]')
    assert shadow(desktop) == [(2, 5)]
    desktop.page.click('[data-cell="2,5"]')
    assert desktop.data("score") == "10"

    desktop.page.click("[data-power=wave]")
    for button in ("[data-action=cancel]", "[data-power=rotate]", "[data-action=hint]"):
        desktop.double_click(desktop.middle(button))
        desktop.page.mouse.click(5, 500)  # so that the next is no third click
    assert desktop.all_data("count") == ["1"] * 4
    assert "Ask again" in desktop.text("status")
    desktop.click("hint").type(["Enter"])
    hinted = desktop.page.locator("[data-cell][data-hint]").get_attribute("data-cell")
    assert desktop.page.locator("[data-shadow]").get_attribute("data-cell") == hinted


def test_on_the_smallest_screen_a_finger_reaches_the_last_row_of_every_board(new_player):
    player = new_player((320, 568), touch=True, reduced_motion="reduce").open()
    for query, size in (("size=8", 8), ("size=9", 9), ("size=10", 10), ("stage=10", 10)):
        player.follow(f"#/grid?{query}&seed=5")
        for piece in range(3):
            parts = player.page.locator(f'[data-piece="{piece}"] [data-part]').evaluate_all(
                "(all) => all.map((each) => each.dataset.part.split(',').map(Number))"
            )
            height, width = (max(axis) + 1 for axis in zip(*parts, strict=True))
            by_finger(player, piece, size - height, (size - width) * piece // 2)
            player.click("undo")
