"""Installing Chromium with the system's own package manager."""

import os
import shutil
import subprocess
import sys

_LINES = {
    "apt-get": "apt-get update && apt-get install -y chromium",
    "dnf": "dnf install -y chromium",
    "pacman": "pacman -S --noconfirm chromium",
    "apk": "apk add chromium",
    "brew": "brew install --cask google-chrome",
    "winget": "winget install Google.Chrome",
}
_RUN_AS_USER = ("brew", "winget")


def install_line() -> str | None:
    """The line that this user would type, or None where no package manager is known."""
    manager = next(filter(shutil.which, _LINES), None)
    if manager is None:
        return None
    line = _LINES[manager]
    if manager in _RUN_AS_USER or os.geteuid() == 0:
        return line
    return " && ".join(f"sudo {step}" for step in line.split(" && "))


def try_to_install() -> None:
    """A person at the terminal is asked first. With none, it runs if it needs no password."""
    if (line := install_line()) is None:
        return
    if not sys.stdin.isatty():
        line = line.replace("sudo ", "sudo -n ")
    elif (
        not input(f"Install Chromium on this system, with `{line}`? [y/N] ").lower().startswith("y")
    ):
        return
    print(f"Installing Chromium: {line}", file=sys.stderr)
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(line, shell=True, stdin=subprocess.DEVNULL, env=environment)
