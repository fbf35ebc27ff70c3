"""`python3 dev.py browsers`: a move in each game in Firefox and WebKit, hosted and from a file.

On Debian it needs firefox-esr, webkit2gtk-driver and xvfb, and geckodriver from conda-forge.
"""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from shape_arcade.cli.parts import load_parts
from shape_arcade.cli.runtime import site_folders
from shape_arcade.cli.single_file import build_single_file
from shape_arcade.cli.site import build_site
from tools.hosting import hosted

_PROGRAMS = {
    "firefox": "apt-get install firefox-esr",
    "geckodriver": "micromamba install -c conda-forge geckodriver",
    "WebKitWebDriver": "apt-get install webkit2gtk-driver",
    "xvfb-run": "apt-get install xvfb",
}

# The deal, what to drag, where to, and the score that follows.
_MOVES = (
    ("#/pairs?seed=1", "[data-source=arch]", "[data-target=arch]", "200"),
    ("#/match?seed=1", '[data-cell="6,3"]', '[data-cell="7,3"]', "360"),
    ("#/grid?seed=1", '[data-piece="0"] [data-part]', '[data-cell="3,3"]', "50"),
)
_CELLS_ARE_SQUARE = """return [...document.querySelectorAll("[data-cell]")]
    .every((cell) => Math.abs(cell.offsetWidth - cell.offsetHeight) <= 1)"""
_HAS_SNAPSHOT = "return caches.match('snapshot').then(Boolean)"
_IS_FROM_SNAPSHOT = """return import(new URL(arguments[0] + "core.js", location.href))
    .then((pyscript) => pyscript.whenDefined("py"))
    .then(({ interpreter }) => interpreter.runPython("import sys; 'preload' in sys.modules"))"""


def main() -> None:
    for program, line in _PROGRAMS.items():
        if not shutil.which(program):
            sys.exit(f"dev.py: {program} is needed. Run: {line}")
    if "DISPLAY" not in os.environ:  # WebKit has no headless mode
        os.execvp("xvfb-run", ["xvfb-run", "-a", sys.executable, "-m", "tools.other_browsers"])
    with hosted(build_site()) as address, tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "arcade.html")
        file.write_bytes(build_single_file(load_parts()))
        places = {"hosted": address, "single file": file.as_uri()}
        passed = [
            _plays(start, *place) for start in (_firefox, _webkit) for place in places.items()
        ]
    print(f"{sum(passed)} passed, {passed.count(False)} failed")
    sys.exit(not all(passed))


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def _webkit() -> WebDriver:
    return webdriver.WebKitGTK(
        service=webdriver.WebKitGTKService(str(shutil.which("WebKitWebDriver")))
    )


def _plays(start: Callable[[], WebDriver], place: str, address: str) -> bool:
    with start() as driver:
        name = "{browserName} {browserVersion}".format(**driver.capabilities)
        try:
            _play(driver, address)
            how = _return_visit(driver, address) if place == "hosted" else ""
        except WebDriverException as error:
            print(f"{name}, {place}: FAILED: {error.msg}")
            return False
    print(f"{name}, {place}: plays and saves{how}")
    return True


def _play(driver: WebDriver, address: str) -> None:
    for fragment, *move in _MOVES:
        driver.get(address + fragment)
        _drag(driver, *move)
        if not driver.execute_script(_CELLS_ARE_SQUARE):
            raise WebDriverException(f"the cells of {fragment} are not square")
    driver.refresh()
    _find(driver, f'[data-score="{_MOVES[-1][-1]}"]')


def _return_visit(driver: WebDriver, address: str) -> str:
    """Every game again, from the snapshot. A browser may give no room or no service worker."""
    try:
        WebDriverWait(driver, 40).until(lambda _: driver.execute_script(_HAS_SNAPSHOT))
    except TimeoutException:
        return ", but made no snapshot"
    driver.get("about:blank")  # as a driver's refresh passes over the service worker
    for fragment, *move in _MOVES:
        driver.get(address + fragment)
        _find(driver, f'[data-score="{move[-1]}"]')
        _find(driver, "[data-action=restart]").click()
        _find(driver, '[data-score="0"]')
        _drag(driver, *move)
    if not driver.execute_script(_IS_FROM_SNAPSHOT, site_folders()[1]):
        raise WebDriverException("it did not start from its snapshot")
    return ", and again from its snapshot"


def _drag(driver: WebDriver, start: str, end: str, score: str) -> None:
    webdriver.ActionChains(driver).drag_and_drop(_find(driver, start), _find(driver, end)).perform()
    _find(driver, f'[data-score="{score}"]')


def _find(driver: WebDriver, selector: str) -> WebElement:
    at_rest = f"html[data-ready]:not([data-busy]) {selector}"
    wait = WebDriverWait(driver, 60, 0.1)
    return wait.until(lambda _: driver.find_element("css selector", at_rest), f"no {at_rest}")


if __name__ == "__main__":
    main()
