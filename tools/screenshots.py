"""`python3 dev.py screenshots`: the README's pictures, taken from the running site."""

from playwright.sync_api import Page, sync_playwright

from shape_arcade.checkout import ROOT
from shape_arcade.site import build_site
from tools.browser import launch
from tools.hosting import hosted


def _pairs(page: Page) -> None:
    page.hover("[data-source=arch]")
    page.mouse.down()
    page.hover("[data-target=arch]", position={"x": 24, "y": 30})


def _match(page: Page) -> None:
    for _ in range(14):
        page.keyboard.press("h")
        for cell in page.locator("[data-hint]").element_handles():
            cell.click()
    page.wait_for_selector("html:not([data-busy]):not(:has(.flourish))")


_SCENES = {"pairs": ("#/pairs", _pairs), "match": ("#/match?mode=specials&seed=6", _match)}


def main() -> None:
    with sync_playwright() as playwright, hosted(build_site()) as address:
        browser = launch(playwright)
        for name, (fragment, play) in _SCENES.items():
            page = browser.new_page(viewport={"width": 1200, "height": 680})
            page.goto(address + fragment)
            page.wait_for_selector("html[data-ready]")
            play(page)
            path = ROOT / "docs" / "images" / f"{name}.jpg"
            page.screenshot(path=path, quality=90, animations="disabled")
            print(f"Wrote {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
