"""Earlier releases, built from this repository's history by their own command."""

import io
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from shape_arcade.cli.checkout import CACHE, ROOT
from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.site import Site

FIRST_RELEASE = "735ba68"


def released_site(commit: str = FIRST_RELEASE) -> Site:
    folder = CACHE / "releases" / commit
    if not folder.exists():
        _build(commit, folder)
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def _build(commit: str, folder: Path) -> None:
    print(f"Building release {commit}…", file=sys.stderr)
    archive = subprocess.run(
        ["git", "archive", "--format=zip", commit], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        raise CommandError(f"commit {commit} is needed. Run: git fetch --unshallow")
    with tempfile.TemporaryDirectory() as checkout:
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(checkout)
        # -S keeps this checkout's own package out of its way.
        command = [sys.executable, "-S", "dev.py", "build", "site"]
        build = subprocess.run(command, cwd=checkout, capture_output=True, text=True)
        if build.returncode:
            raise CommandError(f"release {commit} did not build:\n{build.stderr.strip()}")
        shutil.move(Path(checkout, "site"), folder)
