"""What the browser tests take from npm, at the versions that e2e/packages/package.json pins."""

from pathlib import Path

from shape_arcade.cli import runtime
from shape_arcade.cli.checkout import ROOT

_FOLDER = ROOT / "e2e" / "packages"


def install() -> Path:
    runtime.install(_FOLDER, "the browser tests' packages")
    return _FOLDER / "node_modules"


def axe_source() -> str:
    return (install() / "axe-core" / "axe.min.js").read_text("utf-8")


def wide_font(weight: int) -> bytes:
    """DejaVu Sans, the widest font that systems commonly fall back on."""
    files = install() / "@fontsource" / "dejavu-sans" / "files"
    return (files / f"dejavu-sans-latin-{weight}-normal.woff2").read_bytes()
