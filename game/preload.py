"""What a snapshot holds: all the code that needs no page. See static/snapshot-worker.js."""

import base64  # noqa: F401 (PyScript imports it at every start)
import gc
import importlib
import pkgutil

import shape_arcade
from shape_arcade.games import LISTINGS
from shape_arcade.shell.first_visit import first_visit


def preload() -> None:
    for module in pkgutil.walk_packages(shape_arcade.__path__, "shape_arcade."):
        # The DOM layer holds the page's own objects from the moment it is imported.
        if not module.name.startswith("shape_arcade.dom."):
            importlib.import_module(module.name)
    first_visit(LISTINGS)  # which fills the caches of what is drawn
    gc.collect()
    gc.freeze()
