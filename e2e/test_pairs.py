import pytest
from playwright.sync_api import expect

from e2e.screens import put_run
from shape_arcade.rules.pairs.layouts import layout_for
from shape_arcade.rules.pairs.state import new
from tests.puzzles.pairs.test_modes import RECORDED
from tests.rules.pairs.literals import FORMS, LAYOUTS


def source(player, form):
    player.settle()
    return player.middle(f"[data-source={form}]")


def target(player, form):
    player.settle()
    return player.middle(f"[data-target={form}]")


def by_mouse_drag(player, form):
    player.mouse_drag(source(player, form), target(player, form))


def by_finger_drag(player, form):
    player.finger_drag(source(player, form), target(player, form))


def by_clicks(player, form):
    player.page.click(f"[data-source={form}]")
    player.page.click(f"[data-target={form}]")


def by_taps(player, form):
    player.page.tap(f"[data-source={form}]")
    player.page.tap(f"[data-target={form}]")


def by_digits(player, form):
    for column in ("source", "target"):
        player.type(player.page.inner_text(f"[data-{column}={form}] kbd"))


def by_enter_and_space(player, form):
    player.page.press(f"[data-source={form}]", "Enter")
    player.page.press(f"[data-target={form}]", "Space")


def selection(player):
    return player.page.locator("[data-source][aria-pressed=true]").get_attribute("data-source")


@pytest.mark.parametrize(
    ("device", "pair"),
    [
        ("desktop", by_mouse_drag),
        ("phone", by_finger_drag),
        ("desktop", by_clicks),
        ("phone", by_taps),
        ("desktop", by_digits),
        ("desktop", by_enter_and_space),
    ],
)
def test_each_input_wins(request, device, pair):
    player = request.getfixturevalue(device).open()
    scores = []
    for form in FORMS:
        pair(player, form)
        scores.append(player.data("score"))
    assert scores == ["200", "400", "600", "800", "1000"]
    assert player.data("status", "best", "mistakes", "seed") == ("won", "1000", "0", "default")
    expect(player.page.locator("[data-action=shuffle]")).to_be_disabled()
    assert player.has_focus(".result [data-action=open]")


def test_a_second_mistake_loses_and_freezes_the_board(desktop):
    desktop.open().type("1916")
    assert desktop.data("mistakes", "status") == ("1", "playing")
    assert "the next mistake ends the run" in desktop.text("status")
    desktop.type("6")
    assert desktop.data("mistakes", "status") == ("1", "playing")
    desktop.type("7")
    assert desktop.data("mistakes", "status", "score") == ("2", "lost", "200")

    frozen = desktop.storage
    desktop.type("18")
    by_mouse_drag(desktop, "capsule")
    assert desktop.page.locator("[data-source]:enabled, [data-target]:enabled").count() == 0
    expect(desktop.page.locator("[data-action=shuffle]")).to_be_disabled()
    assert desktop.storage == frozen

    desktop.click("restart")
    assert desktop.data("status", "score", "best", "seed") == ("playing", "0", "200", "default")


def test_the_page_deals_the_same_layouts_as_cpython(desktop):
    desktop.open()
    for seed, columns in LAYOUTS.items():
        shown = desktop.all_data("source"), desktop.all_data("target")
        assert tuple(map(" ".join, shown)) == columns
        assert tuple(map(tuple, shown)) == layout_for(seed)[1:3]
        label = "Default" if seed == "default" else f"Seed {seed}"
        expect(desktop.page.locator("[data-seed]")).to_have_text(label)
        assert desktop.fragment == f"#/pairs?seed={seed}"
        desktop.click("shuffle")


def test_the_piece_follows_the_pointer(desktop):
    desktop.open().mouse_drag(source(desktop, "arch"), (700, 500), release=False)
    assert desktop.middle(".held .piece") == pytest.approx((700, 500), abs=2)


@pytest.mark.parametrize("ending", ["between the columns", "outside the window", "lost focus"])
def test_an_abandoned_mouse_drag_makes_no_move(desktop, ending):
    desktop.open().mouse_drag(source(desktop, "arch"), target(desktop, "capsule"), release=False)
    if ending == "lost focus":
        desktop.page.evaluate("dispatchEvent(new Event('blur'))")
    else:
        desktop.page.mouse.move(*{"between the columns": (720, 400)}.get(ending, (1600, 400)))
    desktop.page.mouse.up()
    assert desktop.data("mistakes", "score") == ("0", "0")
    assert (selection(desktop), desktop.page.locator(".held").count()) == ("arch", 0)
    by_mouse_drag(desktop, "diamond")
    assert desktop.data("score") == "200"


def test_a_cancelled_touch_makes_no_move(phone):
    phone.open().finger_down(source(phone, "arch"))
    phone.finger_move(target(phone, "capsule"))
    phone.fingers_cancelled()
    assert phone.data("mistakes", "score") == ("0", "0")
    assert selection(phone) == "arch"
    by_finger_drag(phone, "diamond")
    assert phone.data("score") == "200"


def test_a_second_finger_does_nothing(phone):
    phone.open().finger_down(source(phone, "arch"))
    phone.finger_move(target(phone, "arch"))
    phone.finger_drag(source(phone, "diamond"), target(phone, "capsule"), finger=1)
    assert selection(phone) == "arch"
    phone.finger_up()
    assert phone.data("mistakes", "score") == ("0", "200")


def test_a_thumb_resting_outside_the_board_does_not_stop_a_drag(phone):
    phone.open().finger_down(phone.middle("[data-score]"), finger=1)
    by_finger_drag(phone, "arch")
    assert phone.data("score") == "200"


def test_the_board_neither_scrolls_nor_opens_menus_but_the_rest_still_zooms(new_player):
    player = new_player((320, 400), touch=True).open()
    assert player.page.evaluate("document.documentElement.scrollHeight > innerHeight")
    x, y = source(player, "hexagon")
    player.finger_drag((x, y), (x, y - 150))
    assert player.page.evaluate("[scrollY, String(getSelection())]") == [0, ""]

    menu = """(node) => node.dispatchEvent(
        new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))"""
    assert not player.page.locator("[data-source=arch]").evaluate(menu)

    # A headless browser takes a simulated pinch only some of the time, so ask what permits one.
    touch_actions = """(node) => {
        const values = new Set();
        for (; node; node = node.parentElement) values.add(getComputedStyle(node).touchAction);
        return [...values];
    }"""
    assert player.page.locator("[data-score]").evaluate(touch_actions) == ["auto"]
    assert "none" in player.page.locator("[data-source=arch]").evaluate(touch_actions)
    viewport = player.page.get_attribute("meta[name=viewport]", "content")
    assert viewport == "width=device-width, initial-scale=1, viewport-fit=cover"


def test_other_mouse_buttons_make_no_move(desktop):
    desktop.open().type("1")
    for button in ("right", "middle"):
        desktop.page.click("[data-source=diamond]", button=button)
        desktop.page.click("[data-target=hexagon]", button=button)
    assert (selection(desktop), desktop.data("mistakes")) == ("arch", "0")


def test_keyboard_layouts_repeats_and_browser_shortcuts(desktop):
    desktop.open()
    assert desktop.keydown(key="1", code="Digit1", metaKey=True)
    assert desktop.keydown(key="r", code="KeyR", ctrlKey=True)
    assert desktop.keydown(key="ArrowLeft", code="ArrowLeft", altKey=True)
    assert desktop.page.locator("[aria-pressed=true]").count() == 0
    assert not desktop.keydown(key="&", code="Digit1")
    desktop.keydown(key="6", code="Digit6", repeat=True)
    desktop.keydown(key="9", code="Numpad9")
    assert desktop.data("score", "mistakes") == ("200", "0")


def test_a_target_chosen_first_nudges_the_pieces(desktop):
    desktop.open()
    moving = desktop.page.locator("[data-target=arch]").evaluate(
        """(target) => {
            target.click();
            return [...document.querySelectorAll(".sources .piece")]
                .flatMap((piece) => piece.getAnimations()).length;
        }"""
    )
    assert (moving, desktop.text("status")) == (5, "Choose a piece on the left first.")


def test_focus_stays_on_the_board_when_its_row_leaves(desktop):
    by_enter_and_space(desktop.open(), "arch")
    assert desktop.has_focus("[data-source=diamond]")


def test_the_page_deals_the_recorded_boards_of_challenge_and_practice(new_player):
    player = new_player(reduced_motion="reduce").open()
    for name, (sources, targets, _) in RECORDED.items():
        mode, seed, board = name.split()
        run = new({"mode": mode}, int(seed)).on_board(int(board))
        put_run(player, f"pairs/{mode}", run, f"#/pairs?mode={mode}")
        assert [" ".join(player.all_data(side)) for side in ("source", "target")] == [
            sources,
            targets,
        ]
