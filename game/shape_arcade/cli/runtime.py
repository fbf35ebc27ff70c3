"""PyScript and Pyodide: fetched from npm at their pinned versions, and cut to size."""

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


def site_folders() -> tuple[str, str]:
    """Where Pyodide and PyScript are in the site."""
    pinned = json.loads((RUNTIME / "package.json").read_bytes())["dependencies"]
    return (
        f"static/runtime/pyodide-{pinned['pyodide']}/",
        f"static/runtime/pyscript-{pinned['@pyscript/core']}/",
    )


def page_files() -> Iterator[tuple[str, bytes]]:
    """Names in the site, and their content."""
    pyodide, pyscript = site_folders()
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        # Many hosts send .mjs with a type that browsers refuse for a module.
        yield pyodide + name.replace(".mjs", ".js"), (PYODIDE / name).read_bytes()
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    yield f"{pyodide}pyodide-lock.json", json.dumps({**lock, "packages": {}}).encode()

    dist = PYSCRIPT / "dist"
    paths = [path for pattern in _PYSCRIPT_FILES for path in sorted(dist.glob(pattern))]
    # Two TOML parsers ship; the one that the core itself names reads pyscript.toml.
    parsers = {
        name for path in paths for name in re.findall(r"toml-[\w-]+\.js", path.read_text("utf-8"))
    }
    for path in (*paths, *(dist / name for name in sorted(parsers))):
        yield pyscript + path.name, path.read_bytes()
