import pytest
from playwright.sync_api import expect

from e2e.screens import tour
from e2e.test_hosting import SLOW, come_back_to_tab
from shape_arcade.cli import catalogues
from shape_arcade.cli.parts import language_parts, load_parts
from shape_arcade.cli.single_file import build_single_file
from shape_arcade.cli.site import build_site
from tests import pseudo
from tools.hosting import hosted

_ALL_TEXT = """() => {
    const names = ["aria-label", "aria-valuetext", "title", "placeholder", "data-verb"];
    const texts = [...document.querySelectorAll("#app *, #start *")].flatMap((node) => [
        node.matches("kbd, textarea") || node.children.length ? "" : node.textContent,
        ...names.map((name) => node.getAttribute(name)),
    ]);
    return [document.title, ...texts].filter(Boolean);
}"""

# Text that passes the edge of its control, of the screen, or of a box that hides what does.
_CLIPPED = """() => {
    const spoken = ".unseen, .tool .label, [data-tone=reading]";
    const running = ".sheet, .menus, textarea"; // a spreadsheet runs off the screen
    const isClipped = (node) => {
        const words = new Range();
        words.selectNodeContents(node);
        const text = words.getBoundingClientRect();
        const passes = ({ left, right }) => text.left < left - 1.5 || text.right > right + 1.5;
        for (let box = node; box; box = box.parentElement) {
            if (box.matches(".class-table")) return false; // it scrolls sideways
            const holds = box.matches("button, a, .tile, .gauge, .exercise")
                || getComputedStyle(box).overflowX !== "visible";
            if (holds && box.getClientRects().length && passes(box.getBoundingClientRect())) {
                return true;
            }
        }
        return passes({ left: 0, right: innerWidth });
    };
    return [...document.querySelectorAll("[data-layer]:not([inert]) *, .alert *")]
        .filter((node) => !node.children.length && node.textContent.trim())
        .filter((node) => node.checkVisibility({ visibilityProperty: true }))
        .filter((node) => !node.closest(`${spoken}, ${running}`) && isClipped(node))
        .map((node) => `${node.parentNode.className} > ${node.className}: ${node.textContent}`);
}"""


@pytest.fixture(scope="module")
def with_pseudo():
    languages = {**catalogues.languages(), pseudo.TAG: pseudo.pseudo_language()}
    with hosted(
        build_site({**load_parts(), **language_parts(languages)}, is_published=False)
    ) as site:
        yield site


@pytest.mark.parametrize(
    ("tag", "size"),
    [(pseudo.TAG, (320, 568)), (pseudo.TAG, (1280, 800)), ("de", (320, 568))],
    ids=str,
)
def test_no_screen_has_english_or_clipped_text(new_player, with_pseudo, tag, size):
    player = new_player(size, site=with_pseudo, reduced_motion="reduce").open().use_font("wide")
    assert any(map(pseudo.english_in, player.page.evaluate(_ALL_TEXT))), "the check can fail"
    player.follow(f"#/pairs?lang={tag}")
    faults = {}
    for name in tour(player):
        texts = player.page.evaluate(_ALL_TEXT) if tag == pseudo.TAG else []
        faults |= dict.fromkeys(
            [*filter(pseudo.english_in, texts), *player.page.evaluate(_CLIPPED)], name
        )
    assert not faults, "\n".join(f"{name}: {text}" for text, name in faults.items())


def test_the_page_before_python_and_a_failed_start_have_no_english(new_player, with_pseudo):
    player = new_player(site=with_pseudo, locale="el-GR")
    player.page.route("**/game.zip*", lambda route: route.fulfill(status=404))
    player.page.goto(with_pseudo)
    expect(player.page.get_by_role("alert")).to_contain_text("404", **SLOW)
    expect(player.page.locator("[data-source=arch] svg")).to_be_visible()
    for _ in range(2):  # the second time, under the cover
        assert pseudo.english_in(player.page.inner_text("body")) == ["game", "zip"]
        player.type("b")
    player.take_problems()


def test_arabic_mirrors_the_page_but_not_the_board_the_dock_or_the_arrows(new_player):
    player = new_player(locale="ar-EG").open("#/grid?seed=7")
    root = player.page.locator("html")
    assert (root.get_attribute("lang"), root.get_attribute("dir")) == ("ar", "rtl")

    def is_left_of(first, second):
        return player.middle(first)[0] < player.middle(second)[0]

    assert is_left_of(".stage", "[data-score]")
    assert is_left_of('[data-cell="0,0"]', '[data-cell="0,1"]')
    player.page.set_viewport_size({"width": 390, "height": 844})
    assert is_left_of('[data-piece="0"]', '[data-piece="2"]')
    player.type("2")
    before = player.middle("[data-shadow] >> nth=0")
    player.type(["ArrowRight"])
    assert player.middle("[data-shadow] >> nth=0")[0] > before[0]
    player.follow("#/pairs")
    assert is_left_of("[data-source=arch]", "[data-target=arch]")
    player.follow("#/match?daily=2026-03-09").click("calendar").page.focus(
        "[data-zone='2026-03-10']"
    )
    before = player.middle(":focus")
    player.type(["ArrowLeft"])
    player.settle()
    assert player.middle(":focus")[0] < before[0]


@pytest.mark.parametrize(
    ("locale", "score", "first_day", "month"),
    [("de-DE", "1.000", "Mo", "März 2026"), ("en-US", "1,000", "Sun", "March 2026")],
)
def test_numbers_dates_and_the_week_are_the_browsers(new_player, locale, score, first_day, month):
    player = new_player(locale=locale).open("#/pairs?seed=default")
    player.type("1918161716")
    expect(player.page.locator("[data-score]")).to_have_text(score)
    page = player.follow("#/match?daily=2026-03-09").click("calendar").page
    assert (
        page.get_by_role("columnheader").first.text_content(),
        page.text_content("#month-title"),
    ) == (first_day, month)


def test_a_visit_fetches_only_its_language_which_works_offline_and_after_an_update(
    new_player, host, new
):
    player = new_player(site=host.address, locale="fr-CA", reduced_motion="reduce")
    expect(player.open().page.locator(".notice.passing")).to_be_visible(**SLOW)
    player.click("settings").page.get_by_role("button", name="Українська").click()
    expect(player.page.locator("html")).to_have_attribute("lang", "uk")
    assert [name for name in host.sent if "locales" in name] == [
        "locales/fr.mo.bin",
        "locales/uk.mo.bin",
    ]
    player.type(["Escape"])
    host.upload(new)
    come_back_to_tab(player)
    expect(player.page.locator("[data-action=reload]")).to_be_visible(**SLOW)
    player.page.context.set_offline(True)
    player.devtools.send("Network.clearBrowserCache")
    host.files.clear()
    assert player.reload().page.get_attribute("html", "lang") == "uk"
    player.click("settings").page.get_by_role("button", name="Deutsch").click()
    expect(player.page.get_by_role("alert")).to_contain_text(
        "“Deutsch” did not download, so this is English"
    )
    player.take_problems()


def test_the_single_file_has_every_language(new_player, tmp_path):
    (file := tmp_path / "arcade.html").write_bytes(build_single_file(load_parts()))
    player = new_player(site=file.as_uri(), locale="zh-CN").open()
    assert player.page.get_attribute("html", "lang") == "zh"
    for tag in ("es", "fr", "de", "uk", "ar", "zh", "en"):
        assert player.follow(f"#/pairs?lang={tag}").page.get_attribute("html", "lang") == tag
