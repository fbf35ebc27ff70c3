"""Applies the cuts that `python3 dev.py trim` worked out, where they are safe."""

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from shape_arcade.cli.checkout import RUNTIME
from shape_arcade.cli.runtime import PYODIDE

MANIFEST = RUNTIME / "cuts.json"
WASM, GLUE = PYODIDE / "pyodide.asm.wasm", PYODIDE / "pyodide.asm.mjs"

Splice = tuple[int, int, str, int]  # from, to, the new bytes in hex, and how often they repeat


class Interpreter(NamedTuple):
    wasm: bytes
    glue: bytes
    why_whole: str = ""


def interpreter_for(c_modules: Collection[str], manifest_file: Path = MANIFEST) -> Interpreter:
    """`c_modules` are those that the page's Python imports."""
    whole = Interpreter(WASM.read_bytes(), GLUE.read_bytes())
    manifest = json.loads(manifest_file.read_bytes())
    if manifest["runtime"] != runtime_hash():
        return whole._replace(why_whole="the cuts were worked out for another Pyodide")
    if needed := sorted(set(c_modules) & set(manifest["cutModules"])):
        return whole._replace(why_whole=f"the game imports {', '.join(needed)}, which was cut")
    splices = manifest["splices"]
    return Interpreter(_splice(whole.wasm, splices["wasm"]), _splice(whole.glue, splices["glue"]))


def runtime_hash() -> str:
    return hashlib.sha256(WASM.read_bytes() + GLUE.read_bytes()).hexdigest()


def _splice(content: bytes, groups: Mapping[str, Sequence[Splice]]) -> bytes:
    pieces, kept_from = [], 0
    for start, end, new, times in sorted(each for group in groups.values() for each in group):
        pieces += [content[kept_from:start], bytes.fromhex(new) * times]
        kept_from = end
    return b"".join([*pieces, content[kept_from:]])
