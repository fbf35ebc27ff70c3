"""Fills in index.html. Styles and loader are inline: the first paint waits for nothing else."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from shape_arcade.cli.parts import INGREDIENTS, Files

INTERPRETER = "static/interpreter.js"

# Not from the system's table, which on Windows can call JavaScript plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_LOADER = (
    *("dress.js", "languages.js", "boss-key.js", "progress.js", "saves.js", "persistence.js"),
    *("format-1.js", "no-indexeddb.js", "snapshot-format.js", "python.js"),
)


def media_type(name: str) -> str:
    return _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


def site_files(parts: Files) -> dict[str, bytes]:
    return {name: parts[name] for name in sorted(parts) if not name.startswith(INGREDIENTS)}


def is_module(name: str) -> bool:
    """Whether the page imports it by its address. The loader fetches the glue, which is large."""
    return name.endswith(".js") and not name.endswith(".asm.js")


def script(parts: Files, release: Mapping[str, object], names: Sequence[str]) -> str:
    """Scripts that share one scope, after the facts that they read."""
    facts = json.dumps(release, ensure_ascii=False)
    facts = re.sub("<(?=[/!])", r"\\u003c", facts)  # so that none can end the script
    return "\n".join([f"const RELEASE = {facts};", *(_text(parts, name) for name in names)])


def loader(parts: Files, release: Mapping[str, object], source: Sequence[str]) -> str:
    languages = json.loads(_text(parts, "languages.json"))
    facts = {**facts_of(parts), "languages": languages, **release}
    return f"(() => {{\n{script(parts, facts, (*_LOADER, *source, 'boot.js'))}}})();"


def facts_of(parts: Files) -> dict[str, object]:
    return dict(json.loads(_text(parts, "facts.json")))


def policy_hash(inline_script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline_script.encode()).digest()).decode()}'"


def fill_page(parts: Files, version: str, links: str, inline_script: str, tail: str = "") -> str:
    filling = {
        "head": (
            f'<meta name="app-version" content="{version}">\n{links}\n'
            f"<style>{_text(parts, 'style.css')}</style>\n<script>{inline_script}</script>"
        ),
        "app": f'<div id="app">{_text(parts, "first-visit.html")}</div>',
    }
    template = re.sub(r"<!-- The build .*\n", "", _text(parts, "template.html"))
    page = re.sub(r"<!-- (\w+) -->.*?<!-- /\1 -->", lambda at: filling[at[1]], template, flags=re.S)
    return page.replace("</body>", f"{tail}</body>")


def _text(parts: Files, name: str) -> str:
    # A browser hashes a script after making its line ends plain.
    return parts[INGREDIENTS + name].decode().replace("\r\n", "\n")
