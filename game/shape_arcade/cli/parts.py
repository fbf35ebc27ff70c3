"""The parts from which a site is put together.

Making them needs Node and the source, so a wheel carries them ready made.
"""

import json
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from shape_arcade.cli import catalogues, runtime
from shape_arcade.cli.checkout import ROOT, STATIC
from shape_arcade.cli.compiler import compile_python
from shape_arcade.cli.licences import notices
from shape_arcade.cli.trimming import interpreter_for

Files = Mapping[str, bytes]

PACKAGED = Path(__file__).parent / "packaged"

# Names under this are ingredients of the page. All the others are files of the site as they are.
INGREDIENTS = "ingredients/"


def load_parts() -> Files:
    if not PACKAGED.is_dir():
        return make_parts()
    paths = (path for path in PACKAGED.rglob("*") if path.is_file())
    return {path.relative_to(PACKAGED).as_posix(): path.read_bytes() for path in paths}


def load_stylesheet() -> bytes:
    """Alone, which needs no Node."""
    return (
        (PACKAGED / INGREDIENTS / "style.css").read_bytes() if PACKAGED.is_dir() else _stylesheet()
    )


def make_parts() -> Files:
    runtime.install()
    compiled = compile_python()
    pyodide, pyscript = runtime.site_folders()
    interpreter = interpreter_for(compiled.c_modules)
    if why := interpreter.why_whole:
        print(f"Pyodide ships whole, as {why}. Run: python3 dev.py trim", file=sys.stderr)
    facts = {
        "firstVisit": compiled.first_facts,
        "pyodide": pyodide,
        "pyscript": pyscript,
        "options": runtime.start_options(),
    }
    copied = (ROOT / "pyscript.toml", STATIC / "interpreter.js", *STATIC.glob("icon*"))
    ingredients = {
        **{path.name: _script(path) for path in STATIC.glob("loader/*.js")},
        **{path.name: path.read_bytes() for path in STATIC.glob("*-worker.js")},
        "template.html": (ROOT / "index.html").read_bytes(),
        "style.css": _stylesheet(),
        "first-visit.html": compiled.first_markup.encode(),
        "facts.json": json.dumps(facts).encode(),
    }
    parts = {
        **{path.relative_to(ROOT).as_posix(): path.read_bytes() for path in copied},
        **dict(runtime.page_files()),
        f"{pyodide}pyodide.asm.wasm": interpreter.wasm,
        f"{pyodide}pyodide.asm.js": interpreter.glue,
        f"{pyodide}python_stdlib.zip": compiled.library,
        "game.zip": compiled.game,
        **language_parts(catalogues.languages()),
        "licences.txt": notices().encode(),
        "manifest.webmanifest": (STATIC / "manifest.webmanifest").read_bytes(),
        **{INGREDIENTS + name: content for name, content in ingredients.items()},
    }
    return dict(sorted(parts.items()))


def language_parts(languages: Mapping[str, catalogues.Language]) -> Files:
    facts = {
        tag: {"name": each.name, "direction": each.direction, "words": each.words}
        for tag, each in languages.items()
    }
    files = {f"locales/{tag}.mo": each.compiled for tag, each in languages.items() if each.compiled}
    return {**files, f"{INGREDIENTS}languages.json": json.dumps(facts).encode()}


def _script(path: Path) -> bytes:
    """Without indents, or lines of comment."""
    return re.sub(rb"^\s*(//.*\n)?", b"", path.read_bytes(), flags=re.M)


def _stylesheet() -> bytes:
    """Games come last, to refine the shell."""
    patterns = ("tokens.css", "themes.css", "shell/*.css", "puzzles/*.css", "classroom/*.css")
    paths = (path for pattern in patterns for path in sorted((STATIC / "styles").glob(pattern)))
    whole = b"\n".join(path.read_bytes() for path in paths)
    whole = re.sub(rb"/\*.*?\*/|^\s+", b"", whole, flags=re.S | re.M)  # comments and indents
    return re.sub(rb"\s*([{};])\s*", rb"\1", whole)
