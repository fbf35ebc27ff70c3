"""`python3 dev.py test`: every check, the quickest first."""

import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.site import build_site
from tools import packages
from tools.browser import require_browser
from tools.releases import released_site

_QUICK_CHECKS = (
    "ruff check .",
    "ruff format --check .",
    "mypy --strict",
    "lint-imports --no-cache",
    "pytest -q -n 2 tests",
)
_BROWSER_TESTS = "pytest -q -n 2 e2e"


def main() -> None:
    for check in _QUICK_CHECKS:
        _run(check)
    # Once here, so that the test workers do not race to install and compile.
    try:
        with sync_playwright() as playwright:
            require_browser(playwright.chromium.executable_path)
        build_site()
        packages.install()
        released_site()
    except CommandError as error:
        sys.exit(f"dev.py: {error}")
    _run(_BROWSER_TESTS)


def _run(check: str) -> None:
    print(f"\n$ {check}", flush=True)
    program, *arguments = check.split()
    if subprocess.run([Path(sys.executable).parent / program, *arguments]).returncode:
        sys.exit(f"dev.py: `{check}` failed")


if __name__ == "__main__":
    main()
