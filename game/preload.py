"""What a snapshot holds: all the code that needs no page. See static/snapshot-worker.js."""

import base64  # noqa: F401 (PyScript imports it at every start)
import gc
import importlib
import pkgutil

import shape_arcade
from shape_arcade.games import LISTINGS
from shape_arcade.shell.first_visit import first_visit

# The DOM layer holds the page's own objects from the moment it is imported. Few visits are to
# a lesson, so the others are spared its memory.
_LEFT_OUT = ("shape_arcade.dom.", "shape_arcade.classroom.", "shape_arcade.rules.pairs.lessons.")


def preload() -> None:
    for module in pkgutil.walk_packages(shape_arcade.__path__, "shape_arcade."):
        if not module.name.startswith(_LEFT_OUT):
            importlib.import_module(module.name)
    first_visit(LISTINGS)  # which fills the caches of what is drawn
    gc.collect()
    gc.freeze()
