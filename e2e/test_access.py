import random
import re

import pytest
from playwright.sync_api import expect

from e2e.screens import tour
from tools.packages import axe_source

THEMES = ("light", "dark", "pastel", "contrast", "blueprint", "sunset", "aurora")

# A theme changes only colours, so the rules that read no colour are run in the first alone.
_AUDIT = """async (themes) => {
    const faults = [];
    let runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    for (const theme of themes) {
        document.documentElement.dataset.theme = theme;
        const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
        for (const { id, nodes } of violations) {
            faults.push(...nodes.map(({ target }) => `${theme}: ${id}: ${target}`));
        }
        runOnly = ["color-contrast", "link-in-text-block"];
    }
    return faults;
}"""

_STAYS_SMALL = """() => {
    // A lesson's answers fill their tiles, as its shapes do, and a worksheet is a picture of paper.
    const texts = [...document.querySelectorAll("#app :not(.answer, .handout *)")].filter(
        (node) => node.firstChild?.nodeType === Node.TEXT_NODE && node.checkVisibility());
    const [before, after] = ["100%", "200%"].map((size) => {
        document.documentElement.style.fontSize = size;
        return texts.map((node) => parseFloat(getComputedStyle(node).fontSize));
    });
    document.documentElement.style.fontSize = "";
    const small = texts.filter((_, index) => after[index] < 1.95 * before[index]);
    return small.map((node) => node.outerHTML.slice(0, 60));
}"""

_FOCUS_IS_SEEN = """() => {
    const focused = document.activeElement;
    return focused !== document.body && !focused.closest("[inert]")
        && focused.checkVisibility({ visibilityProperty: true })
        && focused.matches(":focus-visible");
}"""


@pytest.mark.parametrize(
    ("size", "themes"),
    [((1440, 900), THEMES), ((320, 568), THEMES[:1]), ((568, 320), THEMES[:1])],
    ids=str,
)
def test_on_every_screen_axe_finds_no_fault_and_all_text_doubles_at_200_percent(
    new_player, size, themes
):
    player = new_player(size, reduced_motion="reduce").open()
    player.page.evaluate(axe_source())
    evaluate = player.page.evaluate
    faults = {name: evaluate(_AUDIT, themes) + evaluate(_STAYS_SMALL) for name in tour(player)}
    assert {name: found for name, found in faults.items() if found} == {}
    player.page.evaluate("document.documentElement.removeAttribute('lang')")
    assert "html-has-lang" in player.page.evaluate(_AUDIT, themes[:1])[0], "the audit can fail"


@pytest.mark.parametrize(
    ("size", "font"), [((320, 568), "own"), ((320, 568), "wide"), ((568, 320), "wide")], ids=str
)
def test_with_text_at_200_percent_no_screen_scrolls_sideways_or_hides_a_control(
    new_player, size, font
):
    player = new_player(size, reduced_motion="reduce").open().use_font(font)
    player.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(player.page.locator("html")).to_have_css("font-size", "32px")
    beyond = """(nodes) => nodes.filter((node) => {
        const box = node.getBoundingClientRect();
        // The class's table scrolls by itself, as a table of data may.
        return !node.closest("[inert], .unseen, .class-table *")
            && (box.left < -1 || box.right > innerWidth + 1);
    }).map((node) => node.outerHTML.slice(0, 90))"""
    controls = player.page.locator("button, a, input, dd, h2, [role=status]")
    found = {name: controls.evaluate_all(beyond) for name in tour(player)}
    assert {name: nodes for name, nodes in found.items() if nodes} == {}


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_no_keys_can_lose_the_focus(new_player, motion):
    player, chance = new_player(reduced_motion=motion).open(), random.Random(1)
    keys = [*"123678nnphuswem?", *["Enter"] * 6, "Escape", "ArrowDown", "ArrowRight"]
    player.type(["Tab"])
    for name in tour(player) if motion == "reduce" else ["classic"]:
        player.type(["Tab", "Shift+Tab"] if "cover" not in name else [])
        assert player.page.evaluate(_FOCUS_IS_SEEN), name
    for fragment in ("#/pairs?seed=2", "#/pairs?mode=practice", "#/match", "#/grid?size=8&seed=3"):
        player.follow(fragment)
        player.type(["Escape", "ArrowDown"] if "match" not in fragment else ["ArrowDown"])
        for count in range(90):
            key = chance.choice(keys)
            player.type([key])
            assert player.page.evaluate(_FOCUS_IS_SEEN), f"{fragment}, key {count}: {key}"


class Listener:
    """A player who has only keys, and what the browser gives to a screen reader."""

    def __init__(self, player):
        self._player = player

    def press(self, *keys):
        self._player.type(keys)
        self._player.settle()
        return self

    def _nodes(self):
        nodes = self._player.devtools.send("Accessibility.getFullAXTree")["nodes"]
        return {node["nodeId"]: node for node in nodes}

    def _text(self, node, nodes):
        if node.get("role", {}).get("value") == "StaticText":
            return node["name"]["value"]
        return "".join(self._text(nodes[each], nodes) for each in node["childIds"] if each in nodes)

    @property
    def heard(self):
        nodes = self._nodes()
        (status,) = (
            each for each in nodes.values() if each.get("role", {}).get("value") == "status"
        )
        return self._text(status, nodes)

    @property
    def focus(self):
        """Its name, and the roles from it up to the page."""
        nodes = self._nodes()
        node = [
            each
            for each in nodes.values()
            if any(item["name"] == "focused" for item in each.get("properties", ()))
        ][-1]
        name, roles = node["name"]["value"], []
        while node:
            roles += [] if node["ignored"] else [node["role"]["value"]]
            node = nodes.get(node.get("parentId"))
        return name, [role for role in roles if role != "generic"]

    def tab_to_board(self):
        for _ in range(20):
            if "grid" in self.press("Tab").focus[1]:
                assert "grid" not in self.press("Tab").focus[1], "a board is one tab stop"
                return self.press("Shift+Tab")
        raise AssertionError("Tab never reaches the board")


@pytest.fixture
def listen(new_player):
    return lambda fragment: Listener(
        new_player(reduced_motion="reduce").open(fragment)
    ).tab_to_board()


def test_shape_matching_by_ear_and_with_no_shortcuts(listen):
    listener = listen("#/pairs?mode=challenge&seed=7")
    assert listener.focus[1][:4] == ["button", "gridcell", "row", "grid"]
    for _ in range(10):
        wanted = listener.focus[0].partition(": ")[2]
        listener.press("Enter", "ArrowRight")
        for _ in range(4):
            if listener.focus[0][3:] != f"Silhouette: {wanted}":
                listener.press("ArrowDown")
        listener.press("Enter")
    assert listener.heard.startswith("Board 3")
    assert listener.press("i").heard == "Score 2,000, Best 2,000, Board 3, Mistakes 1 spare."


def test_matchmania_by_ear(listen):
    listener = listen("#/match?daily=2026-03-09")
    assert listener.focus[1][:3] == ["gridcell", "row", "grid"]
    assert re.fullmatch(r"\w+ \w+, row 2, column 1", listener.press("ArrowDown").focus[0])
    assert listener.press("a").heard.startswith(f"Row 2: {listener.focus[0].split(',')[0]}")
    total = 0
    for _ in range(30):
        assert listener.press("n").heard.startswith("Swap 1 of ")
        sentence = listener.press("Enter").heard
        (points,) = re.findall(r"gems for ([\d,]+) points", sentence)
        total += int(points.replace(",", ""))
    assert f"All moves are played, for {total:,} points." in sentence
    assert listener.focus[0] == "Next: Shape Matching"


def test_shape_grid_by_ear(listen):
    listener = listen("#/grid?mode=challenge&stage=1&seed=7")
    assert listener.focus == (
        "empty, row 5, column 5",
        ["gridcell", "row", "grid", "main", "RootWebArea"],
    )
    assert len(re.findall(r"Piece \d", listener.press("d").heard)) == 3
    clears = 0
    for _ in range(80):
        promised = re.search(r": (fits|clears (.*))\.", listener.press("n").heard)[2]
        if "Goal reached" in (sentence := listener.press("Enter").heard):
            break
        assert sentence.startswith(f"Cleared {promised} for" if promised else "Placed for")
        clears += bool(promised)
    assert (clears >= 3, listener.focus[0]) == (True, "Next stage")


def test_the_settings_by_keys_alone_and_each_theme_before_python(desktop):
    desktop.open().page.press("[data-action=settings]", "Enter")
    desktop.type(
        ["Tab"] * 13 + ["Enter"] + ["Tab"] * 3 + ["ArrowLeft"] * 2 + ["Tab"] * 7 + ["Space"]
    )
    expect(desktop.page.get_by_role("slider", name="Effects")).to_have_value("50")
    desktop.type(["Escape", "1", "9", "b"])
    assert desktop.data("score") == "0"
    assert desktop.page.locator("[data-boss]").count() == 0
    desktop.page.route("**/*.wasm.bin*", lambda route: None)
    desktop.page.reload()
    expect(desktop.page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")
    desktop.page.evaluate("""localStorage["shape-arcade-look"] = '{"theme":"neon"}'""")
    desktop.page.reload()
    expect(desktop.page.locator("html")).to_have_css("background-color", "rgb(243, 241, 250)")


def test_forced_dark_mode_repaints_no_board(new_player):
    player = new_player((390, 844), reduced_motion="reduce", color_scheme="dark")
    player.open().click("settings")
    player.page.get_by_role("button", name="Light").click()
    player.click("close")

    def is_repainted():
        # Both are painted whole: edges that were painted piecemeal are smoothed a little otherwise.
        pictures = []
        for is_forced in (False, True, False):
            player.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": is_forced})
            pictures.append(player.page.locator(".stage").screenshot())
        return pictures[1] != pictures[2]

    for game in ("pairs", "match", "grid"):
        player.follow(f"#/{game}")
        assert not is_repainted(), game
    player.page.add_style_tag(content="html { color-scheme: light !important }")
    assert is_repainted(), "the check can fail"
    assert player.page.locator("meta[name=darkreader-lock]").count() == 1
