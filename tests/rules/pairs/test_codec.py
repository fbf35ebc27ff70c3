import pytest

from shape_arcade.rules.pairs.codec import decode, encode
from shape_arcade.rules.records import RecordError

CLASSIC = {"mode": "classic"}
RUN = {"seed": 3, "board": 1, "matched": ["arch"], "mistakes": [["diamond", "capsule"]]}


def test_a_run_is_read_and_written_as_facts():
    state = decode(CLASSIC, RUN)
    assert state.sources == ("hexagon", "diamond", "capsule", "chevron")
    assert (state.score, state.mistakes) == (200, (("diamond", "capsule"),))
    assert encode(state) == RUN


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ({"seed": -1}, "seed is not a whole number"),
        ({"seed": True}, "seed is not a whole number"),
        ({"matched": "arch"}, "matched is not a list"),
        ({"matched": ["circle"]}, "matched has an unknown value"),
        ({"matched": ["arch", "arch"]}, "lists a form twice"),
        ({"mistakes": [["arch"]]}, "not a pair"),
        ({"mistakes": [["arch", "diamond"]] * 2}, "listed twice"),
        ({"mistakes": [["arch", "diamond"]] * 3}, "too many mistakes"),
    ],
)
def test_a_run_that_breaks_the_rules_is_refused(damage, complaint):
    with pytest.raises(RecordError, match=complaint):
        decode(CLASSIC, {**RUN, **damage})
