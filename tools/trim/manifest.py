"""Runs main.js on the pinned Pyodide, for the modules that the game imports today."""

import json
import re
import subprocess
from pathlib import Path

from shape_arcade.cli import runtime
from shape_arcade.cli.checkout import STATIC
from shape_arcade.cli.compiler import compile_python
from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.trimming import GLUE, WASM, runtime_hash

_FOLDER = Path(__file__).parent
_KEPT_ANYWAY = ("zlib",)  # small, and much of the standard library reaches for it


def make_manifest() -> str:
    runtime.install()
    runtime.install(_FOLDER, "the trimming tool's packages")
    callers = (
        runtime.PYODIDE / "pyodide.mjs",
        *sorted(runtime.PYSCRIPT.glob("dist/core*.js")),
        STATIC / "loader" / "snapshot-format.js",
    )
    request = {
        "wasm": str(WASM),
        "glue": str(GLUE),
        "callers": list(map(str, callers)),
        "keep": [*compile_python().c_modules, *_KEPT_ANYWAY],
    }
    node = subprocess.run(
        [runtime.program("node"), _FOLDER / "main.js"],
        input=json.dumps(request),
        capture_output=True,
        encoding="utf-8",
    )
    if node.returncode:
        raise CommandError(f"working out the cuts failed:\n{node.stderr.strip()}")
    about = {"madeBy": "python3 dev.py trim", "runtime": runtime_hash()}
    text = json.dumps({**about, **json.loads(node.stdout)}, indent=1)
    # A line for each splice.
    return re.sub(r"\[\s+(\d[^]]*)]", lambda at: f"[{' '.join(at[1].split())}]", text) + "\n"
