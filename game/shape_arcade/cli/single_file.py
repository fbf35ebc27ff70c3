"""The whole site as one HTML file, since browsers refuse modules from a folder on disk."""

import base64
import gzip
import re

from shape_arcade import __version__
from shape_arcade.cli.page import INTERPRETER, fill_page, is_module, loader, media_type, site_files
from shape_arcade.cli.parts import Files

# Everything comes from the file itself. Its import map is made in the page, so it has no hash.
_POLICY = (
    "default-src 'none'; script-src blob: 'unsafe-inline' 'unsafe-eval'; connect-src data:; "
    "style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"
)
_ONLY_FOR_HOSTS = (".png", ".svg", ".webmanifest")


def build_single_file(parts: Files) -> bytes:
    files = site_files(parts)
    icon = f'<link rel="icon" href="data:image/svg+xml;base64,{_base64(files["static/icon.svg"])}">'
    carried = "".join(
        f'<script type="text/plain" data-path="{name}" data-type="{media_type(name)}">'
        f"{_base64(gzip.compress(content, mtime=0))}</script>\n"
        for name, content in files.items()
        if not name.endswith(_ONLY_FOR_HOSTS)
    )
    release = {"interpreter": INTERPRETER, "modules": list(filter(is_module, files))}
    inline = loader(parts, release, ("single-file.js",))
    page = fill_page(parts, __version__, icon, inline, carried)
    return re.sub(r"default-src [^\"]*", _POLICY, page, count=1).encode()


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
