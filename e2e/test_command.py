"""dev.py, run as a newcomer runs it, in a copy of the checkout."""

import shutil
import subprocess
import sys

import pytest

from shape_arcade.checkout import ROOT


@pytest.fixture
def checkout(tmp_path, files):
    """`files` has filled the caches, which the copy takes along to save time."""
    copy = tmp_path / "my checkout"
    for folder in ("game", "shape_arcade", "static", "tools", ".cache/compiled"):
        shutil.copytree(ROOT / folder, copy / folder, symlinks=True)
    for file in ("dev.py", "index.html", "pyscript.toml"):
        shutil.copy(ROOT / file, copy)
    return copy


def test_build_writes_the_same_site_from_any_checkout(checkout, files, tmp_path):
    shutil.rmtree(checkout / ".cache")
    subprocess.run([sys.executable, checkout / "dev.py", "build", "site"], cwd=tmp_path, check=True)
    assert [name for name in files if (tmp_path / "site" / name).read_bytes() != files[name]] == []


def test_serve_picks_up_edits_on_reload(checkout, new_player):
    command = [sys.executable, checkout / "dev.py", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if "//" in word)
            assert address.startswith("http://127.0.0.1:")
            player = new_player(site=address).open()
            words = checkout / "game/puzzles/pairs/words.py"
            source = words.read_text("utf-8")

            words.write_text("BEGIN = (", "utf-8")
            player.page.reload()
            assert "game/puzzles/pairs/words.py, line 1" in player.page.inner_text("body")
            player.page.wait_for_load_state("networkidle")
            assert "500" in player.take_problems()

            words.write_text(source + 'BEGIN = "Edited."\n', "utf-8")
            assert player.reload().text("status") == "Edited."
        finally:
            server.terminate()
