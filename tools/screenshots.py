"""`python3 dev.py screenshots`: the README's pictures, from the running site, and the app icons."""

from playwright.sync_api import Page, sync_playwright

from shape_arcade import new
from shape_arcade.cli.checkout import ROOT, STATIC
from shape_arcade.cli.site import build_site
from shape_arcade.rules.grid.moves import Place
from tools.bench.grid_bots import expert_player
from tools.bench.playing import ending
from tools.browser import launch
from tools.hosting import hosted

_AT_REST = "html:not([data-busy]):not(:has(.flourish))"
# The margin keeps the shapes inside the circle to which a home screen may crop an icon.
_ICON_PAGE = "<style>body { margin: 21vw; background: #221f3d } svg { display: block }</style>"
_GRID = {"mode": "standard", "size": "9", "layout": "open"}


def _pairs(page: Page) -> None:
    page.hover("[data-source=arch]")
    page.mouse.down()
    page.hover("[data-target=arch]", position={"x": 24, "y": 30})


def _match(page: Page) -> None:
    for _ in range(14):
        page.keyboard.press("h")
        page.wait_for_selector("[data-hint]")
        for cell in page.locator("[data-hint]").element_handles():
            cell.click()
    page.wait_for_selector(_AT_REST)


def _grid(page: Page) -> None:
    game = ending(expert_player, new("grid", seed=11, **_GRID), 33)
    for place in (move for move in game.moves if isinstance(move, Place)):
        page.keyboard.type(str(place.position + 1))
        moves = ["ArrowUp"] * 8 + ["ArrowLeft"] * 8
        for key in moves + ["ArrowDown"] * place.cell[0] + ["ArrowRight"] * place.cell[1]:
            page.keyboard.press(key)
        page.keyboard.press("Enter")
    page.mouse.click(0, 0)
    page.wait_for_selector(_AT_REST)


_SCENES = {
    "grid": ("#/grid?seed=11", _grid),
    "pairs": ("#/pairs", _pairs),
    "match": ("#/match?mode=specials&seed=6", _match),
}


def main() -> None:
    with sync_playwright() as playwright, hosted(build_site(is_published=False)) as address:
        browser = launch(playwright)
        for name, (fragment, arrange) in _SCENES.items():
            page = browser.new_page(viewport={"width": 1200, "height": 680})
            page.goto(address + fragment)
            page.wait_for_selector("html[data-ready]")
            arrange(page)
            path = ROOT / "docs" / "images" / f"{name}.jpg"
            page.screenshot(path=path, quality=90, animations="disabled")
            print(f"Wrote {path.relative_to(ROOT)}")
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(_ICON_PAGE + (STATIC / "icon.svg").read_text("utf-8"))
            page.screenshot(path=STATIC / f"icon-{size}.png")


if __name__ == "__main__":
    main()
