"""The trimmed Pyodide that ships."""

import json

import pytest

from e2e import seeded_games
from shape_arcade.cli import trimming
from shape_arcade.cli.checkout import ROOT
from shape_arcade.cli.parts import make_parts
from shape_arcade.cli.site import build_site
from tools.hosting import hosted
from tools.probes import run_python
from tools.trim.manifest import make_manifest

LOAD_SOURCES = """
import sys, types
for name, source in {sources!r}.items():
    sys.modules[name] = module = types.ModuleType(name)
    module.__file__ = "/" + name.replace(".", "/")
    exec(source, vars(module))
sys.modules["e2e.seeded_games"].transcript()
"""

# Calls all that each C module and C type offers. Code that was wrongly cut would end the page.
CALL_EVERYTHING = """
import contextlib, importlib, sys, warnings
warnings.simplefilter("ignore")
CHANGE_THE_WORLD = {
    "_pyodide_core", "_signal", "_socket", "_thread", "_tracemalloc", "atexit", "builtins",
    "faulthandler", "gc", "posix", "select", "sys", "time", "_imp", "_io", "_warnings",
}
ARGUMENTS = [(), (1,), ("a",), (b"a",), ([2, 1],), (len,), (1, 2), ("i", 1), (len, "ab"), (9, 1, 2)]
calls = 0

def try_calling(function):
    global calls
    for arguments in ARGUMENTS:
        calls += 1
        with contextlib.suppress(Exception):
            yield function(*arguments)

for name in sorted(set(sys.builtin_module_names) - CHANGE_THE_WORLD):
    for function in filter(callable, list(vars(importlib.import_module(name)).values())):
        for made in try_calling(function):
            if type(made) is function and not isinstance(made, BaseException):
                for method in ["__repr__", "__next__", *(m for m in dir(made) if m[0] != "_")]:
                    with contextlib.suppress(Exception):
                        list(try_calling(getattr(made, method)))
import gc; gc.collect()
calls
"""


def test_seeded_games_in_every_mode_go_as_on_cpython(desktop):
    sources = {"tests": "", "tests.shell": ""}
    for name in ("tests.shell.storage", "tests.shell.harness", "e2e.seeded_games"):
        sources[name] = (ROOT / f"{name.replace('.', '/')}.py").read_text("utf-8")
    in_page = json.loads(run_python(desktop.open().page, LOAD_SOURCES.format(sources=sources)))
    assert in_page == json.loads(seeded_games.transcript())
    for game in ("pairs", "match", "grid"):
        saves = [steps[-1] for name, steps in in_page.items() if name.startswith(f"shell {game}")]
        assert any(saves), f"no move was saved in {game}"


def test_the_modules_that_stay_work_and_the_others_are_not_found(desktop):
    page = desktop.open().page
    assert (
        run_python(page, "import zlib; zlib.decompress(zlib.compress(b'a' * 99)).decode()")
        == "a" * 99
    )
    assert run_python(page, "import asyncio; asyncio.sleep(0, 'slept')") == "slept"
    with pytest.raises(Exception, match="ModuleNotFoundError: No module named '_sqlite3'"):
        run_python(page, "import _sqlite3")
    assert run_python(page, CALL_EVERYTHING) > 5000


def test_the_committed_cuts_are_what_the_tool_works_out():
    is_current = trimming.MANIFEST.read_text("utf-8") == make_manifest()
    assert is_current, "Run: python3 dev.py trim"


def test_a_game_that_imports_a_cut_module_gets_the_whole_runtime():
    whole = trimming.WASM.read_bytes(), trimming.GLUE.read_bytes()
    why = "the game imports _sqlite3, which was cut"
    assert trimming.interpreter_for(["_json", "_sqlite3"]) == (*whole, why)
    assert len(trimming.interpreter_for(["_json"]).wasm) < 0.6 * len(whole[0])


def test_another_pyodide_ships_whole_and_plays(monkeypatch, capsys, new_player):
    monkeypatch.setattr(trimming, "runtime_hash", lambda: "another")
    parts = make_parts()
    assert "Pyodide ships whole, as the cuts were worked out for another" in capsys.readouterr().err
    with hosted(build_site(parts, is_published=False)) as address:
        player = new_player(site=address).open()
        player.type("19")
        assert player.data("score") == "200"
        assert run_python(player.page, "import _csv; _csv.QUOTE_ALL") == 1
