"""PyScript and Pyodide: fetched from npm at their pinned versions."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from shape_arcade.cli.checkout import NODE_MODULES, RUNTIME
from shape_arcade.cli.errors import CommandError

OLDEST_NODE = 20
LOCK_FILE = RUNTIME / "package-lock.json"
PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core"

# PyScript fetches its error plug-in even when the plug-in is turned off.
_PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")


def has_node() -> bool:
    node = shutil.which("node")
    if not node or not shutil.which("npm"):
        return False
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    major = re.match(r"v(\d+)", version)
    return major is not None and int(major[1]) >= OLDEST_NODE


def program(name: str) -> str:
    """The path of `node` or `npm`."""
    if has_node() and (path := shutil.which(name)):
        return path
    raise CommandError(f"building needs Node {OLDEST_NODE} or later, with npm. Run: python3 dev.py")


def install(folder: Path = RUNTIME, what: str = "PyScript and Pyodide") -> None:
    lock, installed = folder / LOCK_FILE.name, folder / "node_modules" / ".installed-lock.json"
    if installed.exists() and installed.read_bytes() == lock.read_bytes():
        return
    command = [program("npm"), "ci"]
    print(f"Fetching {what}…", file=sys.stderr)
    npm = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if npm.returncode:
        raise CommandError(f"`npm ci` failed in {folder}:\n{npm.stderr.strip()}")
    shutil.copyfile(lock, installed)


def pinned_versions() -> dict[str, str]:
    return dict(json.loads((RUNTIME / "package.json").read_bytes())["dependencies"])


def site_folders() -> tuple[str, str]:
    """Where Pyodide and PyScript are in the site."""
    pinned = pinned_versions()
    return (
        f"static/runtime/pyodide-{pinned['pyodide']}/",
        f"static/runtime/pyscript-{pinned['@pyscript/core']}/",
    )


def start_options() -> dict[str, object]:
    """For loadPyodide. -S skips the site module, which only looks for installed packages."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return {"args": ["-S"], "lockFileContents": {**lock, "packages": {}}}


def page_files() -> Iterator[tuple[str, bytes]]:
    """The files that ship as npm has them: their names in the site, and their content."""
    pyodide, pyscript = site_folders()
    # Many hosts send .mjs with a type that browsers refuse for a module.
    yield f"{pyodide}pyodide.js", (PYODIDE / "pyodide.mjs").read_bytes()

    dist = PYSCRIPT / "dist"
    paths = [path for pattern in _PYSCRIPT_FILES for path in sorted(dist.glob(pattern))]
    # Two TOML parsers ship; the one that the core itself names reads pyscript.toml.
    parsers = {
        name for path in paths for name in re.findall(r"toml-[\w-]+\.js", path.read_text("utf-8"))
    }
    for path in (*paths, *(dist / name for name in sorted(parsers))):
        yield pyscript + path.name, path.read_bytes()
