"""Puts together the site for a web host."""

import gzip
import hashlib
import json
import os
from datetime import UTC, datetime
from functools import lru_cache

from shape_arcade import __version__
from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.page import (
    INTERPRETER,
    facts_of,
    fill_page,
    is_module,
    loader,
    media_type,
    policy_hash,
    script,
    site_files,
)
from shape_arcade.cli.parts import Files, load_parts

Site = Files

_RUNTIME = "static/runtime/"
_PACKED = (".wasm", ".zip", ".asm.js", ".mo")
# Not .gz, which some hosts send in a way that makes the browser unpack it first.
_PACKED_SUFFIX = ".bin"
_DOWNLOADED_BY_LOADER = (".wasm", ".zip", ".asm.js", ".toml")
_SNAPSHOT_WORKER = "snapshot-worker.js"
_LINKS = """<link rel="icon" href="static/icon.svg">
<link rel="apple-touch-icon" href="static/icon-192.png">
<link rel="manifest" href="manifest.webmanifest">"""


def build_site(
    parts: Files | None = None, version: str = __version__, *, is_published: bool = True
) -> Site:
    """A site that is not published has no service worker, which would hide edits."""
    parts = parts or load_parts()
    site = site_files(parts)
    interpreter = _address(INTERPRETER, b"", version)
    site["pyscript.toml"] = site["pyscript.toml"].replace(
        INTERPRETER.encode(), interpreter.encode()
    )
    mark = _hash(b"".join([version.encode(), *(parts[name] for name in sorted(parts))]))

    files = [_entry(name, content, version) for name, content in site.items()]
    release = {
        "version": version,
        "mark": mark,
        "isPublished": is_published,
        "interpreter": interpreter,
        "modules": [each["address"] for each in files if is_module(str(each["path"]))],
        "downloads": [each for each in files if str(each["path"]).endswith(_DOWNLOADED_BY_LOADER)],
        "catalogues": [each for each in files if str(each["path"]).endswith(".mo")],
    }
    inline = loader(parts, release, ("offline-copy.js", "hosted.js", "snapshot.js", "releases.js"))
    page = fill_page(
        parts,
        version,
        _LINKS,
        inline,
        f'<script async type="module" src="{interpreter}"></script>\n',
    )
    page = page.replace("script-src 'self'", f"script-src 'self' {policy_hash(inline)}", 1)

    # In the order to write them: the files that name a release come after those that it needs.
    site = dict(_packed(name, content) for name, content in site.items())
    if is_published:
        facts = facts_of(parts)
        to_start = {"mark": mark, "pyodide": facts["pyodide"], "options": facts["options"]}
        scripts = ("offline-copy.js", "snapshot-format.js", _SNAPSHOT_WORKER)
        site[_SNAPSHOT_WORKER] = script(parts, to_start, scripts).encode()
    site["index.html"] = page.encode()
    if is_published:
        files += [_entry(name, site[name], version) for name in (_SNAPSHOT_WORKER, "index.html")]
        kept = {"version": version, "mark": mark, "files": files}
        site["sw.js"] = script(parts, kept, ("offline-copy.js", "service-worker.js")).encode()
    about = {"name": "Shape Arcade", "version": version, "buildDate": _build_date()}
    site["version.json"] = f"{json.dumps(about, indent=2)}\n".encode()
    return site


def _packed(name: str, content: bytes) -> tuple[str, bytes]:
    return (name + _PACKED_SUFFIX, _gzip(content)) if name.endswith(_PACKED) else (name, content)


@lru_cache(maxsize=8)  # `serve` builds for every load of the page
def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _address(name: str, content: bytes, version: str) -> str:
    """The runtime's addresses change only when it does, so it stays cached across releases."""
    stored = name + _PACKED_SUFFIX if name.endswith(_PACKED) else name
    if name.startswith(_RUNTIME):
        return f"{stored}?v={_hash(content)[:12]}" if name.endswith(_PACKED) else name
    return f"{stored}?v={version}" if name.endswith((".js", ".zip", ".toml", ".mo")) else name


def _entry(name: str, content: bytes, version: str) -> dict[str, str | int]:
    """`path` is the name in the page, and `address` is where the host has it."""
    return {
        "path": name,
        "address": _address(name, content, version),
        "isPacked": name.endswith(_PACKED),
        "type": media_type(name),
        "size": len(content),
        "hash": _hash(content),
    }


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _build_date() -> str:
    """Today, unless the convention for reproducible builds names another moment."""
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    try:
        moment = datetime.fromtimestamp(int(epoch), UTC) if epoch else datetime.now(UTC)
    except (ValueError, OverflowError, OSError):
        raise CommandError(
            f"SOURCE_DATE_EPOCH is {epoch}, which is not a time in seconds."
        ) from None
    return moment.date().isoformat()
