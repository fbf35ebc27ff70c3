"""The command, run as a newcomer runs it, from a copy of the checkout."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from shape_arcade.cli.checkout import ROOT
from shape_arcade.cli.parts import load_parts
from shape_arcade.cli.single_file import build_single_file
from shape_arcade.cli.site import build_site


def test_an_install_from_git_needs_no_node_and_builds_the_same_bytes(
    checkout, tmp_path, new_player, monkeypatch
):
    def run(*command, cwd=tmp_path, **options):
        return subprocess.run(
            command, cwd=cwd, check=True, capture_output=True, text=True, **options
        ).stdout

    identity = (
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    )
    for step in (("init",), ("add", "."), ("commit", "-m", "Copy")):
        run("git", *identity, *step, cwd=checkout)
    installed = tmp_path / "installed"
    (programs := tmp_path / "programs").mkdir()
    for name in ("git", "sh"):
        (programs / name).symlink_to(shutil.which(name))
    install = (sys.executable, "-m", "pip", "install", "--target", installed)
    run(*install, f"git+{checkout.as_uri()}", env={**os.environ, "PATH": str(programs)})
    shutil.rmtree(checkout)
    assert {path.name for path in installed.iterdir() if path.suffix != ".dist-info"} == {
        "bin",
        "shape_arcade",
    }

    bare = {"PATH": "", "PYTHONPATH": str(installed), "SOURCE_DATE_EPOCH": "1800000000"}
    command = (sys.executable, "-S", installed / "bin" / "shape-arcade")
    run(*command, "build", "site", env=bare)
    run(*command, "build", "--single-file", "arcade.html", env=bare)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    site = build_site()
    assert [name for name in site if (tmp_path / "site" / name).read_bytes() != site[name]] == []
    assert (tmp_path / "arcade.html").read_bytes() == build_single_file(load_parts())
    version = run(*command, "--version", env=bare).split()[1]
    assert json.loads(site["version.json"]) == {
        "name": "Shape Arcade",
        "version": version,
        "buildDate": "2027-01-15",
    }

    with serving(*command, env=bare, cwd=tmp_path) as address:
        player = new_player(site=address).open()
        player.type("19")
        assert player.data("score") == "200"

    bot = f"{ROOT / 'examples' / 'first_bot.py'}:choose"
    best = json.loads(run(*command, "bot", bot, "--seeds=2", "--moves=9", "--json", env=bare))[
        "best"
    ]
    with serving(*command, "watch", best["link"], env=bare, cwd=tmp_path) as address:
        assert new_player(site=address).open().click("last").data("score") == str(best["score"])
    picture = "import shape_arcade; print(shape_arcade.new('match')._repr_svg_())"
    assert "--gem-red:" in run(sys.executable, "-S", "-c", picture, env=bare)


@contextmanager
def serving(*command, **options):
    arguments = [*command, "--no-browser", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if "//" in word)
            assert address.startswith("http://127.0.0.1:")
            yield address
        finally:
            server.terminate()


def test_serve_picks_up_edits_on_reload(checkout, new_player):
    with serving(sys.executable, checkout / "dev.py", "serve") as address:
        player = new_player(site=address).open()
        words = checkout / "game/shape_arcade/puzzles/pairs/words.py"
        source = words.read_text("utf-8")

        words.write_text("BEGIN = (", "utf-8")
        player.page.reload()
        assert "game/shape_arcade/puzzles/pairs/words.py, line 1" in player.page.inner_text("body")
        player.page.wait_for_load_state("networkidle")
        assert "500" in player.take_problems()

        words.write_text(source + 'BEGIN = "Edited."\n', "utf-8")
        assert player.reload().text("status") == "Edited."
