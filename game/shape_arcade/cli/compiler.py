"""Has Pyodide itself compile the Python under Node, since bytecode suits only its own version."""

import ast
import hashlib
import inspect
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from shape_arcade.cli import runtime
from shape_arcade.cli.build_packages import require
from shape_arcade.cli.checkout import CACHE, GAME, NODE_MODULES
from shape_arcade.cli.errors import CommandError

_IN_PYODIDE = Path(__file__).parent / "in_pyodide"
_RESULTS_KEPT = 6


class Compiled(NamedTuple):
    library: bytes
    c_modules: list[str]  # those that are imported
    game: bytes
    first_markup: str
    first_facts: dict[str, str]  # for the loader


def compile_python() -> Compiled:
    sources = {
        path.relative_to(GAME).as_posix(): path.read_text("utf-8") for path in page_sources()
    }
    sources["qrcodegen.py"] = inspect.getsource(require("qrcodegen"))
    imports = {name for path, source in sources.items() for name in imports_of(source, path)}
    wanted = sorted(name for name in imports if not name.startswith("shape_arcade."))
    library = _run("library", wanted)
    # The game is compiled and drawn on the trimmed library, which proves that library too.
    game = _run("game", sources, library / "python_stdlib.zip")
    first = json.loads((game / "first-visit.json").read_bytes())
    return Compiled(
        (library / "python_stdlib.zip").read_bytes(),
        json.loads((library / "c-modules.json").read_bytes()),
        (game / "game.zip").read_bytes(),
        first.pop("markup"),
        first,
    )


def page_sources() -> list[Path]:
    """All the Python under game/, but the command and the library."""
    left_out = [GAME / "shape_arcade" / name for name in ("cli", "library", "gym", "__main__.py")]
    return sorted(
        path for path in GAME.rglob("*.py") if not any(map(path.is_relative_to, left_out))
    )


def imports_of(source: str, path: str) -> Iterable[str]:
    """Every name that could be a module, including those imported inside functions."""
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise CommandError(f"game/{path}, line {error.lineno}: {error.msg}") from error
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _run(task: str, argument: object, library: Path | None = None) -> Path:
    """Run a task of in_pyodide/tasks.py, unless it has run on this input. Returns its output."""
    request = json.dumps({"task": task, "argument": argument, "library": library and str(library)})
    tools = (runtime.LOCK_FILE, _IN_PYODIDE / "run.mjs", _IN_PYODIDE / "tasks.py")
    digest = hashlib.sha256(b"".join([request.encode(), *(path.read_bytes() for path in tools)]))
    results = CACHE / "compiled" / task
    result = results / digest.hexdigest()[:16]
    if result.exists():
        return result

    command = [runtime.program("node"), str(_IN_PYODIDE / "run.mjs"), str(NODE_MODULES)]
    print(f"Compiling the {task}…", file=sys.stderr)
    results.mkdir(parents=True, exist_ok=True)
    for old in sorted(results.iterdir(), key=lambda path: -path.stat().st_mtime)[_RESULTS_KEPT:]:
        shutil.rmtree(old, ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=results.parent) as scratch:
        output = Path(scratch) / "output"
        output.mkdir()
        node = subprocess.run(
            [*command, output], input=request, capture_output=True, encoding="utf-8"
        )
        if node.returncode:
            raise CommandError(f"compiling the {task} failed:\n{node.stderr.strip()}")
        if not result.exists():  # another build may have finished first
            output.rename(result)
    return result
