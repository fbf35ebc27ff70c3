"""Finding, installing and launching the Chromium that tests and measurements use."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

from shape_arcade.cli.errors import CommandError
from tools.system import install_line, try_to_install

SETTING = "SHAPE_ARCADE_BROWSER"

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def launch(playwright: Playwright, *flags: str) -> Browser:
    path = require_browser(playwright.chromium.executable_path)
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic", *flags])


def require_browser(playwrights_own: str) -> str:
    if chosen := os.environ.get(SETTING):
        if path := shutil.which(chosen):
            return path
        raise CommandError(f"{SETTING} is {chosen}, which is not a program.")
    download = [sys.executable, "-m", "playwright", "install", "chromium", "--no-shell"]
    if not _find(playwrights_own):
        print("No Chromium or Chrome was found; trying Playwright's download…", file=sys.stderr)
        subprocess.run(download, capture_output=True)
    if not _find(playwrights_own):
        try_to_install()
    if path := _find(playwrights_own):
        return path
    line = install_line() or " ".join(download)
    raise CommandError(f"Chromium or Chrome is needed. Name one in {SETTING}, or run: {line}")


def _find(playwrights_own: str) -> str | None:
    on_path = next(filter(None, map(shutil.which, _NAMES)), None)
    return on_path or (playwrights_own if _starts(playwrights_own) else None)


def _starts(path: str) -> bool:
    """On a bare Linux machine, Playwright's download can lack the libraries that it needs."""
    if not Path(path).exists():
        return False
    return (
        sys.platform != "linux"
        or not subprocess.run([path, "--version"], capture_output=True).returncode
    )
