"""The game that docs/adding-a-game.md builds, made from that very page."""

import re
import shutil
import subprocess
import sys

from playwright.sync_api import expect

from e2e.test_command import serving
from shape_arcade.cli.checkout import ROOT

SOLUTION = ("2,2", "3,1", "1,1")  # of seed 7


def follow_the_guide(folder):
    guide = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    for path, code in re.findall(r"^```\w+ (\S+)\n(.*?)^```", guide, re.M | re.S):
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(code, "utf-8")
    games = folder / "game/shape_arcade/games.py"
    source = games.read_text("utf-8").replace("MATCH, GRID)", "MATCH, GRID, LIGHTS)")
    games.write_text(f"from shape_arcade.puzzles.lights.listing import LIGHTS\n{source}", "utf-8")


def test_a_fourth_game_conforms_and_gets_restart_a_result_undo_and_saves(checkout, new_player):
    follow_the_guide(checkout)
    shutil.copy(ROOT / "tests/rules/test_conformance.py", checkout)
    for check in ("mypy game/shape_arcade/puzzles/lights", "pytest test_conformance.py -k lights"):
        command = [sys.executable, "-m", *check.split()]
        done = subprocess.run(command, cwd=checkout, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout

    with serving(sys.executable, checkout / "dev.py", "serve") as address:
        player = new_player((390, 844), touch=True, site=address).open("#/lights?seed=7")
        page = player.page

        def lit():
            return page.locator(".lights [aria-pressed=true]").evaluate_all(
                "(lamps) => lamps.map((lamp) => lamp.dataset.zone).join(' ')"
            )

        dealt = lit()
        page.tap('[data-zone="0,0"]')
        pressed = lit()
        assert set(dealt.split()) ^ set(pressed.split()) == {"0,0", "0,1", "1,0"}
        assert (player.reload().data("seed"), lit()) == ("7", pressed)
        assert (player.click("undo").data("status"), lit()) == ("playing", dealt)
        player.click("restart")
        for cell in SOLUTION:
            page.tap(f'[data-zone="{cell}"]')
        assert player.data("status", "score", "best") == ("won", "1000", "1000")
        expect(page.get_by_role("heading", name="You won!")).to_be_visible()
        expect(player.click("runs").page.locator("[data-run]")).to_have_count(2)
        player.click("close").click("restart")
        assert lit() == dealt
