"""How to play says what holds in the open mode, and nothing that holds only in another."""

import pytest

from tests.shell.harness import Visit


@pytest.mark.parametrize(
    ("address", "holds", "does_not"),
    [
        ("pairs", "win with 1,000", "wobbles"),
        ("pairs?mode=challenge", "never end", "win with 1,000"),
        ("pairs?daily=2027-03-09", "ten boards to win", "never end"),
        ("pairs?mode=practice", "only wobbles", "spare mistake"),
        ("match", "Hints are free", "bomb"),
        ("match?mode=specials", "A hint costs 100", "Hints are free"),
        ("match?daily=2027-03-09", "the run ends", "no way to lose"),
        ("grid", "of one shape, or of one colour", "region"),
        ("grid?layout=regions", "Each outlined region", "dissolves"),
        ("grid?mode=fusion", "both shape and colour", "or its colour"),
        ("grid?mode=challenge&stage=9", "both shape and colour", "or of one colour"),
        ("grid?mode=challenge&stage=1", "win the stage", "dissolves"),
        ("grid?mode=zen", "the fullest line dissolves", "assisted"),
    ],
)
def test_each_mode_has_its_own_help(address, holds, does_not):
    text = Visit(f"#/{address}").click("help").text("dialog")
    assert (holds in text, does_not in text) == (True, False)
