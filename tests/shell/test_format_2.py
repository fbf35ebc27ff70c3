"""All that release 0.2.0 stored or exported opens whole. Its own page wrote these files."""

import json

import pytest

from shape_arcade.kit.inputs import Key
from shape_arcade.shell.storage.rows import Row
from tests.shell.harness import Visit
from tests.shell.storage import SAVES, Storage
from tests.shell.test_daily import figures


def stored():
    rows = json.loads((SAVES / "format-2.json").read_bytes())
    return Visit(storage=Storage(Row(**row) for row in rows))


def imported():
    return Visit().importing((SAVES / "format-2-backup.json").read_bytes())


@pytest.fixture(params=[stored, imported])
def visit(request):
    visit = request.param()
    assert visit.text("alert") == ""
    return visit.again()


def test_runs_bests_settings_and_results(visit):
    expected = {
        "pairs?mode=challenge": ("8", "200", "2400", "playing"),
        "match?mode=specials": ("6", "240", "680", "paused"),
        "match?daily=2027-03-09": ("20270309", "5240", "5240", "won"),
        "grid?mode=zen&size=9": ("4", "1910", "1910", "playing"),
        "grid?size=8": ("1", "860", "860", "lost"),
    }
    shown = {at: visit.go(f"#/{at}").data("seed", "score", "best", "status") for at in expected}
    assert (shown, len(visit.games()), visit.picture.look.theme) == (expected, 14, "pastel")
    assert figures(visit.go("#/pairs?daily=2027-03-09")) == ("200", "1 day", "1")
    assert visit.go("#/grid?mode=challenge&stage=1").click("modes").nodes("class", "top-ten")


def test_a_log_replays_in_both_directions(visit):
    assert visit.go("#/match?seed=31").data("score") == "14720"
    assert visit.send(*[Key("redo")] * 3).data("score") == "15080"
    assert visit.send(*[Key("undo")] * 55).data("score") == "840"


def test_a_run_from_format_1_goes_back_to_where_it_arrived(visit):
    assert visit.go("#/match?seed=7").data("score") == "840"
    assert (visit.send(*[Key("undo")] * 5).data("score"), visit.text("alert")) == ("360", "")
