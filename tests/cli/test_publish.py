import subprocess

import pytest

from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.publish import publish

SITE = {"index.html": b"one", "static/old.js": b"old"}


def files(directory):
    paths = (path for path in directory.rglob("*") if path.is_file())
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}


def test_a_second_build_replaces_the_first(tmp_path):
    publish(SITE, tmp_path / "a b" / "site")
    publish({"index.html": b"two"}, tmp_path / "a b" / "site")
    assert files(tmp_path / "a b" / "site") == {
        "index.html": b"two",
        "shape-arcade-files.txt": (
            b".gitattributes\n.nojekyll\nindex.html\nshape-arcade-files.txt\n"
        ),
        ".gitattributes": b"* -text\n",
        ".nojekyll": b"",
    }


@pytest.mark.parametrize(
    ("built_before", "name"), [(False, "index.html"), (False, ".env"), (True, "static/mine.css")]
)
def test_someone_elses_file_stops_the_build_and_nothing_changes(tmp_path, built_before, name):
    if built_before:
        publish(SITE, tmp_path)
    (tmp_path / name).write_text("mine")
    before = files(tmp_path)
    with pytest.raises(CommandError, match=f"holds {name}, which this command did not write"):
        publish({"index.html": b"two"}, tmp_path)
    assert files(tmp_path) == before


def test_an_edited_manifest_reaches_nothing_outside_the_folder(tmp_path):
    (tmp_path / "neighbour").write_text("mine")
    publish(SITE, tmp_path / "site")
    with (tmp_path / "site" / "shape-arcade-files.txt").open("a") as manifest:
        manifest.write("../neighbour\n")
    publish(SITE, tmp_path / "site")
    assert (tmp_path / "neighbour").read_text() == "mine"


def test_a_file_managers_litter_is_neither_refused_nor_removed(tmp_path):
    (tmp_path / ".DS_Store").write_text("view")
    publish(SITE, tmp_path)
    assert files(tmp_path)[".DS_Store"] == b"view"


def test_git_keeps_every_byte_of_a_site_even_with_autocrlf(tmp_path):
    def git(*arguments):
        command = ["git", "-c", "core.autocrlf=true", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout

    publish({"pyscript.toml": b"a\r\nb\r\n"}, tmp_path)
    git("init")
    git("add", ".")
    assert git("show", ":pyscript.toml") == b"a\r\nb\r\n"
