import subprocess
import sys

from shape_arcade.cli.checkout import GAME

_IMPORT_ALL = """
import importlib, pkgutil, sys
import shape_arcade.rules as rules
for module in pkgutil.walk_packages(rules.__path__, "shape_arcade.rules."):
    importlib.import_module(module.name)
print(*{".".join(name.split(".")[:2]) for name in sys.modules if name.startswith("shape_arcade")})
"""


def test_the_rules_import_with_no_package_installed_and_nothing_else_of_ours():
    bare = subprocess.run(
        [sys.executable, "-S", "-E", "-c", _IMPORT_ALL], cwd=GAME, capture_output=True, text=True
    )
    assert (sorted(bare.stdout.split()), bare.stderr) == (
        ["shape_arcade", "shape_arcade.rules"],
        "",
    )
