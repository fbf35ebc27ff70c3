import errno
import socket

import pytest

from shape_arcade.cli import main as cli


@pytest.fixture(autouse=True)
def _small_site(monkeypatch):
    monkeypatch.setattr(cli, "build_site", lambda **_: {"index.html": b"page"})


def one_line_error(capsys, *arguments):
    assert cli.main(list(map(str, arguments))) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_a_busy_port(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = one_line_error(capsys, "--no-browser", "--port", port)
    assert f"port {port}: it is in use" in line


def test_a_target_that_is_or_lies_under_a_file(capsys, tmp_path):
    (tmp_path / "file").write_text("mine")
    assert "is a file, not a folder" in one_line_error(capsys, "build", tmp_path / "file")
    assert "cannot write to" in one_line_error(capsys, "build", tmp_path / "file" / "site")
    assert (tmp_path / "file").read_text() == "mine"


def test_a_single_file_replaces_nothing_of_someone_elses(capsys, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "did not write it" in one_line_error(
        capsys, "build", "--single-file", tmp_path / "index.html"
    )
    assert "is a folder" in one_line_error(capsys, "build", "--single-file", tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_an_unwritable_folder(capsys, tmp_path, monkeypatch):
    def refuse(*_):  # Permission bits would not stop root.
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr("pathlib.Path.write_bytes", refuse)
    line = one_line_error(capsys, "build", tmp_path)
    assert line == f"shape-arcade: cannot write to {tmp_path}: Permission denied."


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_an_impossible_port_is_named(capsys, port):
    with pytest.raises(SystemExit):
        cli.main(["serve", f"--port={port}"])
    assert f"'{port}' is not a port" in capsys.readouterr().err
