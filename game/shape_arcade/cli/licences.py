"""The notices that must travel with the runtime."""

import json
from collections.abc import Iterator

from shape_arcade.cli.checkout import RUNTIME, STATIC
from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.runtime import LOCK_FILE

# npm installs the first two for Node and for type checkers; nothing of them reaches the page.
# Pyodide's package has no licence files, so those of all that it holds are in static/licences/.
_LEFT_OUT = {"ws", "@types/emscripten", "pyodide"}


def notices() -> str:
    inside_pyodide = (path.read_text("utf-8") for path in sorted(STATIC.glob("licences/*.txt")))
    sections = (
        "Shape Arcade runs on the open-source software below.",
        *inside_pyodide,
        *_from_npm(),
    )
    return f"\n\n{'=' * 80}\n\n".join(section.strip() for section in sections) + "\n"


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
