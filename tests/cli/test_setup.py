"""What is said when a program is missing. An empty PATH keeps anything from being installed."""

import pytest

from shape_arcade.cli.errors import CommandError
from tools import browser, environment


@pytest.fixture
def failing_apt(tmp_path, monkeypatch):
    apt = tmp_path / "apt-get"
    apt.write_text("#!/bin/sh\nexit 100\n")
    apt.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("os.geteuid", lambda: 1000)


@pytest.mark.usefixtures("failing_apt")
def test_without_node_the_exact_line_is_printed():
    with pytest.raises(
        CommandError, match=r"Run: sudo apt-get update && sudo apt-get install -y nodejs npm$"
    ):
        environment.require_node()


@pytest.mark.usefixtures("failing_apt")
def test_without_a_browser_the_exact_line_is_printed(tmp_path, monkeypatch):
    monkeypatch.delenv("SHAPE_ARCADE_BROWSER", raising=False)
    monkeypatch.setattr(browser, "_NAMES", ("chromium",))
    monkeypatch.setattr("sys.executable", str(tmp_path / "apt-get"))  # so the download fails too
    with pytest.raises(CommandError, match=r"sudo apt-get install -y chromium$"):
        browser.require_browser(str(tmp_path / "absent"))


def test_a_wrong_browser_setting_is_named(monkeypatch):
    monkeypatch.setenv("SHAPE_ARCADE_BROWSER", "no-such-browser")
    with pytest.raises(CommandError, match="SHAPE_ARCADE_BROWSER is no-such-browser"):
        browser.require_browser("")
