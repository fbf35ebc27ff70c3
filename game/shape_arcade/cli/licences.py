"""The notices that must travel with the runtime."""

import json

from shape_arcade.cli.checkout import RUNTIME, STATIC
from shape_arcade.cli.runtime import LOCK_FILE

# npm installs these for Node and for type checkers; nothing of them reaches the page.
_NOT_SHIPPED = {"ws", "@types/emscripten"}

# Pyodide's package has no licence files, for itself or for what is compiled into it.
_PYODIDE_PARTS = {
    "pyodide.txt": "Pyodide, unmodified but for its trimmed and compiled library.\n"
    "Source: https://github.com/pyodide/pyodide",
    "python.txt": "CPython, inside Pyodide. Its standard library is trimmed and compiled.\n"
    "Notices of the software that it incorporates: https://docs.python.org/3/license.html",
    "emscripten.txt": "Emscripten and musl, inside Pyodide.",
}


def notices() -> str:
    sections = ["Shape Arcade runs on the open-source software below."]
    for file, heading in _PYODIDE_PARTS.items():
        sections.append(f"{heading}\n\n{(STATIC / 'licences' / file).read_text('utf-8')}")
    for folder in sorted(filter(None, json.loads(LOCK_FILE.read_bytes())["packages"])):
        package = json.loads((RUNTIME / folder / "package.json").read_bytes())
        if package["name"] not in _NOT_SHIPPED:
            author = package.get("author")
            credit = f", by {author}" if isinstance(author, str) else ""
            heading = f"{package['name']} {package['version']}{credit}: {package['license']}"
            texts = [
                path.read_text("utf-8") for path in sorted((RUNTIME / folder).glob("LICENSE*"))
            ]
            sections.append("\n\n".join([heading, *texts]))
    return f"\n\n{'=' * 80}\n\n".join(section.strip() for section in sections) + "\n"
