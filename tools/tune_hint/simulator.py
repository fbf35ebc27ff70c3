"""Compiles simulator.c, and calls it."""

import ctypes
import subprocess
from collections.abc import Iterable
from pathlib import Path

from shape_arcade.cli.checkout import CACHE
from shape_arcade.rules.grid.blocks import Blocks
from shape_arcade.rules.grid.hints.evaluation import Features
from shape_arcade.rules.grid.outlines import TIERS

_MASK_BYTES = 16


class Simulator:
    def __init__(self) -> None:
        source, built = Path(__file__).with_suffix(".c"), CACHE / "simulator.so"
        CACHE.mkdir(exist_ok=True)
        options = ["-O3", "-march=native", "-shared", "-fPIC"]
        subprocess.run(["cc", *options, "-o", built, source], check=True)
        self._library = ctypes.CDLL(str(built))
        for tier, (_, _, families) in enumerate(TIERS):
            for family, outlines in enumerate(families):
                for outline in outlines:
                    self._library.add_outline(tier, family, ctypes.c_uint64(outline))

    def score(self, weights: Iterable[float], seed: int) -> int:
        """It lets go of Python's lock, so threads use every core."""
        whole = [round(each) for each in weights]
        return int(self._library.play((ctypes.c_int * len(whole))(*whole), ctypes.c_uint64(seed)))

    def features_of(self, board: Blocks) -> Features:
        masks = (board.filled, board.prisms, board.anchors, *board.shapes, *board.colors)
        found = (ctypes.c_int * len(Features._fields))()
        packed = b"".join(mask.to_bytes(_MASK_BYTES, "little") for mask in masks)
        self._library.features_of(packed, found)
        return Features(*found)
