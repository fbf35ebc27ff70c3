"""Where things are in a checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
GAME = ROOT / "game"
STATIC = ROOT / "static"
RUNTIME = STATIC / "runtime"
NODE_MODULES = RUNTIME / "node_modules"
CACHE = ROOT / ".cache"
