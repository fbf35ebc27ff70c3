"""Puts together the site for a web host."""

import hashlib
import json
import os
from datetime import UTC, datetime

from shape_arcade import __version__
from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.page import (
    INTERPRETER,
    fill_page,
    loader,
    media_type,
    policy_hash,
    script,
    site_files,
)
from shape_arcade.cli.parts import Files, load_parts

Site = Files

_RUNTIME = "static/runtime/"
_DOWNLOADED_BY_LOADER = (".wasm", ".zip", ".json", ".toml")
_LINKS = """<link rel="icon" href="static/icon.svg">
<link rel="apple-touch-icon" href="static/icon-192.png">
<link rel="manifest" href="manifest.webmanifest">"""


def build_site(
    parts: Files | None = None, version: str = __version__, *, is_published: bool = True
) -> Site:
    """A site that is not published has no service worker, which would hide edits."""
    parts = parts or load_parts()
    site = site_files(parts)
    interpreter = _address(INTERPRETER, version)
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
        "modules": [_address(name, version) for name in site if name.endswith(".js")],
        "downloads": [each for each in files if str(each["path"]).endswith(_DOWNLOADED_BY_LOADER)],
    }
    inline = loader(parts, release, ("offline-copy.js", "hosted.js", "releases.js"))
    page = fill_page(
        parts,
        version,
        _LINKS,
        inline,
        f'<script async type="module" src="{interpreter}"></script>\n',
    )
    page = page.replace("script-src 'self'", f"script-src 'self' {policy_hash(inline)}", 1)

    # In the order to write them: the files that name a release come after those that it needs.
    site["index.html"] = page.encode()
    if is_published:
        kept = {
            "version": version,
            "mark": mark,
            "files": [*files, _entry("index.html", site["index.html"], version)],
        }
        site["sw.js"] = script(parts, kept, ("offline-copy.js", "service-worker.js")).encode()
    about = {"name": "Shape Arcade", "version": version, "buildDate": _build_date()}
    site["version.json"] = f"{json.dumps(about, indent=2)}\n".encode()
    return site


def _address(name: str, version: str) -> str:
    """The runtime's folders carry its own versions, so it stays cached from release to release."""
    is_our_code = name.endswith((".js", ".zip", ".toml")) and not name.startswith(_RUNTIME)
    return f"{name}?v={version}" if is_our_code else name


def _entry(name: str, content: bytes, version: str) -> dict[str, str | int]:
    return {
        "path": name,
        "address": _address(name, version),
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
