import pytest
from playwright.sync_api import expect


def test_a_reload_resumes_the_run(desktop):
    desktop.open("#/pairs?seed=1").type("1716")
    assert desktop.reload().data("seed", "score", "mistakes") == ("1", "200", "1")


def test_a_new_deal_replaces_the_history_entry(desktop):
    desktop.open("#/pairs?seed=3").follow("#/PAIRS?seed=7).")
    assert desktop.fragment == "#/pairs?seed=7"
    desktop.click("shuffle")
    desktop.page.go_back()
    expect(desktop.page.locator("[data-seed]")).to_have_attribute("data-seed", "3")


def test_an_unreadable_link_is_shown_as_text_and_changes_no_run(desktop):
    desktop.open().type("19")
    desktop.follow("#/pairs?seed=<img src=x>")
    assert "seed=“<img src=x>”" in desktop.text("alert")
    assert desktop.page.locator("img").count() == 0
    assert (desktop.data("score"), desktop.fragment) == ("200", "#/pairs?seed=default")


def test_the_boss_key_covers_everything_and_loses_nothing(phone):
    def tab():
        return phone.page.title(), phone.page.get_attribute("link[rel=icon]", "href")

    phone.open().type("191")
    title, icon = tab()
    phone.type("b")
    assert phone.page.locator("[data-boss]").bounding_box() == {
        "x": 0,
        "y": 0,
        "width": 390,
        "height": 844,
    }
    assert "Shape" not in tab()[0]
    assert tab()[1] != icon
    phone.type("8")
    phone.page.tap("[data-boss] button")
    expect(phone.page.locator("[data-boss]")).to_be_hidden()
    assert (tab(), phone.data("score")) == ((title, icon), "200")


def test_a_panel_takes_focus_and_gives_it_back(desktop):
    desktop.open().page.press("[data-action=settings]", "Enter")
    desktop.type(["Tab"])
    assert desktop.has_focus("[role=dialog] button")
    desktop.type(["b", "b", "Escape"])
    assert desktop.has_focus("[data-action=settings]")
    desktop.type("?")
    assert "How to play Shape Matching" in desktop.text("dialog")
    desktop.page.mouse.click(5, 5)
    expect(desktop.page.get_by_role("dialog")).to_be_hidden()


def test_the_theme_follows_the_system_until_chosen_and_is_there_before_python(new_player):
    player = new_player(color_scheme="dark").open()
    root = player.page.locator("html")
    expect(root).to_have_css("color-scheme", "dark")
    player.click("settings")
    player.page.get_by_role("button", name="Light").click()
    expect(root).to_have_css("color-scheme", "light only")
    player.page.route("**/*.wasm.bin*", lambda route: None)
    player.page.reload()
    expect(root).to_have_css("color-scheme", "light only")


def test_with_reduced_motion_nothing_moves(new_player):
    player = new_player(reduced_motion="reduce").open()
    player.type("161918161716")
    assert player.page.locator("html[data-busy]").count() == 0
    assert player.page.evaluate("document.getAnimations().length") == 0


def test_an_unexpected_python_error_shows_a_message_and_keeps_the_run(desktop):
    desktop.page.add_init_script(
        """const insert = Element.prototype.insertAdjacentHTML;
        Element.prototype.insertAdjacentHTML = function (...what) {
            if (self.failures-- > 0) throw new Error("broken on purpose");
            insert.apply(this, what);
        }"""
    )
    desktop.open().type("19")
    desktop.page.evaluate("self.failures = 1")
    desktop.type("1")
    assert "broken on purpose" in desktop.text("alert")
    assert 'File "shape_arcade/dom/patch.py"' in desktop.take_problems()
    desktop.type("8")
    assert desktop.reload().data("score") == "400"


def test_with_storage_blocked_the_game_plays_and_says_so(desktop):
    desktop.page.add_init_script(
        """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {
            configurable: true, get() { throw new DOMException("denied", "SecurityError"); },
        });"""
    )
    desktop.open().type("19")
    assert "blocks storage" in desktop.text("alert")
    assert desktop.data("score") == "200"


_OFF_SCREEN = """(nodes) => nodes.filter((node) => {
    const box = node.getBoundingClientRect();
    return Math.min(box.x, box.y, innerWidth - box.right, innerHeight - box.bottom) < 0;
}).map((node) => node.outerHTML.slice(0, 80))"""

_UNDER_A_TOOL = """(nodes) => nodes.filter((node) => {
    const words = new Range();
    words.selectNodeContents(node);
    const box = words.getBoundingClientRect();
    return [...document.querySelectorAll(".hud .icon")].some((icon) => {
        const { left, right, top, bottom } = icon.getBoundingClientRect();
        return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
    });
}).map((node) => node.textContent)"""


@pytest.mark.parametrize(
    "size",
    [
        *((320, 568), (568, 320), (390, 844), (844, 390)),
        *((820, 1180), (1100, 620), (1280, 800), (1440, 900)),
    ],
    ids=str,
)
def test_everything_fits_the_screen_without_scrolling(new_player, size):
    player = new_player(size).open()
    page = player.page
    for font in ("own", "wide"):
        player.use_font(font)
        for game in page.locator("nav a").all():
            player.follow(game.get_attribute("href"))
            expect(game).to_have_attribute("aria-current", "page")
            parts = page.locator("button, a, dd, [data-surface], [role=status]")
            assert parts.evaluate_all(_OFF_SCREEN) == [], font
            assert page.locator(".hud dt").evaluate_all(_UNDER_A_TOOL) == [], font
            assert page.evaluate("document.documentElement.scrollHeight") == size[1], font


def test_a_double_tap_does_not_press_what_its_first_tap_put_there(new_player):
    player = new_player((390, 844), reduced_motion="reduce").open()
    player.type("191816171")
    x, y = player.middle("[data-target]")
    player.page.add_style_tag(content=".result .primary { position: fixed; inset: 0 }")
    player.double_click((x, y))
    assert player.data("status") == "won"
    player.page.mouse.click(x, y + 100)
    assert (player.data("status"), "mode=challenge" in player.fragment) == ("playing", True)
