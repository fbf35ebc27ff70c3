"""`python3 dev.py bump [X.Y.Z]`: raises the version, which is written in one place."""

import re
from collections.abc import Sequence
from pathlib import Path

from shape_arcade.cli.errors import CommandError

_VERSION = re.compile(r'(?<=__version__ = ")[^"]+')


def bump(file: Path, arguments: Sequence[str]) -> str:
    """Without an argument, the last number goes up by one."""
    source = file.read_text("utf-8")
    old = _VERSION.findall(source)[0]
    major, minor, patch = _numbers(old)
    new = " ".join(arguments) or f"{major}.{minor}.{patch + 1}"
    if _numbers(new) <= (major, minor, patch):
        raise CommandError(f"{new} is not higher than {old}, so players would not be offered it.")
    file.write_text(_VERSION.sub(new, source), "utf-8")
    return f"The version was {old}, and is now {new}."


def _numbers(version: str) -> tuple[int, ...]:
    if not re.fullmatch(r"(?:(?:0|[1-9][0-9]*)\.){3}", f"{version}."):
        raise CommandError(f"{version} is not a version such as 1.2.3.")
    return tuple(map(int, version.split(".")))
