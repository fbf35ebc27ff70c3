from dataclasses import replace

import pytest

from shape_arcade.rules.match.codec import decode, encode
from shape_arcade.rules.match.game import new_game
from shape_arcade.rules.records import RecordError
from tests.rules.match.boards import board

SPECIALS = board("*Ec24141 25240424 52523301 24353521 52332534 50032424 45511330 34334450")
STATE = replace(new_game(1, has_specials=True), board=SPECIALS, score=80, is_hint_paid=True)


def test_a_run_is_written_as_facts_and_read_back_whole():
    record = encode(STATE)
    assert record["board"][0].startswith("hypercube triangle:bomb pentagon:cross pentagon ")
    assert decode({"mode": "specials"}, record) == STATE


def test_classic_holds_no_specials():
    with pytest.raises(RecordError, match="not a gem of this mode"):
        decode({"mode": "classic"}, encode(STATE))


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ({"board": []}, "not 8×8"),
        ({"board": [1] * 8}, "not a gem"),
        ({"board": ["star " * 8] * 8}, "has a run"),
        ({"generator": 12}, "generator"),
        ({"score": -1}, "score"),
        ({"hint_paid": 0}, "hint_paid"),
    ],
)
def test_a_run_that_breaks_the_rules_is_refused(damage, complaint):
    with pytest.raises(RecordError, match=complaint):
        decode({"mode": "specials"}, {**encode(STATE), **damage})
