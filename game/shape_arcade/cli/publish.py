"""Writes a site, and never touches a file that it did not write itself."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.site import Site

MANIFEST = "shape-arcade-files.txt"
# For a site that is published through git. The loader checks each file's bytes, so git must not
# change their line ends, nor GitHub Pages run them through Jekyll.
_FOR_GIT = {".gitattributes": b"* -text\n", ".nojekyll": b""}
_OUR_PAGE = b'<script type="text/plain" data-path="game.zip"'

# File managers drop these into any folder that someone has looked at.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def check_target(directory: Path) -> set[str]:
    """Refuse a folder that holds someone else's files. Returns an earlier build's files."""
    try:
        if directory.exists() and not directory.is_dir():
            raise CommandError(f"{directory} is a file, not a folder.")
        manifest = directory / MANIFEST
        listed = manifest.read_text("utf-8", "replace").splitlines() if manifest.is_file() else []
        ours: set[str] = set()
        for path in directory.rglob("*"):
            name = path.relative_to(directory).as_posix()
            if path.is_symlink() or not (path.is_dir() or path.name in _LITTER or name in listed):
                raise CommandError(
                    f"{directory} holds {name}, which this command did not write. "
                    "Choose a new or empty folder."
                )
            if name in listed:
                ours.add(name)
    except OSError as error:
        raise _unwritable(directory, error) from error
    return ours


def publish(site: Site, directory: Path) -> None:
    earlier = check_target(directory)
    site = {**_FOR_GIT, **site}
    current = {*site, MANIFEST}
    try:
        directory.mkdir(parents=True, exist_ok=True)
        # Listed before they are written, so that a build which breaks off can be run again.
        _write_manifest(directory, earlier | current)
        for name, content in site.items():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            (directory / name).write_bytes(content)
        for name in earlier - current:
            (directory / name).unlink()
            with suppress(OSError):  # other files are still in it
                (directory / name).parent.rmdir()
        _write_manifest(directory, current)
    except OSError as error:
        raise _unwritable(directory, error) from error


def check_file(file: Path) -> None:
    """Refuse to replace anything but an earlier single-file build."""
    if file.is_dir():
        raise CommandError(f"{file} is a folder. Name a file, such as {file / 'arcade.html'}.")
    if file.exists() and file.stat().st_size and _OUR_PAGE not in file.read_bytes():
        raise CommandError(f"{file} exists, and this command did not write it. Choose a new name.")


def publish_file(page: bytes, file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(page)
    except OSError as error:
        raise _unwritable(file, error) from error


def _write_manifest(directory: Path, names: Iterable[str]) -> None:
    (directory / MANIFEST).write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())


def _unwritable(target: Path, error: OSError) -> CommandError:
    return CommandError(f"cannot write to {target}: {error.strerror}.")
