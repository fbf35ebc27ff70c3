"""The notices that must travel with the runtime."""

import inspect
import json
from collections.abc import Iterator
from itertools import takewhile

from shape_arcade.cli.build_packages import require
from shape_arcade.cli.checkout import RUNTIME, STATIC
from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.runtime import LOCK_FILE, pinned_versions

# npm installs the first two for Node and for type checkers; nothing of them reaches the page.
# Pyodide's package has no licence files, so those of all that it holds are in static/licences/.
_LEFT_OUT = {"ws", "@types/emscripten", "pyodide"}

_OPENING = """Shape Arcade runs on the open-source software below.

This copy of Pyodide {pyodide} is modified: code and data that the games never use are taken out,
and Python's standard library is cut down and compiled. Nothing is added. Pyodide's source is at
https://github.com/pyodide/pyodide/tree/{pyodide}, and Python's at https://www.python.org/downloads/source/.
The cuts are listed in static/runtime/cuts.json, in Shape Arcade's own source."""


def notices() -> str:
    inside_pyodide = (path.read_text("utf-8") for path in sorted(STATIC.glob("licences/*.txt")))
    sections = (
        _OPENING.format_map(pinned_versions()),
        *inside_pyodide,
        *_from_npm(),
        _of_qrcodegen(),
    )
    return f"\n\n{'=' * 80}\n\n".join(section.strip() for section in sections) + "\n"


def _of_qrcodegen() -> str:
    """Its licence is the comment that it begins with."""
    lines = takewhile(str.strip, inspect.getsource(require("qrcodegen")).splitlines())
    return "\n".join(line.removeprefix("#").strip() for line in lines)


def _from_npm() -> Iterator[str]:
    """A package with no licence file gets the text from another with its author and licence."""
    packages: list[tuple[str, str, str]] = []
    texts: dict[str, str] = {}
    for folder in sorted(filter(None, json.loads(LOCK_FILE.read_bytes())["packages"])):
        package = json.loads((RUNTIME / folder / "package.json").read_bytes())
        if package["name"] not in _LEFT_OUT:
            terms = f"by {package['author']}: {package['license']}"
            own = "\n\n".join(
                each.read_text("utf-8") for each in (RUNTIME / folder).glob("LICENSE*")
            )
            packages.append((f"{package['name']} {package['version']}", terms, own))
            if own:
                texts.setdefault(terms, own)
    for name, terms, own in packages:
        if terms not in texts:
            raise CommandError(f"{name} has no licence text to go in licences.txt.")
        yield f"{name}, {terms}\n\n{own or texts[terms]}"
