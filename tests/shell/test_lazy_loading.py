import subprocess
import sys

import pytest

from shape_arcade.cli.checkout import ROOT

VISIT = """
import sys
sys.path.insert(0, "game")
from tests.shell.harness import Visit
Visit({address!r}).type({keys!r})
print(*sys.modules)
"""
PANELS_AND_FILES = {
    *(f"shell.views.{name}" for name in ("help", "settings", "calendar", "statistics")),
    *(f"shell.actions.{name}" for name in ("backups", "sharing", "your_games")),
    *(f"shell.storage.{name}" for name in ("backup", "migration", "merging")),
    *("rules.run_code", "rules.timeline", "rules.review", "kit.review"),
    *("shell.actions.viewing", "shell.actions.racing", "shell.views.chart"),
}
GAMES = {f"puzzles.{name}.puzzle" for name in ("pairs", "match", "grid")}
JOURNEY = {"rules.match.journey.stages", "puzzles.match.journey.presenter"}
CLASSROOM = {f"classroom.{name}.room" for name in ("lesson", "builder", "results")}
CLASSROOM |= {"rules.pairs.lessons.plan", "qrcodegen", "csv"}
HINTS = {"rules.match.hints", "rules.grid.hints.advice", "rules.grid.hints.verdict"}


@pytest.mark.parametrize(
    ("address", "keys", "expected"),
    [
        ("", "19", {"puzzles.pairs.puzzle"}),
        ("", "?", {"puzzles.pairs.puzzle", "shell.views.help"}),
        ("#/match", "", {"puzzles.match.puzzle"}),
        ("#/match", "h", {"puzzles.match.puzzle", "rules.match.hints"}),
        ("#/match?stage=1", "", {"puzzles.match.puzzle", *JOURNEY}),
        ("#/grid", "1", {"puzzles.grid.puzzle"}),
        (
            "#/pairs?mode=lesson&shapes=oval,star",
            "1",
            {"puzzles.pairs.puzzle", "classroom.lesson.room", "rules.pairs.lessons.plan"},
        ),
    ],
)
def test_a_visit_loads_only_what_it_uses(address, keys, expected):
    script = VISIT.format(address=address, keys=keys)
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    loaded = {name.removeprefix("shape_arcade.") for name in output.split()}
    assert loaded & (PANELS_AND_FILES | GAMES | HINTS | JOURNEY | CLASSROOM) == expected
