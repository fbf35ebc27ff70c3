"""The Python packages that a build needs. A wheel's build has them, as do the development tools.

Otherwise pip fetches them into the checkout's own cache, which changes nothing in the system.
"""

import hashlib
import subprocess
import sys
import tempfile
import tomllib
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from shape_arcade.cli.checkout import CACHE, ROOT
from shape_arcade.cli.errors import CommandError


def require(module: str) -> ModuleType:
    if find_spec(module.partition(".")[0]) is None:
        sys.path.append(str(_fetched()))
        invalidate_caches()
    return import_module(module)


def _fetched() -> Path:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pins = [each for each in project["build-system"]["requires"] if "hatchling" not in each]
    folder = CACHE / "packages" / hashlib.sha256(" ".join(pins).encode()).hexdigest()[:16]
    if not folder.exists():
        print(f"Fetching {' and '.join(pins)}…", file=sys.stderr)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            target = Path(scratch) / "target"
            install = [sys.executable, "-m", "pip", "install", "--target", str(target), *pins]
            pip = subprocess.run(install, capture_output=True, text=True)
            if pip.returncode:
                problem = f"building needs {' and '.join(pins)}, which pip could not fetch"
                raise CommandError(f"{problem}:\n{pip.stderr.strip()}")
            target.rename(folder)
    return folder
