import pytest

from shape_arcade.rules.grid.codec import decode, encode
from shape_arcade.rules.records import RecordError
from tests.rules.grid.boards import position

RECORD = encode(position("S.*#", "so t.", None))
EMPTY_ROWS = [". " * 8] * 7


def test_a_run_is_written_as_facts():
    assert RECORD["board"][0] == "red-square . prism anchor . . . ."
    assert RECORD["dock"] == [
        ["blue-square red-circle", "yellow-triangle ."],
        None,
        ["blue-square"],
    ]


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ({"board": EMPTY_ROWS}, "wrong size"),
        ({"board": ["pink-star " * 8, *EMPTY_ROWS]}, "not a block"),
        ({"board": ["anchor " * 8, *EMPTY_ROWS]}, "has a line or a cluster"),
        ({"dock": [None, None]}, "3 places"),
        ({"dock": [None] * 3}, "the run is not playing"),
        ({"dock": [["prism . prism"]] * 3}, "not one that can be dealt"),
        ({"dock": [[]] * 3}, "not one that can be dealt"),
        ({"rack": ["swap"] * 3}, "too full"),
        ({"tally": {}}, "pieces is not a whole number"),
        ({"outcome": "stuck"}, "the run is not stuck"),
        ({"outcome": "won"}, "the run is not won"),
    ],
)
def test_a_run_that_breaks_the_rules_is_refused(damage, complaint):
    with pytest.raises(RecordError, match=complaint):
        decode({"mode": "standard", "size": "8", "layout": "open"}, {**RECORD, **damage})
