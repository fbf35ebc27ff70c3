"""Node, and the virtual environment that holds the development tools."""

import os
import subprocess
import sys
from collections.abc import Sequence

from shape_arcade.cli.checkout import ROOT
from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.runtime import OLDEST_NODE, has_node
from tools import programs

_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_INSTALLED_PROJECT = _VENV / "installed-pyproject.toml"


def require_node() -> None:
    programs.put_on_path()
    if not has_node():
        programs.fetch_node()
    if not has_node():
        raise CommandError(
            f"Node {OLDEST_NODE} or later is needed, and could not be fetched. "
            "Install it from https://nodejs.org/en/download, or install pip and try again."
        )


def run_in_venv(module: str, arguments: Sequence[str]) -> int:
    project = (ROOT / "pyproject.toml").read_bytes()
    is_current = _INSTALLED_PROJECT.exists() and _INSTALLED_PROJECT.read_bytes() == project
    if not (is_current and _PYTHON.exists()):
        _make_venv()
        _INSTALLED_PROJECT.write_bytes(project)
    return subprocess.run([_PYTHON, "-m", module, *arguments], cwd=ROOT).returncode


def _make_venv() -> None:
    print("Installing the development tools into .venv…", file=sys.stderr)
    if subprocess.run([sys.executable, "-m", "venv", _VENV]).returncode:
        raise CommandError(
            "cannot make .venv. On Debian or Ubuntu, run: sudo apt install python3-venv"
        )
    install = [str(_PYTHON), "-m", "pip", "install", "--editable", ".[dev]"]
    pip = subprocess.run(install, cwd=ROOT, capture_output=True, text=True)
    if pip.returncode:
        raise CommandError(f"pip could not install the development tools:\n{pip.stderr.strip()}")
