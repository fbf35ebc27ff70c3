"""Assembles the whole site, in memory, from a checkout."""

import json
import re
from collections.abc import Mapping
from html import escape

from shape_arcade import __version__, runtime
from shape_arcade.checkout import ROOT, STATIC
from shape_arcade.compiler import Compiled, compile_python
from shape_arcade.licences import notices

Site = Mapping[str, bytes]

# The loader fetches these at once, and the progress bar counts their bytes.
_DOWNLOADS = (
    "static/runtime/pyodide/pyodide.asm.wasm",
    "static/runtime/pyodide/python_stdlib.zip",
    "static/runtime/pyodide/pyodide-lock.json",
    "game.zip",
    "pyscript.toml",
)
_BOOT = "static/loader/boot.js"


def build_site() -> Site:
    runtime.install()
    compiled = compile_python()
    copied = (ROOT / "pyscript.toml", STATIC / "icon.svg", *sorted(STATIC.glob("loader/*.js")))
    site = {
        **{path.relative_to(ROOT).as_posix(): path.read_bytes() for path in copied},
        **{f"static/runtime/{name}": content for name, content in runtime.page_files()},
        "static/runtime/pyodide/python_stdlib.zip": compiled.library,
        "static/style.css": _stylesheet(),
        "game.zip": compiled.game,
        "licences.txt": notices().encode(),
    }
    site["index.html"] = _page(compiled, site).encode()
    return site


def _stylesheet() -> bytes:
    """One file, as each would delay the first paint. Games come last, to refine the shell."""
    patterns = ("tokens.css", "shell/*.css", "puzzles/*.css")
    paths = (path for pattern in patterns for path in sorted((STATIC / "styles").glob(pattern)))
    return b"\n".join(path.read_bytes() for path in paths)


def _page(compiled: Compiled, site: Site) -> str:
    downloads = json.dumps({name: len(site[name]) for name in _DOWNLOADS})
    # Otherwise each module is found only when the one before it has arrived.
    modules = (name for name in site if name.endswith((".js", ".mjs")) and name != _BOOT)
    preloads = "".join(f'\n<link rel="modulepreload" href="{name}">' for name in modules)
    parts = {
        "head": (
            f'<meta name="app-version" content="{__version__}">\n'
            '<link rel="stylesheet" href="static/style.css">\n'
            f'<script src="{_BOOT}" data-address="{escape(compiled.first_address)}"'
            f' data-downloads="{escape(downloads)}"></script>'
        ),
        "app": f'<div id="app" inert>{compiled.first_markup}</div>{preloads}',
    }
    template = re.sub(r"<!-- The build .*\n", "", (ROOT / "index.html").read_text("utf-8"))
    return re.sub(r"<!-- (\w+) -->.*?<!-- /\1 -->", lambda at: parts[at[1]], template, flags=re.S)
