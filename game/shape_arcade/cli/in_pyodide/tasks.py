"""The build's work inside Pyodide. run.mjs calls `run`, and collects what lands in /output."""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
import traceback
import zipfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

_OUTPUT = Path("/output")
_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # a .pyc header that needs no source
# Pyodide's start loads these only because shutil, asyncio and the like try them, and can do
# without. One stays if the game imports it.
_ONLY_TRIED = ("bz2", "_bz2", "lzma", "_lzma", "compression", "_zstd", "fcntl", "ssl", "_ssl")


def run(request_text: str) -> None:
    request = json.loads(request_text)
    if request["task"] == "library":
        _compile_library(request["argument"], request["pyscript"])
    else:
        _compile_game(request["argument"])


def _compile_library(wanted: Iterable[str], pyscript: Mapping[str, str]) -> None:
    """Keep the modules that are loaded once Pyodide has started and `wanted` is imported."""
    for name in [name for name in sys.modules if name.partition(".")[0] in _ONLY_TRIED]:
        del sys.modules[name]
    for name in (*wanted, *_pyscript_imports(pyscript.values())):
        # The last part may be a function's name, and some modules exist only in the page.
        with suppress(ImportError):
            importlib.import_module(name)
    try:
        raise LookupError("reporting an error imports modules of its own")
    except LookupError:
        traceback.format_exc()

    archive = next(entry for entry in sys.path if entry.endswith(".zip"))
    c_modules = sorted(set(sys.modules) & set(sys.builtin_module_names))
    (_OUTPUT / "c-modules.json").write_text(json.dumps(c_modules))
    # By origin and not by file: a frozen module names a file, but is in the interpreter already.
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = (spec.origin for spec in specs if spec and spec.origin)
    names = {file.removeprefix(f"{archive}/") for file in files if file.startswith(archive)}
    with zipfile.ZipFile(archive) as library:
        sources = {name: library.read(name).decode() for name in names}
    sources |= {f"pyscript/{name}": source for name, source in pyscript.items()}
    _write_archive("python_stdlib.zip", sources)


def _pyscript_imports(sources: Iterable[str]) -> Iterable[str]:
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module


def _compile_game(sources: Mapping[str, str]) -> None:
    sys.path.insert(0, str(_write_archive("game.zip", sources)))
    listings = importlib.import_module("shape_arcade.games").LISTINGS
    for listing in listings:
        listing.load()
    first_visit = importlib.import_module("shape_arcade.shell.first_visit").first_visit(listings)
    (_OUTPUT / "first-visit.json").write_text(json.dumps(first_visit))


def _write_archive(name: str, sources: Mapping[str, str]) -> Path:
    # Stored, not deflated: the host's gzip does better, and Python need not inflate each import.
    with zipfile.ZipFile(_OUTPUT / name, "w", zipfile.ZIP_STORED) as archive:
        for path in sorted(sources):
            # Pyodide reads its own docstrings as it starts.
            optimize = 1 if path.startswith("_pyodide/") else 2
            tree = ast.parse(sources[path], path)
            if path.startswith("shape_arcade/"):
                _drop_signatures(tree)
                _stub_docs(tree)
            else:
                _drop_lines(tree)
            code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
            compiled = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(f"{path}c"), compiled)
    return _OUTPUT / name


def _drop_signatures(tree: ast.AST) -> None:
    """Only mypy reads a function's annotations, and each set of them compiles to a function."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def _stub_docs(tree: ast.AST) -> None:
    """A dataclass with no docstring works one out from its signature, which is slow."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and node.decorator_list:
            node.body += ast.parse("__doc__ = '-'").body


def _drop_lines(tree: ast.AST) -> None:
    """Of a library, a traceback needs only the file and the function."""
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
