"""What a snapshot holds: the code that most visits use. See static/snapshot-worker.js."""

import base64  # noqa: F401 (PyScript imports it at every start)
import gc
import importlib
import pkgutil
import re

import shape_arcade
from shape_arcade.games import LISTINGS
from shape_arcade.shell.first_visit import first_visit

# The DOM layer holds the page's own objects from the moment it is imported. Few visits use the
# others, so the rest are spared their memory.
_LEFT_OUT = re.compile(
    r"\.(dom|classroom|lessons)\.|replay|review|rac(e|ing)|viewing|run_code|run_links|timeline"
    r"|backup|bundle|merging|migration|format_1"
)


def preload() -> None:
    for module in pkgutil.walk_packages(shape_arcade.__path__, "shape_arcade."):
        if not _LEFT_OUT.search(module.name):
            importlib.import_module(module.name)
    first_visit(LISTINGS)  # which fills the caches of what is drawn
    gc.collect()
    gc.freeze()
