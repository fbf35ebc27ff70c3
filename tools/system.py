"""Installing a program with the system's own package manager."""

import os
import shutil
import subprocess
import sys
from typing import Literal

Program = Literal["node", "chromium"]

_APT = "apt-get update && apt-get install -y"
_LINES: dict[str, dict[Program, str]] = {
    "apt-get": {"node": f"{_APT} nodejs npm", "chromium": f"{_APT} chromium"},
    "dnf": {"node": "dnf install -y nodejs npm", "chromium": "dnf install -y chromium"},
    "pacman": {
        "node": "pacman -S --noconfirm nodejs npm",
        "chromium": "pacman -S --noconfirm chromium",
    },
    "apk": {"node": "apk add nodejs npm", "chromium": "apk add chromium"},
    "brew": {"node": "brew install node", "chromium": "brew install --cask google-chrome"},
    "winget": {
        "node": "winget install OpenJS.NodeJS.LTS",
        "chromium": "winget install Google.Chrome",
    },
}
_RUN_AS_USER = ("brew", "winget")


def install_line(program: Program) -> str | None:
    """The line that this user would type, or None where no package manager is known."""
    manager = next(filter(shutil.which, _LINES), None)
    if manager is None:
        return None
    line = _LINES[manager][program]
    if manager in _RUN_AS_USER or os.geteuid() == 0:
        return line
    return " && ".join(f"sudo {step}" for step in line.split(" && "))


def try_to_install(program: Program) -> bool:
    """Run that line, if it can run without asking for a password."""
    line = install_line(program)
    if line is None:
        return False
    print(f"Installing {program}: {line}", file=sys.stderr)
    result = subprocess.run(
        line.replace("sudo ", "sudo -n "),
        shell=True,
        stdin=subprocess.DEVNULL,
        stdout=sys.stderr,
        env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
    )
    return result.returncode == 0
