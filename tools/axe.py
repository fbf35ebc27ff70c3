"""axe-core, at the version that e2e/axe/package.json pins."""

from shape_arcade import runtime
from shape_arcade.checkout import ROOT

_FOLDER = ROOT / "e2e" / "axe"


def axe_source() -> str:
    runtime.install(_FOLDER, "axe-core")
    return (_FOLDER / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
