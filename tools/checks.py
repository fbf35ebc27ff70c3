"""`python3 dev.py test`: every check, the quickest first."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.site import build_site
from tools import messages, packages, programs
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
    _lint_workflows()
    print("\n$ the catalogues", flush=True)
    if not messages.check():
        sys.exit("dev.py: the catalogues have faults")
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


def _lint_workflows() -> None:
    print("$ actionlint", flush=True)
    if shutil.which("actionlint") or programs.fetch_from_conda_forge("actionlint", "1.7"):
        if subprocess.run(["actionlint", *Path(".github/workflows").glob("*.yml")]).returncode:
            sys.exit("dev.py: `actionlint` failed")
    elif os.environ.get("CI"):
        sys.exit("dev.py: CI needs actionlint, or micromamba to fetch it")
    else:
        print("Skipped: it needs actionlint, or micromamba or conda to fetch it.")


def _run(check: str) -> None:
    print(f"\n$ {check}", flush=True)
    program, *arguments = check.split()
    if subprocess.run([Path(sys.executable).parent / program, *arguments]).returncode:
        sys.exit(f"dev.py: `{check}` failed")


if __name__ == "__main__":
    main()
